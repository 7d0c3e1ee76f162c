"""Lines gathered into entries, one for each phase."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from tensteps.text.phase_lists.rows import LabelStyle, Row
from tensteps.text.phase_lists.words.meanings import Meaning, Role
from tensteps.text.phase_lists.words.tokens import Token, roles_of

_NEW_LINE: Final = Token("\n", "", "cell", Meaning("cell"))
_PLUS: Final = Token("+", " ", "and", Meaning("and"))
_UNFINISHED: Final = ("and", "slash", "comma", "of")


@dataclass
class Entry:
    row: Row
    """Its first line."""
    more: list[Token] = field(default_factory=list)
    """What its other lines say."""
    ending: str = ""
    may_continue_above: bool = False
    """Whether the layout leaves open that it belongs to the entry above."""

    @property
    def tokens(self) -> list[Token]:
        """Without the label. After "2;", semicolons divide the cells of a table."""
        tokens = self.row.tokens + self.more
        if self.row.label and self.row.label.mark == ";":
            return [_NEW_LINE if token.role == "semicolon" else token for token in tokens]
        return tokens

    @property
    def whole(self) -> list[Token]:
        return self.row.whole + self.more

    @property
    def last_role(self) -> Role | None:
        tokens = self.more or self.row.tokens
        return tokens[-1].role if tokens else None


def gather_entries(rows: list[Row]) -> list[Entry]:
    entries = list(_join_under_labels(_join_wrapped_lines(rows)))
    margin = min((_indent(entry.row) for entry in entries[1:]), default=0)
    for above, entry in pairwise(entries):
        is_indented = _indent(entry.row) >= max(margin, _indent(above.row)) + 2
        if (is_indented and not entry.row.is_labelled) or _looks_like_a_continuation(
            above, entry, entries[-1]
        ):
            entry.may_continue_above = True
    return entries


def _join_wrapped_lines(rows: list[Row]) -> list[Entry]:
    """Joins the lines that break next to a "+", an "and" or an "of"."""
    entries: list[Entry] = []
    for row in rows:
        has_plus = row.bullet in ("+", "&") and row.bullet != rows[0].bullet
        goes_on = has_plus or (bool(row.whole) and row.whole[0].role in _UNFINISHED)
        if entries and not row.is_labelled and (goes_on or entries[-1].last_role in _UNFINISHED):
            entries[-1].more += [_PLUS] * has_plus + row.whole
            entries[-1].ending = row.ending
        elif row.whole:
            entries.append(Entry(row, ending=row.ending))
    return entries


def _join_under_labels(entries: list[Entry]) -> Iterator[Entry]:
    """Gives each label the unlabelled lines below it, where they are clearly its own."""
    heads = [at for at, entry in enumerate(entries) if entry.row.is_labelled]
    yield from entries[: heads[0]] if heads else entries
    has_joined = False
    for at, end in zip(heads, [*heads[1:], len(entries)], strict=False):
        head, below = entries[at], entries[at + 1 : end]
        step = _label_step(head.row, entries[end].row) if end < len(entries) else None
        yield head
        if below and _belong_to(head, below, step, has_joined):
            has_joined = True
            for entry in below:
                head.more += [_NEW_LINE, *entry.whole]
            continue
        for distance, entry in enumerate(below, 1):
            is_counted = step == len(below) + 1 or _label_step(head.row, entry.row) == distance
            entry.may_continue_above = not is_counted
            yield entry


def _label_step(row: Row, later: Row) -> int | None:
    return later.number - row.number if row.number and later.number else None


def _belong_to(head: Entry, below: list[Entry], step: int | None, has_joined: bool) -> bool:
    """`step` is how much higher the next label is. `has_joined`: an earlier label took lines."""
    if not head.tokens:
        return True
    if step not in (1, None):
        return False
    is_indented = all(_indent(entry.row) >= _indent(head.row) + 2 for entry in below)
    is_worded = head.row.label is not None and head.row.label.style is LabelStyle.WORDED
    return is_indented or has_joined or (step == 1 and (is_worded or head.ending == ","))


def _indent(row: Row) -> int:
    return 0 if "#" in row.margin else len(row.margin.expandtabs())


def _looks_like_a_continuation(above: Entry, entry: Entry, last: Entry) -> bool:
    """Whether a line looks like the second half of the one above."""
    if entry.row.label and entry.row.is_labelled:
        return entry.row.label.style is LabelStyle.CELL and entry.row.number == above.row.number
    lacks_bullet = bool(above.row.bullet) and not entry.row.bullet
    lacks_number = roles_of(above.whole[:3]) == "number number noun " and not entry.row.label
    return (
        lacks_number
        or (lacks_bullet and (entry is not last or entry.row.margin.isspace()))
        or (above.ending == "," and entry.ending != "," and entry is not last)
        or (above.last_role == "or_more" and entry.last_role != "or_more")
    )
