"""What a host can choose from, in plain words: presets, house rules, options and short games."""

from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from tensteps.game.errors import InvalidRules
from tensteps.game.messages.phrases import say_phase_count
from tensteps.game.rules import MASTERS, PRESETS, STANDARD, Rules, read_rules, write_rules
from tensteps.text.guide import say_option


class PresetWords(NamedTuple):
    title: str
    text: str
    about: tuple[str, ...]  # The options that, if changed, would make the text untrue.


class OptionWords(NamedTuple):
    title: str
    labels: dict[Any, str]


_BESIDE_PHASES: Final = tuple(option for option in Rules.__struct_fields__ if option != "phases")
PRESET_WORDS: Final = {
    "ten-steps": PresetWords(
        "Standard", "The usual game: the first to finish the phases wins.", _BESIDE_PHASES
    ),
    "face-value": PresetWords(
        "Face value",
        "Cards cost their number, the fewest points wins, and a tie is played off.",
        ("points", "winner", "tie"),
    ),
    "family": PresetWords(
        "Family",
        "A Skip hits the next player, you wait a turn to add cards, and a finisher must go out.",
        ("skip", "hit", "finish"),
    ),
    "masters": PresetWords(
        "Masters", "The usual rules, with a harder list of phases.", Rules.__struct_fields__
    ),
}
OPTION_WORDS: Final = {
    "order": OptionWords("Order of phases", {"fixed": "In order", "free": "Any order"}),
    "points": OptionWords("Number cards cost", {"standard": "5 or 10", "face": "Their number"}),
    "skip": OptionWords("A Skip stops", {"chosen": "Anyone you pick", "next": "The next player"}),
    "hit": OptionWords(
        "Add cards after laying", {"same-turn": "At once", "next-turn": "Next turn"}
    ),
    "hit_from": OptionWords(
        "Add to others’ groups",
        {1: "From the start"}
        | {done + 1: f"After {say_phase_count(done)}" for done in range(1, 10)},
    ),
    "finish": OptionWords("To finish", {"lay": "Lay the last phase", "go-out": "Also go out"}),
    "winner": OptionWords(
        "The winner", {"first": "Finishes first", "lowest-score": "Scores least"}
    ),
    "places": OptionWords("Play until", {1: "One finishes", 3: "Three finish"}),
    "tie": OptionWords("A tie for first", {"share": "Is shared", "playoff": "Is played off"}),
}
# The options that players ask for by name.
HOUSE_RULES: Final = {
    "Free phases": ("order", "free"),
    "No hitting until phase 5": ("hit_from", 5),
    "Play on until three have finished": ("places", 3),
}
_IN_FREE_ORDER: Final = {"No hitting until phase 5": "No hitting until your fifth phase"}
LISTS: Final = {"Standard": STANDARD, "Masters": MASTERS}
PARTS: Final = {
    "All ten": slice(None),
    "First five": slice(5),
    "Even ones": slice(1, None, 2),
    "Odd ones": slice(0, None, 2),
}


@lru_cache(maxsize=64)
def choices(rules: Rules) -> dict[str, Any]:
    """Each choice is worded as it would be alongside these rules."""
    renamed = _IN_FREE_ORDER if rules.order == "free" else {}
    return {
        "presets": [
            {
                "name": name,
                **PRESET_WORDS[name]._asdict(),
                "rules": write_rules(read_rules({"preset": name})),
            }
            for name in PRESETS
        ],
        "house_rules": [
            {"title": renamed.get(title, title), "option": option, "value": value}
            for title, (option, value) in HOUSE_RULES.items()
        ],
        "options": [
            {
                "option": option,
                "title": title,
                "values": [_value(rules, option, *labelled) for labelled in labels.items()],
            }
            for option, (title, labels) in OPTION_WORDS.items()
        ],
    }


def _value(rules: Rules, option: str, value: object, label: str) -> dict[str, Any]:
    text = say_option(option, replace(rules, **{option: value}))
    return {"value": value, "label": label, "text": text, "clashes": _clashes(option, value)}


@cache
def _clashes(option: str, value: object) -> list[dict[str, object]]:
    return [
        {"option": other, "value": theirs}
        for other, words in OPTION_WORDS.items()
        for theirs in words.labels
        if other != option and not _playable({option: value, other: theirs})
    ]


def _playable(options: dict[str, object]) -> bool:
    try:
        read_rules(options)
    except InvalidRules:
        return False
    return True
