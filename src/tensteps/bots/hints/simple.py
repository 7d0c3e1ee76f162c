"""A beginner's hint. It lays as soon as it can, adds all that fits, and counts no cards."""

from tensteps.bots import normal
from tensteps.bots.hints import facts
from tensteps.bots.hints.reasons import name_of
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, WILD, Card, without
from tensteps.game.finder.search import missing
from tensteps.game.finder.shedding import shedding
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_card
from tensteps.game.turn.moves import Choose, Discard, Draw, Hit, Lay, Move


def move(obs: Observation) -> Move:
    if obs.is_down and obs.view["step"] == "play":
        for hit in shedding(obs.cards, obs.hittable_groups(obs.seat)):
            return hit
    return normal.move(obs)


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
        case Discard(card):
            return _why_discard(obs, card)
    return _why_draw(obs)


def _why_take(obs: Observation, card: Card) -> Message:
    if obs.is_down and (group := facts.group_that_takes(obs, card)):
        return Message("simple-take-fits", group=name_of(group))
    short = missing((*obs.cards, card), obs.phase)
    if not obs.is_down and short < missing(obs.cards, obs.phase):
        return Message("simple-take-helps", short=short)
    return Message("simple-take-wild") if card is WILD else Message("hint-take-empty-deck")


def _why_draw(obs: Observation) -> Message:
    if not obs.is_down and not missing(obs.cards, obs.phase):
        return Message("simple-draw-then-lay")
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
    if not (kept := without(obs.cards, card)):
        return Message("hint-discard-out")
    if facts.discard_calls_off_the_hand(obs):
        return Message(
            "hint-discard-calls-off", card=say_card(card), points=facts.points_for(obs, card)
        )
    if card is SKIP and any(not obs.view["seats"][at]["skipped"] for at in obs.rivals):
        return Message("simple-skip")
    if obs.is_down and not facts.group_that_takes(obs, card):
        return Message("simple-discard-no-fit")
    if not obs.is_down and missing(kept, obs.phase) == missing(obs.cards, obs.phase):
        return Message("simple-discard-not-needed")
    return Message("simple-discard")
