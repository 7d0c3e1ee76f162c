"""What has happened at a slow table since a player's last turn."""

from typing import NotRequired

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.score_sheet import HandResult
from tensteps.game.turn.skips import MissedTurn
from tensteps.game.view import LogEntry
from tensteps.table.model import Chair, KeptHand, LogPlace, Table
from tensteps.table.protocol.table_view import LoggedTakeover, takeovers_in
from tensteps.table.slow.kept_hands import kept


class RecapEntry(LogEntry):
    """`stand_in` marks a move that an AI player made for the reader."""

    stand_in: NotRequired[bool]


class HandRecap(Struct):
    """A hand, or the rest of one. `skips` and `takeovers` count the entries of this `log`.

    `result` and `shown` are null until it is over. Only the last two hands have more than a result.
    """

    hand: int
    result: HandResult | None
    log: list[RecapEntry]
    skips: list[MissedTurn]
    takeovers: list[LoggedTakeover]
    shown: tuple[tuple[str, ...], ...] | None


class Recap(Struct):
    """`hands` has the earliest first. `missed` counts the player's turns that ran out in a row."""

    hands: list[HandRecap]
    missed: int


def recap(table: Table, player: str) -> Recap:
    seat, state = table.own_seat(player), table.state
    if state is None or not table.terms.is_slow:
        return Recap([], 0)
    chair = table.chairs[seat]
    since = chair.last_turn or _arrival(chair)
    results = {result.hand: result for result in table.sheet}
    logs = {each.hand: each for each in (table.previous_hand, kept(state)) if each}
    hands = []
    for hand in range(since.hand, state.hand + 1):
        told = HandRecap(hand, results.get(hand), log=[], skips=[], takeovers=[], shown=None)
        if hand in logs:
            seen = since.logged if hand == since.hand else 0
            told = _with_moves(told, table, seat, logs[hand], seen)
        hands.append(told)
    return Recap(hands, chair.missed)


def _arrival(chair: Chair) -> LogPlace:
    if chair.earlier:
        return LogPlace(chair.earlier[-1].hand, chair.earlier[-1].logged)
    return LogPlace(chair.joined or 1, 0)


def _with_moves(told: HandRecap, table: Table, reader: int, hand: KeptHand, seen: int) -> HandRecap:
    start = max(seen, hand.start)
    log = []
    for at, (seat, move, card) in enumerate(hand.log[start - hand.start :], start):
        entry = RecapEntry(seat=seat, move=move)
        if card:
            entry["card"] = card
        if seat == reader and LogPlace(hand.hand, at) not in table.chairs[seat].own_moves:
            entry["stand_in"] = True
        log.append(entry)
    skips = [
        skip if skip.entry is None else replace(skip, entry=skip.entry - start)
        for skip in hand.skips
        if (skip.entry or 0) >= start
    ]
    takeovers = [
        replace(each, entries=each.entries - start)
        for each in takeovers_in(table, hand.hand)
        if each.entries >= start
    ]
    return replace(told, log=log, skips=skips, takeovers=takeovers, shown=hand.shown)
