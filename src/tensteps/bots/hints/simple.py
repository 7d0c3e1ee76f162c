"""A beginner's hint. It lays as soon as it can, adds all that fits, and counts no cards."""

from collections.abc import Sequence

from tensteps.bots import normal
from tensteps.bots.hints import facts
from tensteps.bots.hints.reasons import name_of, why_draw_to_swap, why_hand_ends, why_take_to_swap
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import after_swap
from tensteps.game.cards import SKIP, WILD, Card, without
from tensteps.game.finder.search import missing
from tensteps.game.finder.shedding import shedding
from tensteps.game.finder.swapping import shedding_with_swaps
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_card
from tensteps.game.turn.moves import Choose, Discard, Draw, Hit, Lay, Move, Swap


def move(obs: Observation) -> Move:
    if obs.is_down and obs.view["step"] == "play" and (moves := _shedding(obs)):
        return moves[0]
    return normal.move(obs)


def _shedding(obs: Observation) -> Sequence[Swap | Hit]:
    """What "Add all" would play, but with no swap for the sake of a card that can be discarded."""
    table = obs.hittable_groups(obs.seat)
    hits = shedding(obs.cards, table)
    if obs.rules.swap and len(obs.cards) - len(hits) > 1:
        return shedding_with_swaps(obs.cards, table)
    return hits


def reason(obs: Observation, move: Move) -> Message:
    match move:
        case Choose(number):
            return Message("simple-choose", short=missing(obs.cards, obs.rules.phase(number)))
        case Draw("discard") if obs.top_discard:
            return _why_take(obs, obs.top_discard)
        case Lay():
            return Message("simple-lay")
        case Hit(_, seat, index):
            group = name_of(obs.table[seat, index])
            return Message("simple-hit", group=group, left=len(obs.cards) - 1)
        case Swap() if obs.is_down:
            return Message("simple-swap-to-add")
        case Swap():
            return _why_swap_before_laying(obs, move)
        case Discard(card):
            return why_hand_ends(obs, card) or _why_discard(obs, card)
    return _why_draw(obs)


def _why_take(obs: Observation, card: Card) -> Message:
    if obs.is_down and (group := facts.group_that_takes(obs, card)):
        return Message("simple-take-fits", group=name_of(group))
    short = missing((*obs.cards, card), obs.phase)
    if not obs.is_down and short < missing(obs.cards, obs.phase):
        return Message("simple-take-helps", short=short)
    if card is WILD:
        return Message("simple-take-wild")
    return why_take_to_swap(obs, card) or Message("hint-take-empty-deck")


def _why_swap_before_laying(obs: Observation, swap: Swap) -> Message:
    short = missing(after_swap(obs, swap).cards, obs.phase)
    if short < missing(obs.cards, obs.phase):
        return Message("simple-swap-helps", short=short)
    return Message("simple-take-wild")


def _why_draw(obs: Observation) -> Message:
    if not obs.is_down and not missing(obs.cards, obs.phase):
        return Message("simple-draw-then-lay")
    if for_a_swap := why_draw_to_swap(obs):
        return for_a_swap
    if not obs.top_discard:
        return (
            Message("simple-draw-skip")
            if obs.view["discards"]
            else Message("simple-draw-no-discard")
        )
    if obs.is_down:
        return Message("simple-draw-no-fit", card=say_card(obs.top_discard))
    return Message("simple-draw-no-help", card=say_card(obs.top_discard))


def _why_discard(obs: Observation, card: Card) -> Message:
    kept = without(obs.cards, card)
    if card is SKIP and any(not obs.view["seats"][at]["skipped"] for at in obs.rivals):
        return Message("simple-skip")
    if obs.is_down and facts.has_no_place(obs, card):
        return Message("simple-discard-no-fit")
    if not obs.is_down and missing(kept, obs.phase) == missing(obs.cards, obs.phase):
        return Message("simple-discard-not-needed")
    return Message("simple-discard")
