"""A typed list as phases, or as faults on its lines."""

from typing import NamedTuple

from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_CARDS, Phase
from tensteps.game.rules import MOST_PHASES
from tensteps.text.phase_lists.entries import Entry, gather_entries
from tensteps.text.phase_lists.needs import cards_in, same_needs
from tensteps.text.phase_lists.numbering import Parsed, read_entries
from tensteps.text.phase_lists.rows import ListTooLong, Row, read_rows
from tensteps.text.phase_lists.sets_or_runs import with_doubts
from tensteps.text.phase_lists.titles import begins_with_hash, cannot_be_a_phase, without_titles


class Line(NamedTuple):
    """A line on which a phase should begin: the phase, or else what is wrong with it."""

    number: int
    phase: Phase | None
    fault: Message | None = None


def read_phase_list(text: str) -> list[Line]:
    """A line for each phase. An empty list is a fault on line 1."""
    rows: list[Row] = []
    excess = None
    try:
        rows.extend(read_rows(text))
    except ListTooLong as error:
        excess = Line(error.line, None, error.said)
    entries = gather_entries(with_doubts(list(without_titles(rows))))
    lines = _lines(entries[:MOST_PHASES])
    if len(entries) > MOST_PHASES:
        extra = entries[MOST_PHASES].row.line
        excess = Line(extra, None, Message("typed-too-many-phases", most=MOST_PHASES))
    if excess:
        return [*lines, excess]
    if not lines and any(map(begins_with_hash, rows)):
        return [Line(1, None, Message("typed-only-comments"))]
    return lines or [Line(1, None, Message("typed-empty"))]


def _lines(entries: list[Entry]) -> list[Line]:
    lines: list[Line] = []
    all_have_hashes = all(begins_with_hash(entry.row) for entry in entries)
    has_labels = any(entry.row.is_labelled for entry in entries)
    parsed = read_entries(entries)
    in_paragraphs = _may_be_in_paragraphs(entries, parsed)
    for entry, (phase, fault, _) in zip(entries, parsed, strict=True):
        above = lines[-1].phase if lines else None
        if begins_with_hash(entry.row) and not all_have_hashes:
            fault = Message("typed-comment-or-phase")
        elif phase and above and entry.may_continue_above and _may_belong(phase, above):
            fault = Message("typed-new-or-continued")
        elif in_paragraphs and lines and not entry.row.after_gap:
            fault = Message("typed-new-or-same-paragraph")
        elif fault and not entry.row.label and (has_labels or _may_be_a_note(entry)):
            fault = Message("typed-may-be-a-note", fault=fault)
        lines.append(Line(entry.row.line, None if fault else phase, fault))
    return lines


def _may_be_in_paragraphs(entries: list[Entry], parsed: list[Parsed]) -> bool:
    """Whether blank lines may be what divides the phases, with a line for each group."""
    cards: list[int] = []
    for entry, (phase, _, _) in zip(entries, parsed, strict=True):
        if not phase or entry.row.is_labelled:
            return False
        if entry.row.after_gap or not cards:
            cards.append(0)
        cards[-1] += cards_in(phase)
    return len(cards) > 1 and max(cards) <= MOST_CARDS


def _may_be_a_note(entry: Entry) -> bool:
    return cannot_be_a_phase(entry.tokens, {token.language for token in entry.tokens})


def _may_belong(phase: Phase, above: Phase) -> bool:
    """Whether it could be more groups of the phase above, or a description of it."""
    return cards_in(above + phase) <= MOST_CARDS or same_needs(phase, above)
