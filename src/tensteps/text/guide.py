"""A table's rules explained: each phase with an example, and each option as a sentence."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from tensteps.game.cards import DECK, WILD, Card, Cards, names
from tensteps.game.groups import Group
from tensteps.game.kinds import Slot, patterns
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import face_of, say_group, say_need, say_phase, say_takes
from tensteps.game.options import write_value
from tensteps.game.phases import Phase
from tensteps.game.rules import LISTS, OPTIONS, Rules

# Stepping round the numbers by fives scatters them, so a colour group never looks like a run.
_SCATTERED: Final = sorted(DECK, key=lambda card: card.number * 5 % 13)
_LIST_NAMES: Final = {phases: name for name, phases in LISTS.items()}


class NeedGuide(Struct, frozen=True):
    """One group that a phase needs, with cards that would make it."""

    kind: str
    size: int
    text: Message
    example: tuple[str, ...]


class PhaseGuide(Struct, frozen=True):
    text: Message
    groups: tuple[NeedGuide, ...]


class OptionGuide(Struct, frozen=True):
    """A field of the rules as a sentence. `changed` if it differs from the default."""

    option: str
    text: Message
    changed: bool


class Guide(Struct, frozen=True):
    phases: tuple[PhaseGuide, ...]
    rules: tuple[OptionGuide, ...]


class GroupLook(Struct, frozen=True):
    """How to show a group on the table. `takes` says what can be added to it.

    `faces` has, for each card, as much of a card's name as its place settles: "B10", "8", "G" or
    "". It is what a wild there stands for.
    """

    label: Message
    takes: Message
    faces: tuple[str, ...]


@lru_cache(maxsize=256)
def guide(rules: Rules) -> Guide:
    phases = tuple(phase_guide(rules.phase(at + 1)) for at in range(len(rules.phases)))
    return Guide(phases, option_guides(rules))


@lru_cache(maxsize=256)
def option_guides(rules: Rules) -> tuple[OptionGuide, ...]:
    usual = Rules()
    return tuple(
        OptionGuide(name, say_option(name, rules), getattr(rules, name) != getattr(usual, name))
        for name in Rules.__struct_fields__
    )


def say_option(option: str, rules: Rules) -> Message:
    """What a field of the rules comes to, which can depend on the rest of them."""
    if option == "phases":
        name = _LIST_NAMES.get(rules.phases, "other")
        return Message("phases-sentence", list=name, count=len(rules.phases))
    return Message(f"option-{option}-sentence", **option_params(option, rules))


def option_params(option: str, rules: Rules) -> dict[str, str | int]:
    """The parameters that each of an option's messages may use."""
    value = getattr(rules, option)
    return {
        "value": write_value(value) if isinstance(value, bool) else value,
        "phases": len(rules.phases),
        **OPTIONS[option].meta.params(rules),
    }


def phase_guide(phase: Phase) -> PhaseGuide:
    groups = tuple(
        NeedGuide(need.kind.name, need.size, say_need(need), tuple(names(cards)))
        for need, cards in zip(phase, example(phase), strict=True)
    )
    return PhaseGuide(say_phase(phase), groups)


@lru_cache(maxsize=256)
def example(phase: Phase) -> tuple[Cards, ...]:
    """Cards from one deck that make the phase. They vary, since sameness reads as a rule."""
    deck, rows = list(_SCATTERED), []
    for index, need in enumerate(phase):
        ways = patterns(need.kind, need.size)
        row: list[Card] = []
        for slot in ways[(6 + 7 * index) % len(ways)].slots:
            card = _least_alike(deck, slot, row)
            deck.remove(card)
            row.append(card)
        rows.append(tuple(row if need.kind.is_run else sorted(row, key=_wilds_last)))
    return tuple(rows)


def _least_alike(deck: list[Card], slot: Slot, row: list[Card]) -> Card:
    """The first card for the slot that repeats the fewest numbers, then colours; or else a wild."""
    numbers, colours = [card.number for card in row], [card.colour for card in row]
    best, fewest = WILD, (len(row) + 1, 0)
    for card in deck:
        if card.mask & slot and card is not WILD:
            repeats = numbers.count(card.number), colours.count(card.colour)
            if repeats == (0, 0):
                return card
            if repeats < fewest:
                best, fewest = card, repeats
    return best


def _wilds_last(card: Card) -> tuple[bool, int]:
    return not card.is_normal, card.number


@lru_cache(maxsize=4096)
def group_guide(group: Group) -> GroupLook:
    faces = tuple(f"{face.colour or ''}{face.number or ''}" for face in map(face_of, group.slots))
    return GroupLook(say_group(group), say_takes(group), faces)
