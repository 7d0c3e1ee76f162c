"""What a host can choose from: presets, house rules, options and lists of phases."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.lists import LISTS
from tensteps.game.messages.message import Message
from tensteps.game.options import Option, OptionValue
from tensteps.game.rules import (
    CLASHES,
    OPTIONS,
    PRESETS,
    Rules,
    RulesJson,
    read_rules,
    write_rules,
)
from tensteps.game.stats import lengths
from tensteps.text.guide import option_params, say_list_character, say_list_name, say_option

# The first release offered these two, in these places. Programs may count on that.
_RELEASED_LISTS: Final = ("standard", "masters")
# The games that can be made of a list.
PARTS: Final[dict[str, slice]] = {
    "all": slice(None),
    "first-five": slice(5),
    "even": slice(1, None, 2),
    "odd": slice(0, None, 2),
}


class PresetChoice(Struct, frozen=True):
    """`about` names the fields of the rules that, if changed, would make `text` untrue."""

    name: str
    title: Message
    text: Message
    about: tuple[str, ...]
    rules: RulesJson


class HouseRule(Struct, frozen=True):
    """A value of an option that players ask for by name."""

    title: Message
    option: str
    value: OptionValue


class Clash(Struct, frozen=True):
    """A value of another option that cannot be chosen as well."""

    option: str
    value: OptionValue


class ValueChoice(Struct, frozen=True):
    """`label` is for a button, `summary` names the option too, and `text` is as in the guide."""

    value: OptionValue
    label: Message
    summary: Message
    text: Message
    clashes: tuple[Clash, ...]


class OptionChoice(Struct, frozen=True):
    """Rules that leave the option out have its `default`."""

    option: str
    title: Message
    default: OptionValue
    values: tuple[ValueChoice, ...]


class Choices(Struct, frozen=True):
    presets: tuple[PresetChoice, ...]
    house_rules: tuple[HouseRule, ...]
    options: tuple[OptionChoice, ...]


class GameChoice(Struct, frozen=True):
    """All or part of a list of phases, and roughly how long it takes. `summary` names the list."""

    title: Message
    summary: Message
    phases: tuple[str, ...]
    minutes: int


class ListChoice(Struct, frozen=True):
    """`text` is its character. `rank` counts from 0 for the easiest list."""

    name: str
    title: Message
    text: Message
    rank: int
    games: tuple[GameChoice, ...]
    breaks: tuple[lengths.Break, ...]


@lru_cache(maxsize=64)
def choices(rules: Rules) -> Choices:
    """Each choice is worded as it would be alongside these rules."""
    options = OPTIONS.values()
    return Choices(
        presets=tuple(map(_preset, PRESETS)),
        house_rules=tuple(
            _house_rule(rules, option.name, option.meta.house_rule)
            for option in options
            if option.meta.house_rule is not None
        ),
        options=tuple(_option(rules, option) for option in options),
    )


def say_preset(name: str) -> Message:
    return Message(f"preset-{name}-title")


def _preset(name: str) -> PresetChoice:
    about = tuple(PRESETS[name])
    if OPTIONS.keys().isdisjoint(about):
        about += tuple(OPTIONS)  # Its text promises the usual rules.
    rules = write_rules(read_rules({"preset": name}))
    return PresetChoice(name, say_preset(name), Message(f"preset-{name}-text"), about, rules)


def _house_rule(rules: Rules, option: str, value: OptionValue) -> HouseRule:
    params = option_params(option, replace(rules, **{option: value}))
    return HouseRule(Message(f"option-{option}-house-rule", **params), option, value)


def _option(rules: Rules, option: Option) -> OptionChoice:
    title = Message(f"option-{option.name}-title")
    values = tuple(_value(rules, option.name, title, value) for value in option.offered)
    return OptionChoice(option.name, title, option.default, values)


def _value(rules: Rules, option: str, title: Message, value: OptionValue) -> ValueChoice:
    chosen = replace(rules, **{option: value})
    label = Message(f"option-{option}-label", **option_params(option, chosen))
    summary = Message("choice-summary", title=title, label=label)
    clashes = tuple(
        Clash(*other)
        for pair in CLASHES
        for one, other in (pair, pair[::-1])
        if one == (option, value)
    )
    return ValueChoice(value, label, summary, say_option(option, chosen), clashes)


def list_choices(rules: Rules, humans: int, ai: int) -> Iterator[ListChoice]:
    """Each game is timed as it would be under the options of these rules."""
    for name in dict.fromkeys((*_RELEASED_LISTS, *LISTS)):
        yield _list(name, replace(rules, phases=LISTS[name]), humans, ai)


@lru_cache(maxsize=256)
def _list(name: str, rules: Rules, humans: int, ai: int) -> ListChoice:
    title, games = say_list_name(name), []
    for part, which in PARTS.items():
        phases = rules.phases[which]
        label = Message(f"phases-part-{part}", count=len(phases))
        summary = Message("phases-summary", list=name, title=title, part=label)
        minutes = lengths.minutes(replace(rules, phases=phases), humans, ai)
        games.append(GameChoice(label, summary, phases, minutes))
    rank, breaks = list(LISTS).index(name), lengths.breaks(rules)
    return ListChoice(name, title, say_list_character(name), rank, tuple(games), breaks)
