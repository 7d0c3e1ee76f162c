"""What cannot be done at a daily deal or a challenge."""

import pytest

from tensteps.table.seats.absence import ABANDONED_AFTER
from tensteps.web.api.routes import ROUTES
from tests.positions import SHORT, act
from tests.serving import audited, refusal, until
from tests.set_games import daily_game, open_set_game, set_game

SET_GAME = (409, "set-game")
# Every other action at a table must change nothing, whatever it is sent.
ALLOWED = {"moves", "ready", "react", "leave", "messages"}
BODY = {
    **{"seat": 1, "key": "k", "agree": True, "ticket": 1, "name": "Club", "stake": 1},
    **{"commitment": "0" * 64, "nonce": "0" * 32},
}


@pytest.fixture(params=["practice", "challenge"])
def code(request, server, ann):
    """Neither is sealed, so a stranger gets as far as the table's own decisions."""
    game = daily_game(server, True) if request.param == "practice" else set_game(challenge=1)
    return open_set_game(server, ann, game)


def await_turn(ann, code):
    return ann.wait_for(code, lambda table: table["view"]["turn"] == 0)


def test_no_other_route_changes_a_set_game(server, ann, bob, code):
    rev = await_turn(ann, code)["rev"]
    server.skip(3600)
    for route in ROUTES:
        action = route.path.removeprefix("/api/tables/{code}/")
        if route.method != "GET" and action != route.path and action not in ALLOWED:
            for player in (ann, bob):
                player.call(route.method, f"/api/tables/{code}/{action}", **BODY)
                assert server.site.rooms.loaded[code].table.rev == rev, action


def test_each_refusal_says_that_the_game_is_a_set_one(ann, bob, code):
    table = ann.table(code)
    assert (table["stop"], table["joining"], table["may_pause"]) == (None, None, False)
    assert ann.refusal(code, "stop") == (409, "no-stop")
    for action in ("terms", "nonce", "rematch", "seat-link"):
        assert ann.refusal(code, action, **BODY) == SET_GAME
    assert bob.refusal(code, "ask-to-play") == SET_GAME
    assert refusal(ann.call("PUT", f"/api/tables/{code}/club", name="Club")) == SET_GAME
    if table["daily"]:
        assert ann.refusal(code, "terms", pace="fast") == SET_GAME
    else:
        assert ann.do(code, "terms", pace="fast")["terms"]["pace"] == "fast"


def test_only_the_try_that_counts_has_no_hints(server, ann, code):
    assert await_turn(ann, code)["hints"] and ann.do(code, "hint", simple=True)["move"]
    counted = open_set_game(server, ann, daily_game(server))
    table = await_turn(ann, counted)
    assert not table["hints"] and not table["seats"][0]["hints"]
    assert ann.refusal(counted, "hint", simple=True) == (403, "no-hints")


def test_an_unstaked_set_game_waits_for_its_player(server, ann, code):
    rev = await_turn(ann, code)["rev"]
    server.skip(2 * ABANDONED_AFTER)
    assert ann.table(code)["rev"] == rev


def test_an_abandoned_stake_is_left_and_not_played_by_a_stand_in(server, ann):
    code = open_set_game(server, ann, set_game(SHORT, stake=20, challenge=1))
    until(lambda: act(ann, code)["view"]["hand"] == 2)
    seq = await_turn(ann, code)["seq"]
    server.skip(ABANDONED_AFTER)
    table = ann.table(code)
    assert (table["status"], table["seq"], table["seats"][0]["left_early"]) == ("over", seq, True)
    assert (ann.balance(), audited(server)) == ((980, 0), [])


def test_a_rival_waits_for_a_worker_rather_than_play_worse(server, ann, monkeypatch):
    ai_moves, asked = server.site.node.ai_moves, []

    async def busy_once(choose, _level, view, seed, queue):
        asked.append(seed)
        return choose("normal", view, seed) if len(asked) > 1 else None

    monkeypatch.setattr(ai_moves.workers, "ask", busy_once)
    monkeypatch.setattr("tensteps.site.runtime.autoplay.BUSY_RETRY_AFTER", 0)
    code = open_set_game(server, ann, daily_game(server, level="expert"))
    until(lambda: act(ann, code) and len(asked) > 1)
    assert (asked[1], ai_moves.fallbacks) == (asked[0], 0)
