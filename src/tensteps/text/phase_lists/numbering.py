"""Whether the 2 of "2 set of 3" or "2 - pairs" numbers its line or counts its groups."""

from itertools import pairwise
from typing import NamedTuple

from tensteps.game.errors import InvalidPhase
from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_GROUPS, Phase, checked_phase
from tensteps.text.phase_lists.entries import Entry
from tensteps.text.phase_lists.grammar import read_tokens_as_phase
from tensteps.text.phase_lists.rows import Label, LabelStyle
from tensteps.text.phase_lists.words.tokens import Token


class Parsed(NamedTuple):
    phase: Phase | None
    fault: Message | None = None
    is_grammatical: bool = True


class _LeadingNumber(NamedTuple):
    """An entry that begins with such a number, read in both ways."""

    label: Label
    rest: list[Token]
    as_label: Parsed
    as_count: Parsed

    @property
    def cannot_count(self) -> bool:
        """Whether the line reads only with the number as a label, as "3 1 set of 4" does."""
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
        """Whether a mark follows the number, which suggests a label, unlike "2 - 3 of a kind"."""
        if self.label.mark == "-":
            return self.rest[0].role != "number"
        return self.label.style is not LabelStyle.BARE


def read_entries(entries: list[Entry]) -> list[Parsed]:
    unsettled = {at: each for at, entry in enumerate(entries) if (each := _leading_number(entry))}
    numbers = [entry.row.number for entry in entries]
    steps = {b - a if a and b else 0 for a, b in pairwise(numbers)}
    from_one = numbers[:1] == [1] and steps <= {1}
    has_labels = any(each.cannot_count for each in unsettled.values())
    has_counts = any(each.as_count.phase and not each.as_label.phase for each in unsettled.values())
    goes_up = (from_one or min(steps, default=0) > 0) and not has_counts
    all_labels = (has_labels and steps == {1}) or (
        goes_up and _are_labels(list(unsettled.values()), from_one)
    )
    looks_numbered = has_labels or (from_one and goes_up)
    parsed = []
    for at, entry in enumerate(entries):
        if at not in unsettled:
            parsed.append(_parse(entry.tokens))
        elif all_labels:
            parsed.append(unsettled[at].as_label)
        else:
            parsed.append(_settle_alone(unsettled[at], looks_numbered))
    return parsed


def _parse(tokens: list[Token]) -> Parsed:
    if not tokens:
        return Parsed(None, Message("typed-label-alone"), False)
    try:
        phase = read_tokens_as_phase(tokens)
    except InvalidPhase as error:
        return Parsed(None, error.said, False)
    try:
        return Parsed(checked_phase(phase))
    except InvalidPhase as error:
        return Parsed(None, error.said)


def _leading_number(entry: Entry) -> _LeadingNumber | None:
    label, rest = entry.row.label, entry.tokens
    if not label or label.style in (LabelStyle.WORDED, LabelStyle.DOTTED) or not entry.row.tokens:
        return None
    if label.style is LabelStyle.BARE and rest[0].role == "open":
        counted = entry.whole
    elif not label.token.is_digits:
        counted = [label.token, *rest]  # The hyphen of "two-colour" sets off no label.
    else:
        counted = [label.token, rest[0]._replace(gap=" "), *rest[1:]]
    return _LeadingNumber(label, rest, _parse(rest), _parse(counted))


def _are_labels(unsettled: list[_LeadingNumber], from_one: bool) -> bool:
    """Whether leading numbers that go up are labels, and not counts."""
    repeats = any(a.as_label.phase and a.as_label == b.as_label for a, b in pairwise(unsettled))
    is_set_off = all(each.is_set_off for each in unsettled)
    if from_one and is_set_off and (not repeats or len({each.as_label for each in unsettled}) > 1):
        return True
    if repeats or not all(each.label.token.is_digits for each in unsettled):
        return False
    # As counts, they would make most of the phases too big to play.
    decisive = [each for each in unsettled if each.label.token.number > 1 and each.as_label.phase]
    too_big = sum(not each.as_count.phase for each in decisive)
    return (from_one or is_set_off or len(unsettled) > MOST_GROUPS) and 2 * too_big > len(decisive)


def _settle_alone(leading: _LeadingNumber, looks_numbered: bool) -> Parsed:
    label, rest, as_label, as_count = leading
    has_mark = label.style is not LabelStyle.BARE or (label.token.is_digits and rest[0].gap == "-")
    if leading.may_be_range and (as_label.phase or as_count.phase):
        return _label_or_count(label)
    if as_label.phase and as_count.phase and as_label != as_count:
        says_count = not label.token.is_digits or rest[0].role == "sized"  # "2 pair"
        if label.style is LabelStyle.BARE and (says_count or not (looks_numbered or has_mark)):
            return as_count
        return _label_or_count(label)
    if as_count.phase:
        return as_count
    has_own_count = leading.cannot_count and rest[0].role in ("number", "article")
    return as_label if has_mark or has_own_count else as_count


def _label_or_count(label: Label) -> Parsed:
    return Parsed(None, Message("typed-label-or-count", number=label.token.number))
