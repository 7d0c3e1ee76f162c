"""A table's rules explained: each phase with an example, and each option as a sentence."""

from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct

from tensteps.game.cards import names
from tensteps.game.lists import LISTS
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_need, say_pattern, say_phase
from tensteps.game.options import write_value
from tensteps.game.phases import Phase
from tensteps.game.rules import OPTIONS, Rules, write_rules
from tensteps.text.examples import example

# Each named list, and its first few phases.
_LIST_NAMES: Final = {
    phases[:count]: name for name, phases in LISTS.items() for count in range(2, len(phases) + 1)
}


class NeedGuide(Struct, frozen=True):
    """One group that a phase needs, with cards that would make it. `pattern` explains `text`."""

    kind: str
    size: int
    text: Message
    example: tuple[str, ...]
    pattern: Message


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


@lru_cache(maxsize=256)
def guide(rules: Rules) -> Guide:
    phases = tuple(phase_guide(rules.phase(at + 1)) for at in range(len(rules.phases)))
    return Guide(phases, option_guides(rules))


@lru_cache(maxsize=256)
def option_guides(rules: Rules) -> tuple[OptionGuide, ...]:
    """An option that most tables have never heard of is listed only where it is in use."""
    usual = Rules()
    return tuple(
        OptionGuide(name, say_option(name, rules), getattr(rules, name) != getattr(usual, name))
        for name in write_rules(rules)
    )


def say_option(option: str, rules: Rules) -> Message:
    """What a field of the rules comes to, which can depend on the rest of them."""
    if option == "phases":
        return _say_phases(rules.phases)
    if option == "head_start":
        return Message("head-start-sentence", count=sum(map(bool, rules.head_start)))
    return Message(f"option-{option}-sentence", **option_params(option, rules))


def say_list_name(name: str) -> Message:
    return Message(f"phases-{name}-title")


def say_list_character(name: str) -> Message:
    return Message(f"phases-{name}-text")


def _say_phases(phases: tuple[str, ...]) -> Message:
    if not (name := _LIST_NAMES.get(phases)):
        return Message("phases-sentence-unnamed", count=len(phases))
    title, count = say_list_name(name), len(phases)
    if phases == LISTS[name]:
        return Message("phases-sentence-whole", list=name, title=title, count=count)
    return Message("phases-sentence-first", list=name, title=title, count=count)


def ending(rules: Rules) -> Literal["finish", "hands", "either"]:
    """What ends the game, unless it is stopped: a player's last phase, or the limit on hands."""
    fewest_hands = len(rules.phases) - max(rules.head_start, default=0)
    if rules.hands is not None and rules.hands < fewest_hands:
        return "hands"
    return "finish" if rules.hands is None or rules.advance == "always" else "either"


def plays_on(rules: Rules) -> bool:
    """Whether a player can finish while the others play on."""
    return rules.places > 1 and ending(rules) != "hands"


def option_params(option: str, rules: Rules) -> dict[str, str | int]:
    """The parameters that each of an option's messages may use."""
    value = getattr(rules, option)
    return {
        "value": value if type(value) is int else write_value(value),
        "phases": len(rules.phases),
        "advance": rules.advance,
        "ending": ending(rules),
        **OPTIONS[option].meta.params(rules),
    }


def phase_guide(phase: Phase) -> PhaseGuide:
    groups = tuple(
        NeedGuide(need.kind.name, need.size, say_need(need), tuple(names(cards)), say_pattern(need))
        for need, cards in zip(phase, example(phase), strict=True)
    )
    return PhaseGuide(say_phase(phase), groups)
