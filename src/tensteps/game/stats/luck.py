"""Was it luck? What the cards gave each seat, against what fair cards would have.

Each deal and each draw is compared with its chances at that moment. So how well a seat plays,
and how often it draws, move what is expected of it and never count as luck.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from tensteps.game.cards import WILD
from tensteps.game.finder.search import missing
from tensteps.game.phases import Phase
from tensteps.game.records.record import Entry, Hand, Takeover
from tensteps.game.state import Played, State
from tensteps.game.stats.odds import WILDS_IN_A_DEAL, Spread, cards_short, mean, share_below

UNUSUAL: Final = 1 / 20  # The share of fair games to be called unusual, half of it each way.


class Chance(NamedTuple):
    """One thing that the cards decided, and the ways in which it could have gone."""

    got: int
    spread: Spread


class WildCount(Struct, frozen=True):
    got: int
    expected: float
    tries: int


class Rank(Struct, frozen=True):
    luckier_than: float  # A share of fair games.
    verdict: Literal["unlucky", "usual", "lucky"]


class Nearness(Struct, frozen=True):
    hand: int
    short: int
    usual: float


class Luck(Struct, frozen=True):
    wilds_dealt: WildCount
    wilds_drawn: WildCount
    wilds_rank: Rank
    deals: tuple[Nearness, ...]
    deals_rank: Rank


def luck_of(hands: Sequence[Hand]) -> list[Luck]:
    """For each seat, over the hands that its last holder played."""
    seats = range(len(hands[-1].dealt.seats))
    deals: list[list[State]] = [[] for _ in seats]
    drawn: list[list[Chance]] = [[] for _ in seats]

    def forget(entries: Sequence[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Takeover):
                deals[entry.seat], drawn[entry.seat] = [], []

    for hand in hands:
        during, after = hand.split()
        forget(during)  # This hand counts whole, since its cards pass to the latecomer.
        for seat in hand.dealt.playing:
            deals[seat].append(hand.dealt)
        for seat, chance in _draws(hand):
            drawn[seat].append(chance)
        forget(after)
    return [_luck(seat, deals[seat], drawn[seat]) for seat in seats]


def _luck(seat: int, deals: list[State], drawn: list[Chance]) -> Luck:
    dealt = [Chance(deal.seats[seat].cards.count(WILD), WILDS_IN_A_DEAL) for deal in deals]
    shortfalls = [_shortfall(deal, seat) for deal in deals]
    return Luck(
        wilds_dealt=_wild_count(dealt),
        wilds_drawn=_wild_count(drawn),
        wilds_rank=_rank(_share_below(dealt + drawn)),
        deals=tuple(
            Nearness(deal.hand, short, mean(spread))
            for deal, (short, spread) in zip(deals, shortfalls, strict=True)
        ),
        deals_rank=_rank(1 - _share_below(shortfalls)),
    )


def _draws(hand: Hand) -> Iterator[tuple[int, Chance]]:
    for (before, after), entry in zip(pairwise(hand.states()), hand.entries, strict=False):
        if isinstance(entry, Played) and entry.move == "draw deck":
            card = after.seat_to_move.cards[-1]
            # Counted after the draw, this is the right deck even if it has just been reshuffled.
            deck = (card, *after.deck)
            share = deck.count(WILD) / len(deck)
            yield before.turn, Chance(int(card is WILD), (1 - share, share))


def phases_judged(deals: Sequence[State]) -> list[frozenset[Phase]]:
    """Each different set of phases that `luck_of` measures one of these deals against."""
    return list(dict.fromkeys(_open_to(deal, seat) for deal in deals for seat in deal.playing))


def _open_to(deal: State, index: int) -> frozenset[Phase]:
    """A seat that chooses has seen its cards, so it is judged on the nearest phase open to it."""
    seat, rules = deal.seats[index], deal.rules
    still_open = (number for number in range(1, len(rules.phases) + 1) if number not in seat.done)
    return frozenset(map(rules.phase, [seat.phase] if seat.phase else still_open))


def _shortfall(deal: State, index: int) -> Chance:
    cards, phases = deal.seats[index].cards, _open_to(deal, index)
    return Chance(min(missing(cards, phase) for phase in phases), cards_short(phases))


def _wild_count(chances: list[Chance]) -> WildCount:
    expected = sum(mean(chance.spread) for chance in chances)
    return WildCount(sum(chance.got for chance in chances), expected, len(chances))


def _share_below(chances: list[Chance]) -> float:
    return share_below(sum(chance.got for chance in chances), (each.spread for each in chances))


def _rank(luckier_than: float) -> Rank:
    if luckier_than < UNUSUAL / 2:
        return Rank(max(luckier_than, 0), "unlucky")
    return Rank(min(luckier_than, 1), "lucky" if luckier_than > 1 - UNUSUAL / 2 else "usual")
