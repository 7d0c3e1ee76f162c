"""A table's rules explained: each phase with an example, and each option as a sentence."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from tensteps.game.cards import names
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_need, say_pattern, say_phase
from tensteps.game.options import write_value
from tensteps.game.phases import Phase
from tensteps.game.rules import LISTS, OPTIONS, Rules, write_rules
from tensteps.text.examples import example

_LIST_NAMES: Final = {
    **{LISTS["standard"][:count]: "first-standard" for count in range(2, len(LISTS["standard"]))},
    **{phases: name for name, phases in LISTS.items()},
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
        name = _LIST_NAMES.get(rules.phases, "other")
        return Message("phases-sentence", list=name, count=len(rules.phases))
    if option == "head_start":
        return Message("head-start-sentence", count=sum(map(bool, rules.head_start)))
    return Message(f"option-{option}-sentence", **option_params(option, rules))


def option_params(option: str, rules: Rules) -> dict[str, str | int]:
    """The parameters that each of an option's messages may use."""
    value = getattr(rules, option)
    return {
        "value": value if type(value) is int else write_value(value),
        "phases": len(rules.phases),
        **OPTIONS[option].meta.params(rules),
    }


def phase_guide(phase: Phase) -> PhaseGuide:
    groups = tuple(
        NeedGuide(need.kind.name, need.size, say_need(need), tuple(names(cards)), say_pattern(need))
        for need, cards in zip(phase, example(phase), strict=True)
    )
    return PhaseGuide(say_phase(phase), groups)
