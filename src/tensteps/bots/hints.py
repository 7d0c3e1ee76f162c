"""The expert's move, with a reason. A reason states only what can be counted from the view."""

from collections import Counter
from typing import Final, NamedTuple

from tensteps.bots import levels
from tensteps.bots.memory import trails, unseen
from tensteps.bots.sight import Sight, read_view
from tensteps.game.cards import COLOURS, DECK, NORMAL, SKIP, WILD, Card, Cards, without
from tensteps.game.finder.search import missing
from tensteps.game.groups import Group
from tensteps.game.kinds import KINDS, patterns
from tensteps.game.messages.message import say_list
from tensteps.game.messages.phrases import face_of, say_card, say_group, say_phase, say_slot
from tensteps.game.scoring import is_stuck
from tensteps.game.turn.moves import Choose, Deal, Discard, Draw, Hit, Lay, Move
from tensteps.game.view import View

LONGEST_LIST: Final = 4  # With more kinds of card than this to wait for, they are only counted.


class Hint(NamedTuple):
    move: str
    reason: str


def hint(view: View) -> Hint:
    """Raises ValueError if the view is a watcher's, or the game is over."""
    if view["step"] == "deal":
        return Hint(str(Deal()), "This hand is over, so the next one can be dealt.")
    sight = read_view(view)
    move = levels.move("expert", sight)
    return Hint(str(move), reason(sight, move))


def reason(sight: Sight, move: Move) -> str:
    match move:
        case Choose(number):
            return _why_choose(sight, number)
        case Draw("discard") if sight.offer:
            return _why_take(sight, sight.offer)
        case Lay(groups):
            return _why_lay(sight, sum(map(len, groups)))
        case Hit(card, seat, index):
            return _why_hit(sight, card, sight.table[seat, index])
        case Discard(card, target):
            return _why_discard(sight, card, target)
    return _why_draw(sight)


def _why_choose(sight: Sight, number: int) -> str:
    phase = sight.rules.phase(number)
    if short := missing(sight.cards, phase):
        return f"You are {_cards(short)} short of phase {number}, {say_phase(phase)}."
    return f"You already hold phase {number}, {say_phase(phase)}."


def _why_take(sight: Sight, card: Card) -> str:
    name = say_card(card)
    if not sight.is_down:
        before, after = (missing(held, sight.phase) for held in (sight.cards, (*sight.cards, card)))
        if before and not after:
            return f"The {name} completes your phase."
        if after < before:
            return f"The {name} takes you from {_cards(before)} short of your phase to {after}."
    if card is WILD:
        return "A wild can stand for any card."
    if group := _group_for(sight, card):
        if sight.is_down:
            return f"The {name} fits {_say(group)}."
        when = "from the turn after you lay" if sight.rules.exact_lay else "once your phase is down"
        return f"The {name} fits {_say(group)}, {when}."
    if not sight.can_draw_deck:
        return "The deck is empty, so this is the only card to draw."
    if sight.is_down:
        return f"Your other cards can link the {name} to a run."
    if not missing(sight.cards, sight.phase):
        if sight.rules.exact_lay:
            return f"With the {name}, you have more to add to groups on the turn after you lay."
        return f"With the {name}, more of your cards can go on the table when you lay."
    before, after = (_helpful(sight, held)[1] for held in (sight.cards, (*sight.cards, card)))
    if after > before:
        return f"With the {name} in your hand, {_unseen_help(after)} instead of {before}."
    return f"The {name} brings your phase no nearer, but the expert prefers it to an unknown card."


def _why_draw(sight: Sight) -> str:
    short = 0 if sight.is_down else missing(sight.cards, sight.phase)
    if not sight.is_down and not short:
        return "You already hold your phase, and a turn starts with a draw."
    faces, count = _helpful(sight, sight.cards)
    if not faces:
        return "No group that you may add to takes another card, so try the deck."
    kinds = _kinds_of(faces)
    listed = say_list(kinds, "or") if len(kinds) <= LONGEST_LIST else None
    if sight.is_down:
        stand = f"can add {listed}" if listed else f"have {_cards(len(sight.cards))} to shed"
    elif short == 1 and listed:
        stand = f"need {listed}"
    else:
        stand = f"are {_cards(short)} short" + (f", and can use {listed}" if listed else "")
    return f"You {stand}: {_unseen_help(count)}."


def _why_lay(sight: Sight, laid: int) -> str:
    left = len(sight.cards) - laid
    if not left:
        return "This lays your phase and ends the hand."
    return f"This lays your phase with {_cards(laid)}, and leaves {left} in your hand."


def _why_hit(sight: Sight, card: Card, group: Group) -> str:
    fits = f"The {say_card(card)} fits {_say(group)}"
    if len(sight.cards) == 1:
        return f"{fits}, and you go out."
    if points := _points(sight, card):
        return f"{fits}, and takes {points} out of your hand."
    return f"{fits}, and leaves you {_cards(len(sight.cards) - 1)}."


