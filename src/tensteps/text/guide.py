"""A table's rules explained: each phase with an example, and each option as a sentence."""

from functools import lru_cache
from typing import Any, Final

from tensteps.game.cards import DECK, WILD, Card, Cards, names
from tensteps.game.groups import Group
from tensteps.game.kinds import Slot, patterns
from tensteps.game.messages.phrases import (
    face_of,
    say_group,
    say_need,
    say_phase,
    say_phase_count,
    say_takes,
)
from tensteps.game.phases import Phase
from tensteps.game.rules import MASTERS, STANDARD, Rules

# Stepping round the numbers by fives scatters them, so a colour group never looks like a run.
_SCATTERED: Final = sorted(DECK, key=lambda card: card.number * 5 % 13)
_NAMED_LISTS: Final[dict[tuple[str, ...], str]] = {
    STANDARD: "The ten standard phases.",
    MASTERS: "The ten Masters phases.",
}
_SENTENCES: Final[dict[str, dict[object, str]]] = {
    "order": {
        "fixed": "Phases are played in order.",
        "free": "In each hand you choose any phase that you have not done.",
    },
    "points": {
        "standard": "Cards 1 to 9 cost 5 points, 10 to 12 cost 10, a Skip 15 and a wild 25.",
        "face": "A number card costs its number in points, a Skip 15 and a wild 25.",
    },
    "skip": {
        "chosen": "Whoever throws a Skip chooses who misses a turn.",
        "next": "A Skip makes the next player miss a turn.",
    },
    "hit": {
        "same-turn": "You may add cards to groups as soon as your phase is down.",
        "next-turn": "You lay just the phase, and add cards from your next turn on.",
    },
    "finish": {
        "lay": "Laying your last phase is enough to finish.",
        "go-out": "Your last phase counts only if you go out, or a rival on their last phase does.",
    },
    "winner": {
        "first": "The first to finish wins. If several finish in one hand, fewest points decides.",
        "lowest-score": (
            "Once someone finishes, the fewest points wins. If equal, most phases done decides."
        ),
    },
    "places": {
        1: "The game ends after the hand in which someone finishes.",
        3: "Play goes on until three have finished, or fewer than two are left.",
    },
    "tie": {
        "share": "Players who tie share the place.",
        "playoff": "A tie for first is played off in one more hand.",
    },
}
_WITH_ONE_PHASE: Final = _SENTENCES | {
    "order": {
        "fixed": "Everyone plays the same phase.",
        "free": "There is only one phase to choose.",
    },
    "finish": {
        "lay": "Laying the phase is enough to finish.",
        "go-out": "Laying the phase counts only if someone goes out.",
    },
}


def say_option(option: str, rules: Rules) -> str:
    """What an option comes to, which can depend on the rest of the rules."""
    count = len(rules.phases)
    if option == "phases":
        return _NAMED_LISTS.get(rules.phases, f"A list of {say_phase_count(count)}.")
    if option == "hit_from":
        return _say_whose_groups(rules)
    return (_SENTENCES if count > 1 else _WITH_ONE_PHASE)[option][getattr(rules, option)]


def _say_whose_groups(rules: Rules) -> str:
    # Phases done, never a phase's number: they differ in free order, and in a playoff.
    needed, count = rules.hit_from - 1, len(rules.phases)
    if not needed:
        return "You may add to anyone’s groups."
    if needed < count:
        return (
            f"Until you have done {say_phase_count(needed)}, you may add only to your own groups."
        )
    if needed == count and rules.tie == "playoff":
        return "You may add only to your own groups, except in a playoff after you have finished."
    return "You may add only to your own groups, all game long."


@lru_cache(maxsize=256)
def guide(rules: Rules) -> dict[str, Any]:
    return {
        "phases": [phase_guide(rules.phase(at + 1)) for at in range(len(rules.phases))],
        "rules": option_guides(rules),
    }


def option_guides(rules: Rules) -> list[dict[str, Any]]:
    usual = Rules()
    return [
        {
            "option": option,
            "text": say_option(option, rules),
            "changed": getattr(rules, option) != getattr(usual, option),
        }
        for option in Rules.__struct_fields__
    ]


def phase_guide(phase: Phase) -> dict[str, Any]:
    groups = [
        {
            "kind": need.kind.name,
            "size": need.size,
            "text": str(say_need(need)),
            "example": names(cards),
        }
        for need, cards in zip(phase, example(phase), strict=True)
    ]
    return {"text": str(say_phase(phase)), "groups": groups}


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


def group_guide(group: Group) -> dict[str, Any]:
    """How to show a group on the table. A face is as much of a card's name as its slot settles."""
    faces = [f"{face.colour or ''}{face.number or ''}" for face in map(face_of, group.slots)]
    return {"label": str(say_group(group)), "takes": str(say_takes(group)), "faces": faces}
