"""What a host can choose from: presets, house rules, options and lists of phases."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.options import Option, OptionValue
from tensteps.game.rules import (
    CLASHES,
    LISTS,
    OPTIONS,
    PRESETS,
    Rules,
    RulesJson,
    read_rules,
    write_rules,
)
from tensteps.game.stats import lengths
from tensteps.text.guide import option_params, say_option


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
    title: Message
    games: tuple[GameChoice, ...]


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


def list_choices(humans: int, ai: int) -> tuple[ListChoice, ...]:
    return tuple(_list(name, humans, ai) for name in LISTS)


def _list(name: str, humans: int, ai: int) -> ListChoice:
    title, games = Message(f"phases-{name}-title"), []
    for part, which in lengths.PARTS.items():
        label = Message(f"phases-part-{part}")
        summary = Message("phases-summary", list=name, title=title, part=label)
        minutes = lengths.minutes(name, part, humans, ai)
        games.append(GameChoice(label, summary, LISTS[name][which], minutes))
    return ListChoice(title, tuple(games))
