"""Turning a player's cards into the groups of a phase, or saying what is wrong with them."""

from collections import Counter
from itertools import permutations

from tensteps.game.cards import NUMBERS, SKIP, WILD, Cards, Mask, mask_of, without
from tensteps.game.errors import IllegalMove
from tensteps.game.finder.search import best_lay, fill, nearest_plan
from tensteps.game.groups import Group
from tensteps.game.kinds import Slot, patterns
from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import noun_of, say_card, say_phase, say_slot
from tensteps.game.phases import Need, Phase


def groups_from(rows: tuple[Cards, ...], phase: Phase, exact: bool) -> tuple[Group, ...]:
    """The groups that these rows of cards make, given in any order, in the phase's order."""
    if len(rows) != len(phase):
        raise _refusal(Message("move-lay-group-count", phase=say_phase(phase), groups=len(phase)))
    made = {(need, row): _group(need, row, exact) for need in phase for row in rows}
    orders = [list(zip(phase, order, strict=True)) for order in permutations(rows)]
    for order in orders:
        if all(found := [made[pair] for pair in order]):
            return tuple(group for group in found if group)
    # Explain the pairing of rows and groups with the fewest faults: the player likely meant it.
    faults = {pair: _fault(*pair, exact) for pair, group in made.items() if not group}
    meant = min(orders, key=lambda order: sum(faults[pair][0] for pair in order if pair in faults))
    raise _refusal(next(faults[pair][1] for pair in meant if pair in faults))


def split(cards: Cards, phase: Phase, exact: bool) -> tuple[Group, ...]:
    """The phase made of just these cards, which the player picked in any order."""
    groups = best_lay(cards, phase, exact)
    if groups is None:
        raise _refusal(_unusable_cards(cards) or _shortfall(cards, phase)[1])
    left = _left_over(cards, [group.cards for group in groups])
    size = sum(need.size for need in phase)
    if left and exact:
        raise _refusal(Message("move-lay-exact-phase", size=size))
    for card in left:
        at = next((at for at, group in enumerate(groups) if group.ends_for(card)), None)
        if at is None or not (longer := groups[at].extended(card)):
            raise _refusal(
                Message("move-lay-no-place", card=say_card(card), phase=say_phase(phase))
            )
        groups = (*groups[:at], longer, *groups[at + 1 :])
    return groups


def _group(need: Need, row: Cards, exact: bool) -> Group | None:
    right_size = len(row) == need.size if exact else len(row) >= need.size
    return Group.arranged(need.kind, row) if right_size else None


def _fault(need: Need, row: Cards, exact: bool) -> tuple[int, Message]:
    """How many cards are wrong with this row, and a sentence about it."""
    if sentence := _unusable_cards(row):
        return 1, sentence
    if exact and Group.arranged(need.kind, row) and len(row) > need.size:
        return 1, Message("move-lay-exact-group", noun=noun_of(need.kind), size=need.size)
    if need.kind.is_run and len(row) > len(NUMBERS):
        return 1, Message("move-lay-long-run", most=len(NUMBERS))
    return _shortfall(row, (Need(need.kind, max(need.size, len(row))),))


def _unusable_cards(cards: Cards) -> Message | None:
    if SKIP in cards:
        return Message("move-lay-skip")
    if set(cards) == {WILD}:
        return Message("move-lay-all-wild")
    return None


def _shortfall(cards: Cards, phase: Phase) -> tuple[int, Message]:
    """What the nearest way to make the phase still lacks."""
    short, plan = nearest_plan(cards, phase)
    rows = fill(mask_of(cards), phase, plan, exact=False)
    gaps = [
        (index, slot)
        for index, pattern in enumerate(plan)
        for card, slot in zip(rows[index], pattern.slots, strict=False)
        if card is WILD
    ][cards.count(WILD) :]
    if not gaps:
        return short, Message("move-lay-all-wild")
    index = gaps[0][0]
    if set(rows[index]) == {WILD}:
        return short, Message("move-lay-incomplete", phase=say_phase(phase))
    need, wanted = phase[index], Counter(slot for at, slot in gaps if at == index)
    if wanted.total() == 1 and need.kind.is_run:
        needs = say_list(map(say_slot, _run_completers(need, mask_of(rows[index]))), "or")
    else:
        needs = say_list(say_slot(slot, times) for slot, times in wanted.items())
    noun = noun_of(need.kind)
    if strays := [card for card in _left_over(cards, rows) if card.is_normal]:
        wrong = say_list(map(say_card, strays), "or")
        return short, Message("move-lay-needs-instead", noun=noun, needs=needs, strays=wrong)
    return short, Message("move-lay-needs", noun=noun, needs=needs)


def _run_completers(need: Need, held: Mask) -> list[Slot]:
    """The empty slots of every run that has room for all these cards."""
    runs = [pattern for pattern in patterns(*need) if not held & ~pattern.mask]
    return sorted({slot for run in runs for slot in run.slots if not held & slot})


def _left_over(cards: Cards, rows: list[Cards]) -> Cards:
    for row in rows:
        for card in row:
            if card in cards:
                cards = without(cards, card)
    return cards


def _refusal(sentence: Message) -> IllegalMove:
    return IllegalMove("not-the-phase", sentence)
