"""Whether the 2 of "2 set of 3" or "2 - pairs" numbers its line or counts its groups."""

from itertools import pairwise
from typing import NamedTuple

from tensteps.game.errors import InvalidPhase
from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_GROUPS, Phase, checked_phase
from tensteps.text.phase_lists.entries import Entry
from tensteps.text.phase_lists.grammar import read_tokens_as_phase
from tensteps.text.phase_lists.rows import Label, Style
from tensteps.text.phase_lists.tokens import Token


class Reading(NamedTuple):
    phase: Phase | None
    fault: Message | None = None
    is_grammatical: bool = True


class _Doubt(NamedTuple):
    """An entry that begins with such a number, read in both ways."""

    label: Label
    rest: list[Token]
    as_label: Reading
    as_count: Reading

    @property
    def cannot_count(self) -> bool:
        """As in "3 1 set of 4"."""
        return self.as_label.phase is not None and not self.as_count.is_grammatical

    @property
    def may_be_range(self) -> bool:
        """As in "2-4 of a kind" and "3 - 4 of a kind"."""
        if not (self.label.token.is_digits and self.rest[0].is_digits):
            return False
        is_spaced = self.label.mark == "-" and self.label.token.number <= MOST_GROUPS
        return self.rest[0].gap == "-" or (is_spaced and self.as_count.is_grammatical)

    @property
    def is_set_off(self) -> bool:
        """As labels are and counts seldom are, though "2 - 3 of a kind" is a way to count."""
        if self.label.mark == "-":
            return self.rest[0].role != "number"
        return self.label.style is not Style.BARE


def read_entries(entries: list[Entry]) -> list[Reading]:
    doubts = {at: doubt for at, entry in enumerate(entries) if (doubt := _doubt(entry))}
    numbers = [entry.row.number for entry in entries]
    steps = {b - a if a and b else 0 for a, b in pairwise(numbers)}
    from_one = numbers[:1] == [1] and steps <= {1}
    has_labels = any(doubt.cannot_count for doubt in doubts.values())
    has_counts = any(doubt.as_count.phase and not doubt.as_label.phase for doubt in doubts.values())
    goes_up = (from_one or min(steps, default=0) > 0) and not has_counts
    all_labels = (has_labels and steps == {1}) or (
        goes_up and _are_labels(list(doubts.values()), from_one)
    )
    looks_numbered = has_labels or (from_one and goes_up)
    readings = []
    for at, entry in enumerate(entries):
        if at not in doubts:
            readings.append(_reading(entry.tokens))
        elif all_labels:
            readings.append(doubts[at].as_label)
        else:
            readings.append(_on_its_own(doubts[at], looks_numbered))
    return readings


def _reading(tokens: list[Token]) -> Reading:
    if not tokens:
        return Reading(None, Message("typed-label-alone"), False)
    try:
        phase = read_tokens_as_phase(tokens)
    except InvalidPhase as error:
        return Reading(None, error.said, False)
    try:
        return Reading(checked_phase(phase))
    except InvalidPhase as error:
        return Reading(None, error.said)


def _doubt(entry: Entry) -> _Doubt | None:
    label, rest = entry.row.label, entry.tokens
    if not label or label.style in (Style.WORDED, Style.DOTTED) or not entry.row.tokens:
        return None
    if label.style is Style.BARE and rest[0].role == "open":
        counted = entry.whole
    elif not label.token.is_digits:
        counted = [label.token, *rest]  # The hyphen of "two-colour" sets off no label.
    else:
        counted = [label.token, rest[0]._replace(gap=" "), *rest[1:]]
    return _Doubt(label, rest, _reading(rest), _reading(counted))


def _are_labels(doubts: list[_Doubt], from_one: bool) -> bool:
    """Of numbers that go up."""
    repeats = any(a.as_label.phase and a.as_label == b.as_label for a, b in pairwise(doubts))
    is_set_off = all(doubt.is_set_off for doubt in doubts)
    if from_one and is_set_off and (not repeats or len({d.as_label for d in doubts}) > 1):
        return True
    if repeats or not all(doubt.label.token.is_digits for doubt in doubts):
        return False
    # As counts, they would make most of the phases too big to play.
    telling = [doubt for doubt in doubts if doubt.label.token.number > 1 and doubt.as_label.phase]
    too_big = sum(not doubt.as_count.phase for doubt in telling)
    return (from_one or is_set_off or len(doubts) > MOST_GROUPS) and 2 * too_big > len(telling)


def _on_its_own(doubt: _Doubt, looks_numbered: bool) -> Reading:
    label, rest, as_label, as_count = doubt
    has_mark = label.style is not Style.BARE or (label.token.is_digits and rest[0].gap == "-")
    if doubt.may_be_range and (as_label.phase or as_count.phase):
        return _either(label)
    if as_label.phase and as_count.phase and as_label != as_count:
        says_count = not label.token.is_digits or rest[0].role == "sized"  # "2 pair"
        if label.style is Style.BARE and (says_count or not (looks_numbered or has_mark)):
            return as_count
        return _either(label)
    if as_count.phase:
        return as_count
    has_own_count = doubt.cannot_count and rest[0].role in ("number", "article")
    return as_label if has_mark or has_own_count else as_count


def _either(label: Label) -> Reading:
    return Reading(None, Message("typed-label-or-count", number=label.token.number))
