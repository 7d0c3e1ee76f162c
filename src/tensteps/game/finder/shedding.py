"""The most cards that a hand can add to the groups on the table, and in what order.

Only runs need a search, since a card that one of them takes changes what it takes next: with an 8
and a wild, the run 3 to 6 takes both, but only if the wild goes first and at the high end. Any
other group takes the same cards however long it grows.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tensteps.game.cards import NUMBERS, WILD, Cards
from tensteps.game.groups import End, Group, Place, taken_by
from tensteps.game.kinds import slot
from tensteps.game.turn.moves import Hit


class _Chain(NamedTuple):
    """Cards for the ends of runs, up to the last normal one."""

    used: int = 0  # A bit for each normal card, by its index in the hand.
    wilds: int = 0
    hits: tuple[Hit, ...] = ()


def shedding(cards: Cards, table: Mapping[Place, Group]) -> list[Hit]:
    """Hits that leave the fewest cards, and of those the lowest. Play them in this order."""
    runs = {place: group for place, group in table.items() if group.kind.is_run}
    others = taken_by(group for group in table.values() if not group.kind.is_run)
    room = sum(len(NUMBERS) - len(run.cards) for run in runs.values())

    def left_by(chain: _Chain) -> tuple[int, int, int]:
        rest = [card for at, card in enumerate(cards) if not chain.used >> at & 1]
        stuck = [card for card in rest if card is not WILD and not card.mask & others]
        wilds = 0 if others else max(0, rest.count(WILD) - room + chain.used.bit_count())
        return len(stuck) + wilds, sum(card.number for card in stuck), len(chain.hits)

    return _finished(min(_chains(cards, runs), key=left_by).hits, cards, dict(table))


def _chains(cards: Cards, runs: Mapping[Place, Group]) -> list[_Chain]:
    """For each choice of normal cards that the runs could take, the way with the fewest wilds."""
    found, wilds = {0: _Chain()}, cards.count(WILD)
    for place, run in runs.items():
        for end in ("high", "low"):
            extensions = list(_extensions(cards, place, run, end))
            for chain in list(found.values()):
                for more in extensions:
                    used, spent = chain.used | more.used, chain.wilds + more.wilds
                    if chain.used & more.used or spent > wilds:
                        continue
                    if used not in found or spent < found[used].wilds:
                        found[used] = _Chain(used, spent, chain.hits + more.hits)
    return list(found.values())


def _extensions(cards: Cards, place: Place, run: Group, end: End) -> Iterator[_Chain]:
    """Every way to lengthen one end of a run."""
    anchor = next(card for card in run.cards if card.is_normal)
    start, step = (len(run.cards), 1) if end == "high" else (-1, -1)
    offset, wilds = start - run.cards.index(anchor), cards.count(WILD)
    growing = [_Chain()] if run.low | run.high else []
    while growing and (takes := slot(run.kind, anchor, offset)):
        longer = [
            _Chain(chain.used | 1 << at, chain.wilds, (*chain.hits, Hit(card, *place)))
            for at, card in enumerate(cards)
            if card is not WILD and card.mask & takes
            for chain in growing
        ]
        yield from longer
        growing = longer + [
            _Chain(chain.used, chain.wilds + 1, (*chain.hits, Hit(WILD, *place, end)))
            for chain in growing
            if chain.wilds < wilds
        ]
        offset += step


def _finished(chain: tuple[Hit, ...], cards: Cards, table: dict[Place, Group]) -> list[Hit]:
    """The chain, and then each card that fits anywhere. Wilds go last, since they block runs."""
    hits: list[Hit] = []
    rest = sorted(cards, key=lambda card: card is WILD)

    def add(hit: Hit) -> None:
        place = hit.seat, hit.group
        table[place] = table[place].extended(hit.card, hit.end) or table[place]
        rest.remove(hit.card)
        hits.append(hit)

    for hit in chain:
        add(hit)
    for card in list(rest):
        for place, group in table.items():
            if ends := group.ends_for(card):
                add(Hit(card, *place, ends[0] if card is WILD and group.kind.is_run else None))
                break
    return hits
