import pytest
from sqlalchemy import select

from tensteps.site import advice
from tensteps.store.schema.reviews import hints
from tensteps.table.seats import absence
from tests.reviews.games import ONE_SHORT, left, review


def noted(server):
    with server.site.database.reading() as connection:
        return connection.execute(select(hints.c.hand, hints.c.logged)).all()


def test_a_hinted_move_earns_nothing_even_after_a_restart(serve, either_db):
    server = serve(db=either_db)
    ann, bob = server.player("Ann"), server.player("Bob")
    helped, alone = (server.table_at(ONE_SHORT, [ann, bob], hints=True) for _ in range(2))
    [move] = {ann.do(helped, "hint", simple=True)["move"] for _ in range(3)}
    assert noted(server) == [(1, 0)]
    server.restart()
    for code in (helped, alone):
        ann.play(code, move)
        left(code, ann, bob)
    with_hint, without = (review(ann, code)["seats"][0] for code in (helped, alone))
    assert (with_hint["accuracy"], with_hint["hinted"]) == (0, 1)
    assert without["accuracy"] > 50 and without["hinted"] == 0


@pytest.mark.slow
def test_the_experts_hint_counts_too(server, ann, bob):
    ann.do(server.table_at(ONE_SHORT, [ann, bob], hints=True), "hint")
    assert noted(server) == [(1, 0)]


def test_a_refused_hint_and_the_tables_own_help_do_not_count(server, ann, bob):
    code = server.table_at(ONE_SHORT, [ann, bob], hints=True)
    assert bob.refusal(code, "hint") == (409, "not-your-turn")
    assert ann.table(code)["offers"]["nearest"]
    assert ann.refusal(code, "arrange", cards=["R5", "B5", "W"])[0] == 422
    assert noted(server) == []


def test_a_hint_that_the_games_end_overtakes_is_not_given(server, ann, monkeypatch):
    code, hint = server.table_at(ONE_SHORT, [ann, "easy"]), advice.hint

    async def slowly(*arguments):
        found = await hint(*arguments)
        room = await server.site.rooms.at(code)
        await room.change(lambda table, now: absence.leave(table, now, ann.id))
        return found

    monkeypatch.setattr(advice, "hint", slowly)
    assert ann.refusal(code, "hint", simple=True) == (409, "over")
