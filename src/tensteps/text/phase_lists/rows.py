"""A line in its parts: a bullet, a label such as "Phase 3:", and what it says."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Final, NamedTuple

from tensteps.game.errors import GameError
from tensteps.game.messages.message import Message
from tensteps.text.phase_lists.words.spelling import plain_text
from tensteps.text.phase_lists.words.tokens import Token, read_tokens, roles_of

MOST_ROWS: Final = 100
MOST_TOKENS: Final = 800


class LabelStyle(Enum):
    """How a label is written. The number of the last three may be a count instead."""

    WORDED = auto()  # Phase 2, 2nd, #2
    DOTTED = auto()  # 2.  2)  2:  b.
    CELL = auto()  # 2 |  2,  2;
    DASHED = auto()  # 2 -  (2)
    BARE = auto()  # 2


# Patterns of roles, tried in order.
_AFTER_LABEL: Final = "((stop|close|colon|dash|comma|semicolon|cell) )*"
_LABELS: Final = [
    (re.compile(pattern + _AFTER_LABEL), style)
    for pattern, style in (
        (
            "((open )?number ((stop|close|colon|dash|comma|semicolon|cell) )*)?"
            "(open )?label (label )?(stop )?(hash )?(number|letter|ordinal) ",
            LabelStyle.WORDED,
        ),
        ("number stop label (?=colon|$)", LabelStyle.WORDED),  # 1. Phase:
        ("(open )?(ordinal (label )?|hash number )", LabelStyle.WORDED),
        ("number (stop |close |colon |$)|(open )?letter (stop|close) ", LabelStyle.DOTTED),
        ("number (cell|comma|semicolon) ", LabelStyle.CELL),
        ("number dash |open number (stop )?close ", LabelStyle.DASHED),
        ("number ", LabelStyle.BARE),
    )
]
_ROMAN: Final = "ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_LETTERS: Final = frozenset([*"abcdefghijklmnopqrst", *_ROMAN.split()])
_MARGIN: Final = re.compile(r"(?:\[[ x]?\]|[^\w(\[#<]|#(?!\d)|<li>|o(?=\s)|[(\[](?!\s*\w))*")
_DECORATION: Final = re.compile(r'["_`]|\*\*|\*$')
_WORD: Final = re.compile(r"[^\W_]")
_FENCE: Final = re.compile(r"\s*(?:```|~~~)\w*\s*")
_AT_THE_END: Final = frozenset(".!,;|\t:=-")


class Label(NamedTuple):
    style: LabelStyle
    token: Token
    """Its number or letter."""
    mark: str
    """What sets it off from the phase."""


class Row(NamedTuple):
    line: int
    margin: str
    """The indent, bullet or `#` that it begins with."""
    label: Label | None
    tokens: list[Token]
    """What follows the label."""
    whole: list[Token]
    ending: str
    """The punctuation that it ends with, which is not among the tokens."""
    after_gap: bool
    """Whether the line above is blank or a rule."""

    @property
    def is_labelled(self) -> bool:
        return self.label is not None and self.label.style is not LabelStyle.BARE

    @property
    def number(self) -> int | None:
        return (self.label and self.label.token.number) or None

    @property
    def bullet(self) -> str:
        return self.margin.strip(" \t|>")


class _LabelledTokens(NamedTuple):
    tokens: list[Token]
    label: Label | None
    label_end: int


class ListTooLong(GameError):
    """The line at which a list passes a limit."""

    def __init__(self, line: int) -> None:
        super().__init__(Message("typed-too-long", lines=MOST_ROWS, words=MOST_TOKENS))
        self.line = line


def read_rows(text: str) -> Iterator[Row]:
    """A row for each line with words, up to the limits. "1. run of 4 2. run of 5" makes two."""
    after_gap, rows_left, tokens_left = False, MOST_ROWS, MOST_TOKENS
    for number, line in enumerate(plain_text(text).splitlines(), 1):
        if line.strip() not in ("+", "&") and (not _WORD.search(line) or _FENCE.fullmatch(line)):
            after_gap = True
            continue
        start = margin.end() if (margin := _MARGIN.match(line)) else 0
        tokens = read_tokens(line[start:], tokens_left)
        if tokens is None:
            raise ListTooLong(number)
        tokens_left -= len(tokens)
        for part in _cut_at_labels(_labelled(tokens)):
            if not rows_left:
                raise ListTooLong(number)
            rows_left -= 1
            yield _row(number, _DECORATION.sub("", line[:start]), part, after_gap)
        after_gap = False


def _row(number: int, margin: str, part: _LabelledTokens, after_gap: bool) -> Row:
    tokens, label, start = part
    end = len(tokens)
    while end and tokens[end - 1].text in _AT_THE_END:
        end -= 1
    ending = tokens[end].text if end < len(tokens) else ""
    return Row(number, margin, label, tokens[start:end], tokens[:end], ending, after_gap)


def _labelled(tokens: list[Token]) -> _LabelledTokens:
    ahead = tokens[:12]
    roles = "".join(["letter " if token.text in _LETTERS else token.role + " " for token in ahead])
    for pattern, style in _LABELS:
        if found := pattern.match(roles):
            taken = found[0].split()
            at = max(at for at, role in enumerate(taken) if role in ("number", "ordinal", "letter"))
            mark = ahead[at + 1].text if at + 1 < len(taken) else ""
            return _LabelledTokens(tokens, Label(style, ahead[at], mark), len(taken))
    return _LabelledTokens(tokens, None, 0)


def _cut_at_labels(line: _LabelledTokens) -> Iterator[_LabelledTokens]:
    """Cuts before each label that is written like the first one, and has the next number."""
    tokens, label, width = line
    start = 0
    if label and label.style in (LabelStyle.WORDED, LabelStyle.DOTTED) and tokens[0].role != "open":
        place, wanted = tokens.index(label.token), label.token.number + 1
        for at in range(width + 1, len(tokens) - width):
            if (
                tokens[at + place].number == wanted
                and roles_of(tokens[at : at + width]) == roles_of(tokens[:width])
                and not _may_take_a_number(tokens[max(at - 2, 0) : at])
            ):
                yield _labelled(tokens[start:at])
                start, wanted = at, wanted + 1
    yield _labelled(tokens[start:]) if start else line


def _may_take_a_number(before: list[Token]) -> bool:
    """As "run" and "run of" do. A "4-card run" has its size already."""
    return before[-1].role in ("of", "open", "noun", "times") and roles_of(before) != "cards noun "
