"""A placement is what one turn puts on the table: which lay, swaps and hits, and where wilds go."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from tensteps.bots.expert.plans import nearest_plans
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import swap_of
from tensteps.game.cards import WILD, Card, Cards, Mask, mask_of, without
from tensteps.game.finder.search import best_lay, fill
from tensteps.game.finder.swapping import exchanged
from tensteps.game.groups import End, Group, Place, taken_by
from tensteps.game.kinds import slot
from tensteps.game.turn.legal import lay_of
from tensteps.game.turn.moves import Hit, Move, Swap

# These bound the work of a decision.
MOST_LAYS: Final = 8
MOST_PLACEMENTS: Final = 6

_extended: Final = lru_cache(maxsize=4096)(Group.extended)


class Placement(NamedTuple):
    moves: tuple[Move, ...]
    cards: Cards  # What is left in the hand.
    table: dict[Place, Group]  # The groups that the seat may hit, as they then lie.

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

    def hit(self, card: Card, place: Place, end: End) -> "Placement":
        group = self.table[place]
        move = Hit(card, *place, end if card is WILD and group.kind.is_run else None)
        table = self.table | {place: _extended(group, card, end) or group}
        return Placement((*self.moves, move), without(self.cards, card), table)

    def swap(self, move: Swap) -> "Placement":
        return Placement((*self.moves, move), *exchanged(self.cards, self.table, move))


def best_placements(obs: Observation) -> list[Placement]:
    """Those that leave the fewest cards, best first, with spare wilds still in the hand.

    There are none if the phase is neither down nor in the hand.
    """
    table = obs.hittable_groups(obs.seat)
    starts = [Placement((), obs.cards, table)] if obs.is_down else _lays(obs, table)
    if not obs.rules.swap:
        return _best([placement for start in starts for placement in _hits(start)])
    to_discard = int(obs.view["step"] != "draw")
    return _best([each for start in starts for each in _swaps_and_hits(start, to_discard)])


def with_spare_wilds_hit(placement: Placement) -> list[Placement]:
    """One placement for each end that the last of the spare wilds could go on."""
    if WILD not in placement.cards or not (ends := placement.ends()):
        return [placement]
    if placement.cards.count(WILD) > 1:
        return with_spare_wilds_hit(placement.hit(WILD, *ends[0]))
    on_runs = [end for end in ends[1:] if placement.table[end[0]].kind.is_run]
    return [placement.hit(WILD, *end) for end in [ends[0], *on_runs][:MOST_PLACEMENTS]]


def beyond_runs(groups: Iterable[Group], steps: int) -> list[tuple[Mask, Mask]]:
    """For each end of a run: the slot next to it, and the slot `steps` further on.

    With one step, the run 4 to 7 gives (the 3s, the 2s) and (the 8s, the 9s).
    """
    found = []
    for group in groups:
        if group.kind.is_run:
            at, anchor = next(pair for pair in enumerate(group.cards) if pair[1].is_normal)
            found.append((group.low, slot(group.kind, anchor, -at - 1 - steps)))
            found.append((group.high, slot(group.kind, anchor, len(group.cards) - at + steps)))
    return found


def _best(found: list[Placement]) -> list[Placement]:
    return sorted(found, key=lambda placement: placement.stuck)[:MOST_PLACEMENTS]


def _lays(obs: Observation, table: dict[Place, Group]) -> Iterator[Placement]:
    phase, held = obs.phase, mask_of(obs.cards)
    if not (surest := obs.may_lay and best_lay(obs.cards, phase, obs.rules.exact_lay)):
        return
    lays = [surest]
    for plan in nearest_plans(obs.cards, phase, MOST_LAYS).each:
        rows = fill(held, phase, plan, exact=True)
        if sum(row.count(WILD) for row in rows) > obs.cards.count(WILD):
            break
        groups = [Group.as_written(need.kind, row) for need, row in zip(phase, rows, strict=True)]
        if all(groups):
            lays.append(tuple(group for group in groups if group))
    for lay in dict.fromkeys(lays):
        cards = obs.cards
        for card in (card for group in lay for card in group.cards):
            cards = without(cards, card)
        mine = {(obs.seat, index): group for index, group in enumerate(lay)}
        yield Placement((lay_of(lay),), cards, mine | table)


def _swaps_and_hits(start: Placement, to_discard: int) -> list[Placement]:
    """Swaps are made only if they shed more. Stuck cards are tried first, and the highest of those.

    A card that fits somewhere may still be worth swapping, since its wild can bridge a gap.
    """

    def left(found: list[Placement]) -> int:
        return max(len(with_spare_wilds_hit(_best(found)[0])[0].cards), to_discard)

    best = _hits(start)
    stuck = _best(best)[0].cards
    for card in sorted(start.cards, key=lambda card: (card not in stuck, -card.number)):
        if (swap := swap_of(card, start.table)) and left(best) > to_discard:
            start = start.swap(swap)
            best = min(best, _hits(start), key=left)
    return best


def _hits(start: Placement) -> list[Placement]:
    """Runs are extended first, since a card there may open the way for another."""
    found = [start]
    for place, end in reversed(start.ends()):
        found = [
            longer for placement in found for longer in _stopping_points(placement, place, end)
        ]
        found = _best(found) if len(found) > MOST_PLACEMENTS else found
    return [
        placement for placement in found if not mask_of(placement.cards) & placement.takes
    ] or found


def _stopping_points(placement: Placement, place: Place, end: End) -> Iterator[Placement]:
    """Each point at which to stop adding to one end. A wild goes only as a bridge to a card."""
    is_run = placement.table[place].kind.is_run
    if is_run:
        yield placement
    while wanted := placement.slot(place, end):
        if card := next((card for card in placement.cards if card.bit & wanted), None):
            placement = placement.hit(card, place, end)
            if is_run:
                yield placement
        elif is_run and WILD in placement.cards:
            placement = placement.hit(WILD, place, end)
        else:
            break
    if not is_run:
        yield placement
