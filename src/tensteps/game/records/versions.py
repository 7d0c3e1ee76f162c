"""Which version a record is written as: the lowest that holds it.

Version 2 may have rules that the first release lacked, more seats, a stop, latecomers and a matched
deal. That release's browser checker passes over a rule that it does not know, so it must be made to
refuse.
"""

from collections.abc import Container
from typing import Final

from tensteps.game.options import OptionValue
from tensteps.game.records.record import Record
from tensteps.game.rules import OPTIONS, Rules

LATEST_VERSION: Final = 2
SEATS_OF_VERSION_1: Final = 6

# Part of the format, so a new option or value is never added here.
RULES_OF_VERSION_1: Final[dict[str, Container[OptionValue]]] = {
    "order": ("fixed", "free"),
    "points": ("standard", "face"),
    "skip": ("chosen", "next"),
    "hit": ("same-turn", "next-turn"),
    "hit_from": range(1, 100),
    "finish": ("lay", "go-out"),
    "winner": ("first", "lowest-score"),
    "places": (1, 3),
    "tie": ("share", "playoff"),
}


def version_of(record: Record) -> int:
    if record.dealing == "matched":
        return 2
    if len(record.entrants) > SEATS_OF_VERSION_1 or any(
        hand.joined or len(hand.moves) < len(hand.entries) for hand in record.hands
    ):
        return 2
    return version_for(record.hands[0].dealt.rules)


def version_for(rules: Rules) -> int:
    is_first = all(
        getattr(rules, name) in RULES_OF_VERSION_1.get(name, [option.default])
        for name, option in OPTIONS.items()
    )
    return 1 if is_first and not rules.head_start else 2
