"""Which sentence of coach.ftl says why one move beats another.

Each states a fact that anyone could count from the view, and that holds for one move and not for
the other. If there is none, the coach keeps its opinion to itself.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from tensteps.bots.coach.next_position import after
from tensteps.bots.expert.placements import beyond_runs
from tensteps.bots.hints import facts
from tensteps.bots.hints.reasons import name_of
from tensteps.bots.history import histories
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, WILD, Card, Cards, without
from tensteps.game.finder.search import best_lay, missing
from tensteps.game.finder.shedding import shedding
from tensteps.game.finder.swapping import shedding_with_swaps
from tensteps.game.groups import Group
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_card
from tensteps.game.turn.moves import Discard, Draw, Hit, Lay, Move, Swap

_MORE_HELP: Final = 3  # Fewer unseen cards than this are no reason.


def reason(obs: Observation, better: Move, worse: Move) -> Message | None:
    return next(_reasons(obs, better, worse), None)


def _reasons(obs: Observation, better: Move, worse: Move) -> Iterator[Message]:
    """The weightiest first."""
    match better, worse:
        case Draw("discard"), Draw() if obs.top_discard:
            yield from _why_take(obs, obs.top_discard)
        case Draw(), Draw() if obs.top_discard:
            yield from _why_not_take(obs, obs.top_discard)
        case Discard(card, target), Discard(other, aim) if card is other:
            yield from _why_aim(obs, target, aim)
        case Discard(card), Discard(other):
            yield from _why_keep(obs, other, card)
        case Discard(card), Lay():
            yield from _why_wait(obs, card)
        case Lay() | Hit() | Swap(), Discard(card):
            yield from _why_play_on(obs, better, card)
        case Lay() | Hit() | Swap(), Lay() | Hit() | Swap():
            yield from _why_this_way(obs, better, worse)


def _why_take(obs: Observation, card: Card) -> Iterator[Message]:
    name = say_card(card)
    before, then = _short(obs, obs.cards), _short(obs, (*obs.cards, card))
    if before and not then:
        yield Message("coach-take-completes", card=name)
    if card is WILD:
        yield Message("coach-take-wild")
    if then < before:
        yield Message("coach-take-nearer", card=name, before=before, after=then)
    if (group := facts.group_that_takes(obs, card)) and obs.is_down:
        yield Message("coach-take-fits", card=name, group=name_of(group))
    if group and not before:
        yield Message("coach-take-fits-later", card=name, group=name_of(group))
    if group := facts.group_that_swaps(obs, card):
        yield Message("coach-take-to-swap", card=name, group=name_of(group))
    if not obs.is_down and not before and _laid(obs.holding(card)) > _laid(obs):
        yield Message("coach-take-longer", card=name)


def _laid(obs: Observation) -> int:
    """The most normal cards that the phase could be laid with."""
    groups = best_lay(obs.cards, obs.phase, obs.rules.exact_lay) or ()
    return sum(card.is_normal for group in groups for card in group.cards)


def _why_not_take(obs: Observation, card: Card) -> Iterator[Message]:
    faces = facts.helpful_faces(obs, obs.cards)
    if card not in faces and (unseen := facts.count_unseen(obs, faces)):
        if obs.is_down:
            yield Message("coach-deck-may-fit", card=say_card(card), unseen=unseen)
        else:
            yield Message("coach-deck-may-help", card=say_card(card), unseen=unseen)


def _why_aim(obs: Observation, target: int | None, other: int | None) -> Iterator[Message]:
    if target is None or other is None:
        return
    first, second = obs.view["seats"][target], obs.view["seats"][other]
    if first["groups"] and first["cards"] < second["cards"]:
        yield Message("coach-aim-fewer-cards", left=first["cards"], more=second["cards"])
    if second["groups"] and not first["groups"]:
        yield Message("coach-aim-not-down")
    if len(first["done"]) > len(second["done"]):
        yield Message("coach-aim-ahead", done=len(first["done"]), fewer=len(second["done"]))


def _why_keep(obs: Observation, keep: Card, throw: Card) -> Iterator[Message]:
    card, other = say_card(keep), say_card(throw)
    hands = without(obs.cards, keep), without(obs.cards, throw)
    short, least = (_short(obs, hand) for hand in hands)
    if keep is WILD:
        yield Message("coach-keep-wild", other=other)
    if short and not least:
        yield Message("coach-keep-phase", card=card, other=other)
    if short > least:
        yield Message("coach-keep-needed", card=card, other=other, short=short, least=least)
    if short < least:
        return
    if (group := facts.group_that_swaps(obs, keep)) and not facts.group_that_swaps(obs, throw):
        yield Message("coach-keep-to-swap", card=card, other=other, group=name_of(group))
    yield from _why_not_feed(obs, keep, throw)
    if (group := facts.group_that_takes(obs, keep)) and facts.has_no_place(obs, throw):
        if obs.is_down:
            yield Message("coach-keep-fits", card=card, other=other, group=name_of(group))
        else:
            yield Message("coach-keep-fits-later", card=card, other=other, group=name_of(group))
    if throw is SKIP and _rivals_to_play(obs):
        yield Message("coach-play-skip")
    if short and not obs.swappable(obs.seat):
        fewer, more = (facts.count_unseen(obs, facts.helpful_faces(obs, hand)) for hand in hands)
        if more >= fewer + _MORE_HELP:
            yield Message("coach-keep-chances", card=card, other=other, fewer=fewer, more=more)
    is_far = facts.has_no_place(obs, throw) and not _run_nearly_taking(obs, throw)
    if obs.is_down and is_far and (group := _run_nearly_taking(obs, keep)):
        yield Message("coach-keep-near-run", card=card, other=other, group=name_of(group))
    points, more = facts.points_for(obs, keep), facts.points_for(obs, throw)
    if more > points and _rivals_down(obs):
        yield Message("coach-shed-points", card=card, other=other, points=points, more=more)


def _why_not_feed(obs: Observation, keep: Card, throw: Card) -> Iterator[Message]:
    if not _rivals_to_play(obs) or throw is SKIP or not keep.is_normal:
        return
    card, other, seat = say_card(keep), say_card(throw), obs.next_seat
    if obs.view["seats"][seat]["groups"]:
        groups = [group for group in obs.hittable_groups(seat).values() if group.ends_for(keep)]
        if groups and not throw.mask & obs.sheds(seat):
            yield Message("coach-feeds-hit", card=card, other=other, group=name_of(groups[0]))
        return
    held = [each for each in histories(obs)[seat].holds if each.is_normal]
    kinds = {need.kind.name for need in obs.phase_of(seat)}
    numbers, colours = {each.number for each in held}, {each.colour for each in held}
    if "set" in kinds and keep.number in numbers and throw.number not in numbers:
        yield Message("coach-feeds-set", card=card, other=other)
    if "colour" in kinds and keep.colour in colours and throw.colour not in colours:
        yield Message("coach-feeds-colour", card=card, other=other)


def _why_wait(obs: Observation, throw: Card) -> Iterator[Message]:
    if not _short(obs, without(obs.cards, throw)) and any(map(obs.may_hit_rivals, obs.rivals)):
        yield Message("coach-wait")


def _why_play_on(obs: Observation, move: Lay | Hit | Swap, thrown: Card) -> Iterator[Message]:
    if _cards_left(obs, move) <= 1:
        yield Message("coach-go-out")
    if isinstance(move, Lay) and _short(obs, without(obs.cards, thrown)):
        yield Message("coach-lay-not-break", card=say_card(thrown))
    if thrown is WILD:
        yield Message("coach-use-wild")
    if isinstance(move, Lay):
        yield Message("coach-lay", laid=sum(map(len, move.groups)))
        return
    card, group = say_card(move.card), name_of(obs.table[move.seat, move.group])
    if isinstance(move, Swap):
        yield Message("coach-swap", card=card, group=group)
    elif any(each.card is not WILD for each in _shedding(obs)):
        count = len(obs.cards) - _cards_left(obs, move)
        yield Message("coach-add", card=card, group=group, count=count)
    elif points := facts.points_for(obs, WILD):
        yield Message("coach-add-wild", group=group, points=points)


def _why_this_way(
    obs: Observation, better: Lay | Hit | Swap, worse: Lay | Hit | Swap
) -> Iterator[Message]:
    if all(obs.is_down or isinstance(move, Lay) for move in (better, worse)):
        fewest, left = _cards_left(obs, better), _cards_left(obs, worse)
        if fewest <= 1 < left:
            yield Message("coach-go-out")
        if 1 < fewest < left:
            if isinstance(better, Hit):
                yield from _why_this_hit(obs, better, worse)
            yield Message("coach-shed-more", more=left - fewest)


def _why_this_hit(obs: Observation, hit: Hit, worse: Lay | Hit | Swap) -> Iterator[Message]:
    then, otherwise, place = after(obs, hit), after(obs, worse), (hit.seat, hit.group)
    for card in then.cards:
        is_stuck = card in otherwise.cards and not facts.group_that_takes(otherwise, card)
        if is_stuck and then.table[place].ends_for(card) and not obs.table[place].ends_for(card):
            first, group = say_card(hit.card), name_of(obs.table[place])
            yield Message("coach-opens-the-way", card=first, group=group, follower=say_card(card))


def _cards_left(obs: Observation, move: Lay | Hit | Swap) -> int:
    """The fewest that the turn can then leave, before its discard. A lay must come first."""
    then = after(obs, move)
    if not then.is_down or then.view["step"] != "play":
        return len(then.cards)
    return len(then.cards) - sum(isinstance(each, Hit) for each in _shedding(then))


def _shedding(obs: Observation) -> Sequence[Hit | Swap]:
    shed = shedding_with_swaps if obs.rules.swap else shedding
    return shed(obs.cards, obs.hittable_groups(obs.seat))


def _short(obs: Observation, cards: Cards) -> int:
    return 0 if obs.is_down else missing(cards, obs.phase)


def _run_nearly_taking(obs: Observation, card: Card) -> Group | None:
    """One that would take the card, if it had one more."""
    for group in obs.hittable_groups(obs.seat).values():
        if any(card.mask & beyond for _, beyond in beyond_runs([group], 1)):
            return group
    return None


def _rivals_to_play(obs: Observation) -> bool:
    return any(not obs.view["seats"][rival]["skipped"] for rival in obs.rivals)


def _rivals_down(obs: Observation) -> bool:
    return any(obs.view["seats"][rival]["groups"] for rival in obs.rivals)
