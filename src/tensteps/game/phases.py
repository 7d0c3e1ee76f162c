"""A phase: the groups that a seat must lay, and its notation, such as `set 3 + run 4`."""

import re
from typing import Final, NamedTuple

from tensteps.game.errors import InvalidPhase
from tensteps.game.kinds import Kind, kind_named
from tensteps.game.messages.message import Message

MOST_GROUPS: Final = 5
MOST_CARDS: Final = 10


class Need(NamedTuple):
    """One group of a phase."""

    kind: Kind
    size: int

    def __str__(self) -> str:
        return f"{self.kind.name} {self.size}"


Phase = tuple[Need, ...]


def read_phase(text: str) -> Phase:
    """Raises `InvalidPhase` for text that is not a phase."""
    return checked_phase(tuple(map(_read_need, text.split("+"))))


def _read_need(text: str) -> Need:
    found = re.fullmatch(r"([a-z-]+)([0-9]{1,3})", "".join(text.lower().split()))
    if not found:
        raise InvalidPhase(Message("notation-not-a-group", text=repr(text.strip()[:40])))
    return Need(kind_named(found[1]), int(found[2]))


def checked_phase(phase: Phase) -> Phase:
    if not 1 <= len(phase) <= MOST_GROUPS:
        raise InvalidPhase(Message("notation-group-count", most=MOST_GROUPS))
    if any(need.size < 2 for need in phase):
        raise InvalidPhase(Message("notation-small-group"))
    if (cards := sum(need.size for need in phase)) > MOST_CARDS:
        raise InvalidPhase(Message("notation-large-phase", most=MOST_CARDS, cards=cards))
    return phase


def write_phase(phase: Phase) -> str:
    return " + ".join(map(str, phase))
