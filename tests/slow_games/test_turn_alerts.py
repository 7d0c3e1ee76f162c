from itertools import pairwise

import pytest

from tensteps.table.model import Player
from tensteps.table.play import starting
from tensteps.table.play.timers import DAY
from tensteps.table.play.turn_alerts import turn_alert
from tensteps.table.seats import absence, seating
from tensteps.table.slow.nudging import nudge
from tensteps.table.terms import TermsRequest
from tests.scripted_table import moments


def started(seats, clock):
    """The table before and after its first deal, with a person to move."""
    while True:
        table = seating.open_table(0, Player("0", "Ann"), TermsRequest(seats=seats, clock=clock))[0]
        if seats[1] == "human":
            table = seating.join(table, 0, Player("1", "Bob"), None).table
        after = starting.start(table, 0, "0", None).table
        if after.state.turn == 0:
            return table, after


def test_every_turn_of_every_hand_is_named_once():
    tables = list(moments({}, "alerts"))
    named = [
        (after.state.hand, after.state.turns, alert.seat)
        for before, after in pairwise(tables)
        if (alert := turn_alert(before, after))
    ]
    states = [table.state for table in tables if table.state and table.state.in_hand]
    assert named == sorted({(state.hand, state.turns, state.turn) for state in states})
    assert named[-1][0] > 1


@pytest.mark.parametrize(("clock", "is_told"), [(None, False), (600, False), (DAY, True)])
def test_someone_alone_is_told_only_at_a_slow_table(clock, is_told):
    assert bool(turn_alert(*started(["human", "easy"], clock))) == is_told


def test_a_covered_seat_is_not_told_even_as_it_comes_back():
    before, after = started(["human", "human"], DAY)
    away = absence.covered(after, [0])
    assert turn_alert(before, away) is None
    assert turn_alert(away, absence.come_back(away, 1, "0").table) is None


def test_a_nudge_names_who_gave_it():
    _, table = started(["human", "human"], DAY)
    assert turn_alert(table, nudge(table, 1, "1").table) == ("nudge", 0, "0", 1)
