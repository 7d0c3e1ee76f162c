"""The phase finder: how far a hand is from any phase, and the best way to lay it.

A *plan* picks a pattern for each group: "three 7s, and 3 to 6". Counting shows how many slots of
each pattern the hand leaves empty, its *gaps*, and that alone rules out nearly every pattern. Only
among the rest does `share_out` settle the cards that two groups both want.
"""

from functools import lru_cache
from operator import itemgetter

from tensteps.game.cards import NUMBERS, WILD, Cards, Mask, cards_in, mask_of
from tensteps.game.finder.sharing import Claim, share_out
from tensteps.game.groups import Group
from tensteps.game.kinds import Pattern, patterns
from tensteps.game.phases import Need, Phase

Plan = tuple[Pattern, ...]
Candidates = list[tuple[int, Pattern]]  # For one group: its patterns and their gaps, fewest first.


def missing(cards: Cards, phase: Phase) -> int:
    """The fewest cards that would have to join these for the phase to be laid."""
    return nearest_plan(cards, phase)[0]


def nearest_plan(cards: Cards, phase: Phase) -> tuple[int, Plan]:
    """How many cards are missing, and a plan that leaves no more gaps than any other."""
    held = mask_of(cards)
    gaps, plan = _fewest_gaps(held, phase)
    # Any normal card can start any group, and moving it there costs no gap. So wilds alone are
    # left to make a group only when there are fewer normal cards than groups.
    return max(gaps - cards.count(WILD), len(phase) - held.bit_count(), 0), plan


def fewest_gaps_alone(cards: Cards, need: Need) -> int:
    """The slots of this group that stay empty even if no other group takes a normal card."""
    return _candidates(mask_of(cards), need)[0][0]


def best_lay(cards: Cards, phase: Phase, exact: bool) -> tuple[Group, ...] | None:
    """The lay that puts down the most normal cards, then uses the fewest wilds, then the highest.

    Groups are as long as they can be made, unless `exact`. A spare wild stays in the hand, since
    it can be added anywhere later.
    """
    held = mask_of(cards)
    wilds = slack = cards.count(WILD)
    for need in phase:
        slack -= _candidates(held, need)[0][0]
        if slack < 0:
            return None  # Too few wilds for the gaps: the quick answer for most hands.
    spare = 0 if exact else len(cards) - sum(need.size for need in phase)
    claims = []
    for need in phase:
        candidates = _candidates(held, need) + _longer_runs(held, need, spare)
        takes_extra = not (exact or need.kind.is_run)
        claims.append(Claim(_within(candidates, slack), takes_extra, needs_normal=True))
    shares = share_out(cards_in(held), wilds, claims)
    if shares is None:
        return None
    groups = (
        Group.arranged(need.kind, _padded(normal, pattern))
        for need, (pattern, normal) in zip(phase, shares, strict=True)
    )
    return tuple(group for group in groups if group)


def fill(held: Mask, phase: Phase, plan: Plan, exact: bool) -> list[Cards]:
    """The plan's groups, holding as many of the cards as they can, with wilds in the gaps."""
    claims = [
        Claim([pattern], takes_extra=not (exact or need.kind.is_run))
        for need, pattern in zip(phase, plan, strict=True)
    ]
    shares = share_out(cards_in(held), sum(len(pattern.slots) for pattern in plan), claims) or []
    return [
        tuple(next((card for card in normal if card.mask & slot), WILD) for slot in pattern.slots)
        if need.kind.is_run
        else _padded(normal, pattern)
        for need, (pattern, normal) in zip(phase, shares, strict=True)
    ]


# Cached, since the same hand is searched when its turn ends and when its next begins.
@lru_cache(maxsize=2048)
def _fewest_gaps(held: Mask, phase: Phase) -> tuple[int, Plan]:
    # First try a greedy plan, with each group in turn taking every card it can. It is often best.
    gaps, plan, left = 0, [], held
    for need in phase:
        own_gaps, pattern = _candidates(left, need)[0]
        gaps, left = gaps + own_gaps, left & ~pattern.mask
        plan.append(pattern)
    candidates = [_candidates(held, need) for need in phase]
    slack = gaps - 1 - sum(each[0][0] for each in candidates)
    if slack >= 0:
        claims = [Claim(_within(each, slack)) for each in candidates]
        if shares := share_out(cards_in(held), gaps - 1, claims):
            gaps = sum(len(pattern.slots) - len(normal) for pattern, normal in shares)
            plan = [share.pattern for share in shares]
    return gaps, tuple(plan)


@lru_cache(maxsize=512)
def _candidates(held: Mask, need: Need) -> Candidates:
    candidates = []
    for pattern in patterns(*need):
        gaps = 0
        for slot, wanted in pattern.counts:
            if (have := (held & slot).bit_count()) < wanted:
                gaps += wanted - have
        candidates.append((gaps, pattern))
    candidates.sort(key=itemgetter(0))
    return candidates


def _longer_runs(held: Mask, need: Need, spare: int) -> Candidates:
    """A run is worth lengthening only to reach a normal card."""
    longest = min(need.size + spare, len(NUMBERS)) if need.kind.is_run else 0
    return [
        (sum(not held & slot for slot in pattern.slots), pattern)
        for size in range(need.size + 1, longest + 1)
        for pattern in patterns(need.kind, size)
        if held & pattern.slots[0] and held & pattern.slots[-1]
    ]


def _within(candidates: Candidates, slack: int) -> list[Pattern]:
    """The patterns with at most `slack` more gaps than the best."""
    most = candidates[0][0] + slack
    return [pattern for gaps, pattern in candidates if gaps <= most]


def _padded(normal: Cards, pattern: Pattern) -> Cards:
    return normal + (WILD,) * (len(pattern.slots) - len(normal))
