"""Cards, groups and phases as players say them. The examples are from the English cards.ftl."""

from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from tensteps.game.cards import COLOURS, NORMAL, NUMBERS, WILD, Card
from tensteps.game.groups import Group
from tensteps.game.kinds import Kind, Slot
from tensteps.game.messages.message import Message, say_list
from tensteps.game.phases import Need, Phase


class Face(NamedTuple):
    """What all the cards that fit a slot have in common."""

    number: int | None
    colour: str | None
    parity: str | None


@cache
def face_of(slot: Slot) -> Face:
    numbers = {card.number for card in NORMAL if card.mask & slot}
    colours = {card.colour for card in NORMAL if card.mask & slot}
    parity = "odd" if min(numbers) % 2 else "even"
    return Face(
        number=min(numbers) if len(numbers) == 1 else None,
        colour=min(colours) if len(colours) == 1 else None,
        parity=parity if 1 < len(numbers) < len(NUMBERS) else None,
    )


@cache
def say_card(card: Card) -> Message:
    """As in "red 5", "wild" and "Skip"."""
    if card.is_normal:
        return Message("card-normal", colour=say_colour(card.colour), number=card.number)
    return Message("card-wild") if card is WILD else Message("card-skip")


def say_colour(letter: str) -> Message:
    return Message("colour", colour=COLOURS[letter])


@cache
def say_slot(slot: Slot, times: int = 1) -> Message:
    """As in "an 8", "a red 6" and "2 more odd cards"."""
    number, colour, parity = face_of(slot)
    if number and colour:
        return Message("slot-colour-number", colour=say_colour(colour), number=number, times=times)
    if number:
        return Message("slot-number", number=number, times=times)
    if colour and parity:
        return Message("slot-colour-parity", colour=say_colour(colour), parity=parity, times=times)
    if colour:
        return Message("slot-colour", colour=say_colour(colour), times=times)
    if parity:
        return Message("slot-parity", parity=parity, times=times)
    return Message("slot-any", times=times)


def noun_of(kind: Kind) -> Literal["set", "run", "group"]:
    """What players call a group of this kind, for a message to choose its words by."""
    return "run" if kind.is_run else "set" if kind.name == "set" else "group"


def say_need(need: Need) -> Message:
    """As in "set of 3" and "7 cards of one colour"."""
    return Message("need", kind=need.kind.name, size=need.size)


def say_pattern(need: Need) -> Message:
    """For one who does not know what a set is: "three of any number"."""
    return Message("pattern", kind=need.kind.name, size=need.size)


@lru_cache(maxsize=1024)
def say_phase(phase: Phase) -> Message:
    """As in "2 sets of 3" and "1 set of 3 + 1 run of 4"."""
    parts = []
    for need, twins in groupby(phase):
        times = len(list(twins))
        if noun_of(need.kind) == "group":
            parts += [say_need(need)] * times
        else:
            parts.append(Message("needs", kind=need.kind.name, size=need.size, times=times))
    return say_list(parts, "plus")


def say_group(group: Group) -> Message:
    """As in "8 ×4", "3 to 9" and "odd red ×6"."""
    number, colour, parity = face_of(group.slots[0])
    count = len(group.cards)
    if group.kind.is_run:
        low, high = number or 0, face_of(group.slots[-1]).number or 0
        if colour:
            return Message("group-colour-run", colour=say_colour(colour), low=low, high=high)
        return Message("group-run", low=low, high=high)
    if number:
        return Message("group-set", number=number, count=count)
    if colour and parity:
        return Message("group-colour-parity", colour=say_colour(colour), parity=parity, count=count)
    if colour:
        return Message("group-colour", colour=say_colour(colour), count=count)
    return Message("group-parity", parity=parity or "", count=count)


def say_takes(group: Group) -> Message:
    """As in "a 2 or a 10"."""
    ends = [say_slot(end) for end in (group.low, group.high) if end]
    return say_list(ends, "or") if ends else Message("takes-nothing")


def say_wilds(group: Group) -> Message:
    """What its wilds stand for, as in "a 5 or a 7"."""
    return say_list(map(say_slot, dict.fromkeys(group.wild_slots)), "or")
