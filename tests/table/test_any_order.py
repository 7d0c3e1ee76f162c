"""Whatever people ask of a friendly table, in any order, it stays whole and can be stored."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import read_move
from tensteps.table.model import Player
from tensteps.table.play import pausing, starting, stopping, timers, turns
from tensteps.table.play.turn_alerts import turn_alert
from tensteps.table.protocol.edits import Edit, can_edit, whole_frame
from tensteps.table.protocol.recap import recap
from tensteps.table.refusals import Refusal
from tensteps.table.seats import absence, latecomers, rematches, seat_links, seating
from tensteps.table.slow.nudging import nudge
from tensteps.table.snapshots import table_in, write_snapshot
from tensteps.table.terms import TermsRequest
from tests.positions import SHORT

PEOPLE = {name: Player(name, name) for name in "ABCDEFG"}
RULES = [{"places": 3}, {"hands": 2, "tie": "playoff"}, {"head_start": [0, 1, 2], "swap": True}]


def what_is_due(table, now):
    if (due := timers.next_due(table, ai_delay=0)) is None or table.status != "playing":
        return None
    if due.action != "ai-move":
        return timers.lapse(table, now, due)
    return turns.apply_move(table, now, read_move(legal_moves(table.state)[0]), turns.BY_AI)


def any_decision(table, chance):
    who, seat = chance.choice(list(PEOPLE)), chance.randrange(4)
    ticket = chance.choice([each.ticket for each in table.latecomers] or [0])
    return chance.choice(
        [
            *[(what_is_due,)] * 10,
            *[(absence.come_back, who), (pausing.resume, who), (turns.ready, who)] * 2,
            (pausing.pause, who),
            (stopping.vote, who, chance.random() < 0.3),
            (latecomers.ask, PEOPLE[who]),
            (latecomers.let_in, who, ticket, seat),
            (latecomers.let_in, who, ticket),
            (latecomers.turn_away, who, ticket) if seat else (absence.leave, who),
            (seat_links.offer, who, seat, "key"),
            (seat_links.take, who, "key", [1]),
            (seat_links.answer, who, True),
            (rematches.rematch, who, PEOPLE),
            (seating.join, PEOPLE[who], None),
            (starting.start, who, "easy", seat < 2),
        ]
    )


def check(before, table):
    assert table_in(write_snapshot(table)) == table or table.status == "over"  # It has no `turn`.
    assert len(table.terms.rules.head_start) <= len(table.chairs)
    assert set(table.stop.agreed) <= set(table.humans)
    if table.status == "playing":
        holders = Counter(who for chair in table.chairs for who in chair.holders if who)
        assert set(holders.values()) <= {1}
        assert holders.keys().isdisjoint(each.player for each in table.waiting)
        sizes = {len(table.state.seats), *(len(row.seats) for row in table.sheet)}
        assert sizes == {len(table.chairs)}
    assert whole_frame(table, "A", table.at, []).rev == before.rev + 1
    if can_edit(before, table):
        assert Edit(before, table, table.at).frame(0).seq == table.seq


@pytest.mark.parametrize("seed", range(6))
def test_a_table_stays_whole(seed):
    chance, rules = random.Random(seed), SHORT | RULES[seed % len(RULES)]
    asked = TermsRequest(rules=rules, seats=["human", "human", "easy", "easy"], clock=30)
    table = replace(seating.open_table(0, PEOPLE["A"], asked).table, secret=bytes([seed]))
    kinds = set()
    for now in range(800):
        decide, *arguments = any_decision(table, chance)
        with suppress(Refusal):
            if change := decide(table, now, *arguments):
                before, table = table, change.table
                kinds.add(change.kind)
                check(before, table)
    assert {"start", "ai"} <= kinds


def own_move(table, now):
    player = table.chairs[table.in_play.turn].player
    moves = legal_moves(table.state)
    return turns.move(table, now, player, table.seq, moves[0]) if table.state.in_hand else None


def check_slow(table):
    for seat in table.humans:
        chair = table.chairs[seat]
        assert chair.covered == (chair.missed == 3)
        assert all(hand.result or not hand.shown for hand in recap(table, chair.player).hands)
    if table.status == "playing":
        assert table.state.in_hand or not turns.awaited(table)
        assert table.nudged_by is None or table.state.in_hand


@pytest.mark.parametrize("seed", range(3))
def test_a_slow_table_stays_whole_and_tells_of_each_turn_once(seed):
    chance, rules = random.Random(seed), RULES[seed] | {"phases": ["parity 4"] * 3}
    asked = TermsRequest(rules=rules, seats=["human"] * 3 + ["easy"], clock=timers.DAY)
    table = replace(seating.open_table(0, PEOPLE["A"], asked).table, secret=bytes([seed]))
    for who in "BC":
        table = seating.join(table, 0, PEOPLE[who], None).table
    table = starting.start(table, 0, "A", None).table
    kinds, alerts = set(), Counter()
    for now in range(500):
        slow = [(own_move,), (nudge, chance.choice("ABC")), (absence.go_on_without, "A", [])]
        decide, *arguments = chance.choice([*slow, *[any_decision(table, chance)] * 8])
        with suppress(Refusal):
            if change := decide(table, now, *arguments):
                before, table = table, change.table
                kinds.add(change.kind)
                check(before, table)
                check_slow(table)
                if alert := turn_alert(before, table):
                    assert turns.awaited(table) == [alert.seat]
                    alerts[table.game, table.state.hand, table.state.turns, *alert[:3]] += 1
    assert {"move", "ai", "nudge", "deal"} <= kinds and set(alerts.values()) == {1}