def _why_discard(sight: Sight, card: Card, target: int | None) -> str:
    name, kept = say_card(card), without(sight.cards, card)
    if not kept:
        return "It is your last card, so you go out."
    if _calls_off(sight):
        cost = (
            f", and the {name} would cost you {points}" if (points := _points(sight, card)) else ""
        )
        return f"The hand is called off after this discard{cost}."
    if card is SKIP:
        return _why_skip(sight, target)
    if sight.is_down:
        return _why_shed(sight, card)
    if not (short := missing(kept, sight.phase)):
        return _why_wait(sight, card)
    still = "still " if short == missing(sight.cards, sight.phase) else ""
    stand = f"Without the {name} you are {still}{_cards(short)} short"
    refused = {each.number for each in trails(sight)[sight.follower].thrown}
    plays_next = not sight.view["seats"][sight.follower]["skipped"]
    if card.is_normal and card.number in refused and plays_next:
        return f"{stand}, and the next player has thrown that number away."
    return f"{stand}, and {_unseen_help(_helpful(sight, kept)[1])}."


def _calls_off(sight: Sight) -> bool:
    """Whether a discard now would call the hand off."""
    down = [bool(seat["groups"]) for seat in sight.view["seats"] if seat["place"] is None]
    groups = sight.table.values()
    loose = Counter(DECK) - Counter(card for group in groups for card in group.cards)
    return is_stuck(sight.view["turns"] + 1, down, groups, loose)


def _why_shed(sight: Sight, card: Card) -> str:
    name, points = say_card(card), _points(sight, card)
    if not _group_for(sight, card):
        cost = f", and would cost you {points}" if points else ""
        return f"The {name} fits no group that you may add to{cost}."
    if points:
        return f"The {name} would cost you {points} if the hand ended now."
    return f"A turn ends with a discard, and this leaves you {_cards(len(sight.cards) - 1)}."


def _why_wait(sight: Sight, card: Card) -> str:
    spare = f"Your phase does not need the {say_card(card)}"
    if any(map(sight.may_hit_rivals, sight.rivals)):
        return f"{spare}, and no rival can add to it until you lay it."
    return f"{spare}, and can still be laid on a later turn."


def _why_skip(sight: Sight, target: int | None) -> str:
    seats = sight.view["seats"]
    if target is None:
        target = next((at for at in sight.rivals if not seats[at]["skipped"]), None)
    if target is None:
        return _why_shed(sight, SKIP)
    rival = seats[target]
    if rival["groups"]:
        return f"The Skip takes a turn from a player who has {_cards(rival['cards'])} left."
    done = len(rival["done"])
    phases = "1 phase" if done == 1 else f"{done or 'no'} phases"
    return f"The Skip takes a turn from a player who has done {phases} and is not yet down."


def _helpful(sight: Sight, cards: Cards) -> tuple[list[Card], int]:
    """The faces that would bring the phase nearer or fit a group, and how many are unseen."""
    if sight.is_down:
        takes = sight.takes(sight.seat)
        faces = [card for card in (*NORMAL, WILD) if card.mask & takes]
    else:
        short = missing(cards, sight.phase)
        faces = [card for card in (*NORMAL, WILD) if missing((*cards, card), sight.phase) < short]
    left = unseen(sight)
    return faces, sum(left[card] for card in faces)


def _kinds_of(faces: list[Card]) -> list[str]:
    """The faces in few words: "a red card", "a 6", "a blue 7", "a wild"."""
    wanted = left = sum(card.mask for card in faces if card.is_normal)
    words = []
    for kind in ("parity", "colour", "set", "colour-parity", "colour-run"):
        for slot in (pattern.mask for pattern in patterns(KINDS[kind], 1)):
            if slot & left and slot & wanted == slot:
                words.append(str(say_slot(slot)))
                left &= ~slot
    return words + ["a wild"] * (WILD in faces)


def _group_for(sight: Sight, card: Card) -> Group | None:
    return next((group for group in sight.reach(sight.seat).values() if group.ends_for(card)), None)


def _say(group: Group) -> str:
    if group.kind.is_run:
        return f"the run {say_group(group)}"
    face = face_of(group.high)
    if face.number:
        return f"the set of {face.number}s"
    words = filter(None, (face.parity, COLOURS.get(face.colour or "")))
    return f"the group of {' '.join(words)} cards"


def _points(sight: Sight, card: Card) -> str | None:
    """What the card costs if it is left in the hand. A playoff is for no points."""
    if sight.view["playoff"]:
        return None
    cost = sight.rules.cost(card)
    return "1 point" if cost == 1 else f"{cost} points"


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _unseen_help(count: int) -> str:
    return f"{count or 'none'} of the unseen cards {'help' if count > 1 else 'helps'}"
