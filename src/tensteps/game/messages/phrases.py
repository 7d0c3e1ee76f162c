"""Cards, groups and phases as players say them."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Final, NamedTuple

from tensteps.game.cards import COLOURS, NORMAL, NUMBERS, SKIP, WILD, Card
from tensteps.game.groups import Group
from tensteps.game.kinds import Kind, Slot
from tensteps.game.phases import Need, Phase

_NEEDS: Final = {
    "set": "set{s} of {size}",
    "run": "run{s} of {size}",
    "colour": "{size} cards of one colour",
    "colour-run": "run{s} of {size} in one colour",
    "parity": "{size} even or odd cards",
    "colour-parity": "{size} even or odd cards of one colour",
}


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


def say_card(card: Card) -> str:
    """As in "red 5", "wild" and "Skip"."""
    if card.is_normal:
        return f"{COLOURS[card.colour]} {card.number}"
    return {WILD: "wild", SKIP: "Skip"}[card]


def _adjectives(face: Face) -> list[str]:
    return [word for word in (face.parity, COLOURS.get(face.colour or "")) if word]


def say_slot(slot: Slot, times: int = 1) -> str:
    """As in "an 8", "a red 6" and "2 more odd cards"."""
    face = face_of(slot)
    noun = " ".join([*_adjectives(face), str(face.number or "card")])
    if times > 1:
        return f"{times} more {noun}s"
    return f"an {noun}" if noun.startswith(("8", "11", "odd", "even")) else f"a {noun}"


def say_list(parts: Iterable[str], joiner: str = "and") -> str:
    *most, last = parts
    return f"{', '.join(most)} {joiner} {last}" if most else last


def say_kind(kind: Kind) -> str:
    return "run" if kind.is_run else "set" if kind.name == "set" else "group"


def say_need(need: Need) -> str:
    """As in "set of 3" and "7 cards of one colour"."""
    return _NEEDS[need.kind.name].format(size=need.size, s="")


def say_phase(phase: Phase) -> str:
    """As in "2 sets of 3" and "1 set of 3 + 1 run of 4"."""
    parts = []
    for need, twins in groupby(phase):
        times = len(list(twins))
        if say_kind(need.kind) == "group":
            parts += [say_need(need)] * times
        else:
            words = _NEEDS[need.kind.name].format(size=need.size, s="s" if times > 1 else "")
            parts.append(f"{times} {words}")
    return " + ".join(parts)


def say_phase_count(count: int) -> str:
    return "one phase" if count == 1 else f"{count} phases"


def say_group(group: Group) -> str:
    """As in "8 ×4", "3 to 9" and "odd red ×6"."""
    first, last = face_of(group.slots[0]), face_of(group.slots[-1])
    if group.kind.is_run:
        return " ".join([*_adjectives(first), f"{first.number} to {last.number}"])
    return f"{first.number or ' '.join(_adjectives(first))} ×{len(group.cards)}"


def say_takes(group: Group) -> str:
    """As in "a 2 or a 10"."""
    ends = [say_slot(end) for end in (group.low, group.high) if end]
    return say_list(ends, "or") if ends else "no more cards"
