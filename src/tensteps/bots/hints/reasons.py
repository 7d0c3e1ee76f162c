"""Which sentence of hints.ftl explains a move."""

from typing import Final

from tensteps.bots.hints import facts
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import after_swap, nearest_by_swaps
from tensteps.game.cards import SKIP, WILD, Card, Cards, without
from tensteps.game.finder.search import missing
from tensteps.game.groups import Group
from tensteps.game.messages.message import Message, say_list
from tensteps.game.messages.phrases import (
    face_of,
    say_card,
    say_colour,
    say_group,
    say_phase,
    say_slot,
)
from tensteps.game.turn.moves import Choose, Discard, Draw, Hit, Lay, Move, Swap

LONGEST_LIST: Final = 4  # With more kinds of card than this to wait for, they are only counted.


def reason(obs: Observation, move: Move) -> Message:
    match move:
        case Choose(number):
            return _why_choose(obs, number)
        case Draw("discard") if obs.top_discard:
            return _why_take(obs, obs.top_discard)
        case Lay(groups):
            return _why_lay(obs, sum(map(len, groups)))
        case Hit(card, seat, index):
            return _why_hit(obs, card, obs.table[seat, index])
        case Swap():
            return _why_swap(obs, move)
        case Discard(card, target):
            return why_hand_ends(obs, card) or _why_discard(obs, card, target)
    return _why_draw(obs)


def _why_choose(obs: Observation, number: int) -> Message:
    phase = obs.rules.phase(number)
    if short := missing(obs.cards, phase):
        return Message("hint-choose-short", short=short, number=number, phase=say_phase(phase))
    return Message("hint-choose-held", number=number, phase=say_phase(phase))


def _why_take(obs: Observation, card: Card) -> Message:
    name, hands = say_card(card), (obs.cards, (*obs.cards, card))
    if not obs.is_down:
        before, after = (missing(hand, obs.phase) for hand in hands)
        if before and not after:
            return Message("hint-take-completes", card=name)
        if after < before:
            return Message("hint-take-nearer", card=name, before=before, after=after)
    if card is WILD:
        return Message("hint-take-wild")
    group = facts.group_that_takes(obs, card)
    if group and obs.is_down:
        return Message("hint-take-fits", card=name, group=name_of(group))
    if for_a_swap := why_take_to_swap(obs, card):
        return for_a_swap
    if group:
        if obs.rules.exact_lay:
            return Message("hint-take-fits-after-laying", card=name, group=name_of(group))
        return Message("hint-take-fits-on-laying", card=name, group=name_of(group))
    if not obs.can_draw_deck:
        return Message("hint-take-empty-deck")
    if obs.is_down:
        return Message("hint-take-links", card=name)
    if not missing(obs.cards, obs.phase):
        if obs.rules.exact_lay:
            return Message("hint-take-more-after-laying", card=name)
        return Message("hint-take-more-on-laying", card=name)
    before, after = (_unseen_that_help(obs, hand) for hand in hands)
    if after > before:
        return Message("hint-take-more-help", card=name, unseen=after, before=before)
    return Message("hint-take-preferred", card=name)


def why_take_to_swap(obs: Observation, card: Card) -> Message | None:
    """None unless the card can be swapped, or helps the phase once another has been."""
    if group := facts.group_that_swaps(obs, card):
        return Message("hint-take-to-swap", group=name_of(group))
    if obs.is_down:
        return None
    after = nearest_by_swaps(obs.holding(card))
    if after.swaps and after.short < nearest_by_swaps(obs).short:
        return Message("hint-take-before-a-swap", card=say_card(card))
    return None


def why_draw_to_swap(obs: Observation) -> Message | None:
    """None unless a card that is already in the hand can be swapped to bring the phase nearer."""
    swaps = () if obs.is_down else nearest_by_swaps(obs).swaps
    return Message("hint-draw-then-swap", card=say_card(swaps[0].card)) if swaps else None


def _why_draw(obs: Observation) -> Message:
    short = 0 if obs.is_down else missing(obs.cards, obs.phase)
    if not obs.is_down and not short:
        return Message("hint-draw-phase-held")
    if for_a_swap := why_draw_to_swap(obs):
        return for_a_swap
    if not (faces := facts.helpful_faces(obs, obs.cards)):
        return Message("hint-draw-nothing-fits")
    unseen = facts.count_unseen(obs, faces)
    kinds = [say_slot(slot) for slot in facts.covering_slots(faces)]
    if WILD in faces:
        kinds.append(Message("hint-a-wild"))
    if len(kinds) > LONGEST_LIST:
        if obs.is_down:
            return Message("hint-draw-to-shed", left=len(obs.cards), unseen=unseen)
        return Message("hint-draw-short", short=short, unseen=unseen)
    wanted = say_list(kinds, "or")
    if obs.is_down and obs.sheds(obs.seat) != obs.takes(obs.seat):
        return Message("hint-draw-can-shed", wanted=wanted, unseen=unseen)
    if obs.is_down:
        return Message("hint-draw-can-add", wanted=wanted, unseen=unseen)
    return Message("hint-draw-can-use", short=short, wanted=wanted, unseen=unseen)


