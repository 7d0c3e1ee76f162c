"""The lines of a record, and the check value that ties each to all of those before it.

Replaying notices only what breaks the rules. The check values also notice a changed name, or a
legal move that was never made. Anyone can compute them, so they show damage, not forgery.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Final

from tensteps.game.records.damage import cause_of_damage
from tensteps.game.records.decoding import decoded
from tensteps.game.records.mail import MARGIN, guesses_at, has_check_value, secret_at, wrapped
from tensteps.game.records.versions import LATEST_VERSION

LARGEST_RECORD: Final = 16_000_000  # Bytes.
TITLE: Final = "Ten Steps record, version "
SECRET: Final = "secret: "

_CHECK_COLUMN: Final = 54
# What could break a line, reorder it or command a terminal.
_CONTROLS: Final = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARGIN: Final = re.compile(MARGIN)
_VERSIONED: Final = f"{wrapped(TITLE)}([1-9][0-9]{{0,8}})"
# A greeting may mention the title, so it counts only on a line of its own, or before the table.
_TITLED: Final = re.compile(
    rf"^[ \t\xa0>|]*{_VERSIONED}[^\S\n]*$|{_VERSIONED}(?={MARGIN}{wrapped('table:')})",
    re.MULTILINE,
)
_ONE_MORE_LINE: Final = re.compile(r".*  #[0-9a-f]{4}[^\S\n]*$", re.MULTILINE)
_CHECKED: Final = re.compile(r"#[0-9a-f]{4}[^\S\n]*$", re.MULTILINE)


class BadRecord(ValueError):
    """A file that is not a whole and unaltered record. `line` counts as an editor does."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line


class _Chain:
    """The running hash of the lines so far, which gives each line its check value."""

    def __init__(self) -> None:
        self._hash = sha256()

    def add(self, text: str) -> str:
        self._hash.update(f"{text}\n".encode())
        return self._hash.hexdigest()[:4]

    def fits(self, text: str, check: str) -> bool:
        longer = self._hash.copy()
        longer.update(f"{text}\n".encode())
        return longer.hexdigest()[:4] == check


def with_check_values(lines: Iterable[str], version: int = 1) -> str:
    """The text of a record: its title, then these lines with their check values."""
    chain, written = _Chain(), []
    for line in (f"{TITLE}{version}", *lines):
        if text := _CONTROLS.sub("\ufffd", line).strip():
            check = chain.add(text)
            if not text.startswith((TITLE, SECRET)):
                text = f"{text:{_CHECK_COLUMN}}  #{check}"
        written.append(f"{text}\n")
    return "".join(written)


class Lines:
    """The lines of the record in a file, each without its check value, and only if that is right.

    What comes before the title or after the end, such as a greeting or a fence, is passed over.
    """

    def __init__(self, file: bytes) -> None:
        if len(file) > LARGEST_RECORD:
            raise BadRecord(f"a record has at most {LARGEST_RECORD:,} bytes, and this has more")
        self._text, self._encoding_is_guessed = decoded(file)
        self._chain = _Chain()
        self._start = self._end = 0  # Of the line that was last taken.
        self._next: tuple[str, int] | None = None
        self.version = self._read_title()

    @property
    def position(self) -> int:
        """Of the line that was last taken, for a fault in it that only later lines show."""
        return self._start

    def fault(self, cause: str, position: int | None = None) -> BadRecord:
        at = self._start if position is None else position
        return BadRecord(cause, self._text.count("\n", 0, at) + 1)

    def require_version_2(self, what: str) -> None:
        if self.version < 2:
            raise self.fault(f"a record of version 1 cannot have {what}")

    def comes(self, start: str) -> bool:
        return self._peek()[0].startswith(start)

    def take(self) -> str:
        line, end = self._peek()
        self._start, self._end, self._next = self._next_start(), end, None
        self._chain.add(line)
        return line

    def match(self, pattern: str, what: str) -> tuple[str, ...]:
        if not (found := re.fullmatch(pattern, self.take())):
            raise self.fault(f"expected {what}")
        return found.groups()

    def expect(self, lines: Iterable[str], source: str) -> None:
        for line in lines:
            if self.take() != line:
                raise self.fault(f"by {source}, this line should be “{line}”")

    def close(self) -> None:
        """Refuses what a person might take for part of the record that was checked."""
        if second := _TITLED.search(self._text, self._end):
            raise self.fault("a second record begins here: check one at a time", second.start())
        if _ONE_MORE_LINE.match(self._text, start := self._next_start()):
            raise self.fault("this line was added after the end of the record", start)

    def _next_start(self) -> int:
        margin = _MARGIN.match(self._text, self._end)
        return margin.end() if margin else self._end

    def _peek(self) -> tuple[str, int]:
        self._next = self._next or self._line_at(self._next_start())
        return self._next

    def _line_at(self, start: int) -> tuple[str, int]:
        """The line as it was written, and where it ends."""
        if start == len(self._text):
            raise self.fault("the record was cut short after this line")
        # The secret's line is bare for other programs to find. The commitment checks it.
        if secret := secret_at(self._text, start):
            return f"{SECRET}{secret[0]}", secret[1]
        refused = []
        for guess in guesses_at(self._text, start):
            if not _CONTROLS.search(guess.text) and self._chain.fits(guess.text, guess.check):
                return guess.text, guess.end
            refused.append(guess)
        if not has_check_value(self._text, start):
            raise self.fault("the record was cut short, or altered, in this line", start)
        cause = cause_of_damage(refused, self._chain.fits, self._encoding_is_guessed)
        raise self.fault(cause, start)

    def _read_title(self) -> int:
        if not self._text.strip():
            raise self.fault("the file is empty, so it is not a record, or it was cut short")
        if not (found := _TITLED.search(self._text)):
            raise self.fault(f"this is not a record, which begins “{TITLE}1”")
        while (later := _TITLED.search(self._text, found.end())) and _is_a_greeting(
            self._text[found.end() : later.start()]
        ):
            found = later
        self._start, self._end = found.span()
        above = self._text[: self._start].rstrip()
        if _ONE_MORE_LINE.match(above, start := above.rfind("\n") + 1):
            raise self.fault("this line was added or moved above the record’s title", start)
        if (version := int(found[1] or found[2])) > LATEST_VERSION:
            raise self.fault(
                f"this record is of version {version}, and this release reads up to version "
                f"{LATEST_VERSION}: upgrade Ten Steps"
            )
        self._chain.add(f"{TITLE}{version}")
        return version


def _is_a_greeting(between_titles: str) -> bool:
    """If so, the first title is only the heading of a letter."""
    return between_titles.count("\n") > 1 and not _CHECKED.search(between_titles)
