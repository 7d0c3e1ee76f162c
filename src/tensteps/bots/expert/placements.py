"""The ways to put cards on the table in one turn: which lay, which hits, and where wilds go."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from tensteps.bots.expert.plans import nearest_plans
from tensteps.bots.observation import Place, Sight
from tensteps.game.cards import WILD, Card, Cards, Mask, mask_of, without
from tensteps.game.finder.search import best_lay, fill
from tensteps.game.groups import End, Group, taken_by
from tensteps.game.kinds import slot
from tensteps.game.turn.legal import lay_of
from tensteps.game.turn.moves import Hit, Move

# These bound the work of a decision.
MOST_LAYS: Final = 8
MOST_WAYS: Final = 6

_extended: Final = lru_cache(maxsize=4096)(Group.extended)


class Way(NamedTuple):
    moves: tuple[Move, ...]
    cards: Cards  # What is left in the hand.
    table: dict[Place, Group]  # The groups within reach, as they then lie.

    @property
    def stuck(self) -> int:
        """The cards left that have no place to go."""
        return len(self.cards) - (self.cards.count(WILD) if self.takes else 0)

    @property
    def takes(self) -> Mask:
        return taken_by(self.table.values())

    def ends(self) -> list[tuple[Place, End]]:
        """Every end that takes a card. Runs come last: a card there changes what fits next."""
        found: list[tuple[Place, End]] = []
        for place, group in sorted(self.table.items(), key=lambda item: item[1].kind.is_run):
            found += [(place, "low")] if group.low else []
            found += [(place, "high")] if group.high else []
        return found

    def slot(self, place: Place, end: End) -> Mask:
        return self.table[place].low if end == "low" else self.table[place].high

    def hit(self, card: Card, place: Place, end: End) -> "Way":
        group = self.table[place]
        move = Hit(card, *place, end if card is WILD and group.kind.is_run else None)
        table = self.table | {place: _extended(group, card, end) or group}
        return Way((*self.moves, move), without(self.cards, card), table)


def ways(sight: Sight) -> list[Way]:
    """The ways that shed the most, best first, with spare wilds still in the hand.

    There are none if the phase is neither down nor in the hand.
    """
    table = sight.reach(sight.seat)
    starts = [Way((), sight.cards, table)] if sight.is_down else _lays(sight, table)
    return _best([way for start in starts for way in _hits(start)])


def wilds_spent(way: Way) -> list[Way]:
    """The way with its spare wilds added too: one way for each end that the last could go on."""
    if WILD not in way.cards or not (ends := way.ends()):
        return [way]
    if way.cards.count(WILD) > 1:
        return wilds_spent(way.hit(WILD, *ends[0]))
    on_runs = [end for end in ends[1:] if way.table[end[0]].kind.is_run]
    return [way.hit(WILD, *end) for end in [ends[0], *on_runs][:MOST_WAYS]]


def beyond_runs(groups: Iterable[Group], steps: int) -> list[tuple[Mask, Mask]]:
    """For each end of a run: the slot next to it, and the slot `steps` further on."""
    found = []
    for group in groups:
        if group.kind.is_run:
            at, anchor = next(pair for pair in enumerate(group.cards) if pair[1].is_normal)
            found.append((group.low, slot(group.kind, anchor, -at - 1 - steps)))
            found.append((group.high, slot(group.kind, anchor, len(group.cards) - at + steps)))
    return found


def _best(found: list[Way]) -> list[Way]:
    return sorted(found, key=lambda way: way.stuck)[:MOST_WAYS]


def _lays(sight: Sight, table: dict[Place, Group]) -> Iterator[Way]:
    phase, held = sight.phase, mask_of(sight.cards)
    if not (surest := sight.may_lay and best_lay(sight.cards, phase, sight.rules.exact_lay)):
        return
    lays = [surest]
    for plan in nearest_plans(sight.cards, phase, MOST_LAYS).each:
        rows = fill(held, phase, plan, exact=True)
        if sum(row.count(WILD) for row in rows) > sight.cards.count(WILD):
            break
        groups = [Group.as_written(need.kind, row) for need, row in zip(phase, rows, strict=True)]
        if all(groups):
            lays.append(tuple(group for group in groups if group))
    for lay in dict.fromkeys(lays):
        cards = sight.cards
        for card in (card for group in lay for card in group.cards):
            cards = without(cards, card)
        mine = {(sight.seat, index): group for index, group in enumerate(lay)}
        yield Way((lay_of(lay),), cards, mine | table)


def _hits(start: Way) -> list[Way]:
    """Runs are stretched first, since a card there may open the way for another."""
    found = [start]
    for place, end in reversed(start.ends()):
        found = [longer for way in found for longer in _stretches(way, place, end)]
        found = _best(found) if len(found) > MOST_WAYS else found
    return [way for way in found if not mask_of(way.cards) & way.takes] or found


def _stretches(way: Way, place: Place, end: End) -> Iterator[Way]:
    """Each point at which to stop adding to one end. A wild goes only as a bridge to a card."""
    is_run = way.table[place].kind.is_run
    if is_run:
        yield way
    while wanted := way.slot(place, end):
        if card := next((card for card in way.cards if card.bit & wanted), None):
            way = way.hit(card, place, end)
            if is_run:
                yield way
        elif is_run and WILD in way.cards:
            way = way.hit(WILD, place, end)
        else:
            break
    if not is_run:
        yield way