def _why_lay(obs: Observation, laid: int) -> Message:
    if left := len(obs.cards) - laid:
        return Message("hint-lay", laid=laid, left=left)
    return Message("hint-lay-out")


def _why_hit(obs: Observation, card: Card, group: Group) -> Message:
    name, target = say_card(card), name_of(group)
    if not (left := len(obs.cards) - 1):
        return Message("hint-hit-out", card=name, group=target)
    if points := facts.points_for(obs, card):
        return Message("hint-hit-points", card=name, group=target, points=points)
    return Message("hint-hit", card=name, group=target, left=left)


def _why_swap(obs: Observation, swap: Swap) -> Message:
    name = say_card(swap.card)
    if not obs.is_down:
        before, after = (missing(each.cards, obs.phase) for each in (obs, after_swap(obs, swap)))
        if before and not after:
            return Message("hint-swap-completes", card=name)
        if after < before:
            return Message("hint-swap-nearer", card=name, before=before, after=after)
    elif obs.takes(obs.seat) and not facts.group_that_takes(obs, swap.card):
        return Message("hint-swap-to-add", card=name)
    return Message("hint-swap-any-card", card=name)


def why_hand_ends(obs: Observation, discard: Card) -> Message | None:
    """None if the hand goes on after this discard."""
    if len(obs.cards) == 1:
        return Message("hint-discard-out")
    if facts.discard_calls_off_the_hand(obs):
        points = facts.points_for(obs, discard)
        return Message("hint-discard-calls-off", card=say_card(discard), points=points)
    return None


def _why_discard(obs: Observation, card: Card, target: int | None) -> Message:
    name, kept = say_card(card), without(obs.cards, card)
    if card is SKIP:
        return _why_skip(obs, target)
    if obs.is_down:
        return _why_discard_when_down(obs, card)
    if not (short := missing(kept, obs.phase)):
        if any(map(obs.may_hit_rivals, obs.rivals)):
            return Message("hint-wait-unhittable", card=name)
        return Message("hint-wait", card=name)
    gap = "same" if short == missing(obs.cards, obs.phase) else "wider"
    if facts.next_player_threw_number(obs, card):
        return Message("hint-discard-safe", card=name, short=short, gap=gap)
    unseen = _unseen_that_help(obs, kept)
    return Message("hint-discard-short", card=name, short=short, gap=gap, unseen=unseen)


def _why_discard_when_down(obs: Observation, card: Card) -> Message:
    name, points = say_card(card), facts.points_for(obs, card)
    if facts.has_no_place(obs, card):
        return Message("hint-discard-fits-nothing", card=name, points=points)
    if points:
        return Message("hint-discard-costly", card=name, points=points)
    return Message("hint-discard-ends-turn", left=len(obs.cards) - 1)


def _why_skip(obs: Observation, target: int | None) -> Message:
    seats = obs.view["seats"]
    if target is None:
        target = next((at for at in obs.rivals if not seats[at]["skipped"]), None)
    if target is None:
        return _why_discard_when_down(obs, SKIP)
    rival = seats[target]
    if rival["groups"]:
        return Message("hint-skip-down", left=rival["cards"])
    return Message("hint-skip-not-down", done=len(rival["done"]))


def _unseen_that_help(obs: Observation, hand: Cards) -> int:
    return facts.count_unseen(obs, facts.helpful_faces(obs, hand))


def name_of(group: Group) -> Message:
    """As in "the run 4 to 7", "the set of 9s" and "the group of odd red cards"."""
    if group.kind.is_run:
        return Message("hint-the-run", label=say_group(group))
    number, colour, parity = face_of(group.high)
    if number:
        return Message("hint-the-set", number=number)
    if colour and parity:
        return Message("hint-the-colour-parity-group", colour=say_colour(colour), parity=parity)
    if colour:
        return Message("hint-the-colour-group", colour=say_colour(colour))
    return Message("hint-the-parity-group", parity=parity or "")
