"""Chips at a table. One stake lies between each pair of seats until their order is known."""

from itertools import combinations

from msgspec.structs import replace

from tensteps.table.model import Table, TableInfo


def staked(table: Table) -> Table:
    """The table at the start of a game."""
    pairs = tuple(combinations(range(len(table.chairs)), 2)) if table.terms.stake else ()
    return replace(table.with_all_chairs(chips=0), unsettled=pairs)


def at_risk(table: TableInfo, seat: int) -> int:
    """The most that this seat can still lose."""
    return table.terms.stake * sum(seat in pair for pair in table.unsettled)


def reserves(table: TableInfo) -> dict[str, int]:
    risks = ((chair.player, at_risk(table, seat)) for seat, chair in enumerate(table.chairs))
    return {player: risk for player, risk in risks if player and risk}


def settled(table: Table) -> Table:
    """Settle every pair whose order is known."""
    state = table.in_play
    # Seats still playing will end below those placed, unless they are playing off for first.
    unplaced = 0 if state.playoff else len(state.seats) + 1
    places = [seat.place or unplaced for seat in state.seats]
    unsettled = []
    for a, b in table.unsettled:
        if places[a] == places[b] == unplaced:
            unsettled.append((a, b))
        elif places[a] != places[b]:
            table = _paid(table, *((b, a) if places[a] < places[b] else (a, b)))
    return replace(table, unsettled=tuple(unsettled))


def leaving_cost(table: Table, seat: int) -> int:
    state = table.state
    if state is None or state.hand == 1 or any(each.place == 1 for each in state.seats):
        return 0
    return at_risk(table, seat)


def withdrawn(table: Table, seat: int) -> Table:
    """Take a leaving seat out of its pairs, paying each one if it is too late to go for free."""
    if leaving_cost(table, seat):
        for a, b in table.unsettled:
            if seat in (a, b):
                table = _paid(table, seat, a if b == seat else b)
    return released(table, seat)


def released(table: Table, seat: int) -> Table:
    """Take a seat out of its pairs, with nothing paid."""
    return replace(table, unsettled=tuple(pair for pair in table.unsettled if seat not in pair))


def _paid(table: Table, payer: int, payee: int) -> Table:
    stake, chairs = table.terms.stake, table.chairs
    table = table.with_chair(payer, chips=chairs[payer].chips - stake)
    return table.with_chair(payee, chips=chairs[payee].chips + stake)
