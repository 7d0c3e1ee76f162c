"""The soak in bench/ is worth only as much as its checks, so each is shown a loss."""

import pytest
from sqlalchemy import delete, update

from bench.soak.checks import Move, Result, Told, losses
from tensteps.store.schema import HALTED, events, players, results, tables
from tests.positions import last_card


@pytest.fixture
def told(server, ann, bob):
    """Of a staked game that Ann has won."""
    code = server.table_at(last_card(3, 1), [ann, bob], stake=5)
    ann.play(code, "discard Y1")
    shown = {Result(code, 1, ann.id, 5), Result(code, 1, bob.id, -5)}
    return Told([ann.id, bob.id], [Move(code, 0, 0, "discard Y1")], shown)


def found(server, told, *damage):
    with server.site.database.writing() as connection:
        for statement in damage:
            connection.execute(statement)
        return " ".join(losses(told, connection))


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (delete(events).filter_by(kind="move"), "lost move 0"),
        (update(events).filter_by(kind="move").values(move="discard Y2"), "lost move 0"),
        (update(events).filter_by(kind="start").values(move="deal"), "lost move 0"),
        (delete(events).filter_by(kind="join"), "a gap"),
        (update(players).filter_by(name="Ann").values(chips=1004), "1004 chips"),
        (delete(results), "lost the result"),
        (update(tables).values(status=HALTED), "is halted"),
        (update(tables).values(status="playing"), "is playing"),
    ],
)
def test_each_kind_of_loss_is_found(server, told, damage, said):
    assert found(server, told) == ""
    assert said in found(server, told, damage)


def test_a_move_that_had_to_be_made_twice_is_a_loss(server, told):
    told.moves *= 2
    assert "2 times" in found(server, told)
