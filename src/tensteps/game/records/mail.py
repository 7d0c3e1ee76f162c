"""What the lines of a record may have been before mail wrapped, quoted and respaced them.

These are only guesses: a line's check value picks the right one, or refuses them all.
client/src/checker/record/mail.ts makes the same guesses in a browser.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import Final, NamedTuple

LONGEST_LINE: Final = 2000  # Characters, with all that mail has added.
MOST_GUESSES: Final = 1024
# Both are more than a real line can have. They bound the work that a made-up one can cause.
_MOST_GAPS: Final = 40
_MOST_CHECKS: Final = 7
# Guesses that a name imitates the start of the next line. Few, since each could fit by chance.
_MOST_UNLIKELY: Final = 32

NAMED_LINES: Final = ("seat ", "join ", "takeover ")  # How those that end in a name begin.

MARGIN: Final = r"[\s>|]*"
_BREAK: Final = rf"(?:[^\S\n]*\n{MARGIN})?"


def wrapped(words: str) -> str:
    """A pattern for these words, even if a line break has fallen inside one."""
    return rf"\s{MARGIN}".join(_BREAK.join(word) for word in words.split(" "))


_CHECK: Final = re.compile(rf"#(?:{_BREAK}[0-9a-f]){{4}}(?![0-9A-Za-z])")
_SECRET: Final = re.compile(rf"{wrapped('secret: ')}((?:{_BREAK}[0-9a-f]){{64}})")
_WHOLE_LINE: Final = re.compile(r"(.*)#([0-9a-f]{4})[^\S\n]*$", re.MULTILINE)
_NAMED: Final = re.compile("|".join(map(wrapped, NAMED_LINES)))
_AFTER_NAME: Final = re.compile(rf"{MARGIN}(?:seat|nonce|hand|join|takeover|stop|result:|[0-9]:)\s")
_GAP: Final = re.compile(rf"(\s*\n{MARGIN}|\s+)")


class Guess(NamedTuple):
    text: str
    check: str
    end: int


def secret_at(text: str, start: int) -> tuple[str, int] | None:
    """The secret's digits and where they end, if its line starts here. It has no check value."""
    found = _SECRET.match(text, start)
    return (_digits(found[1]), found.end()) if found else None


def has_check_value(text: str, start: int) -> bool:
    return bool(_CHECK.search(text, start))


def guesses_at(text: str, start: int) -> Iterator[Guess]:
    """What the line that starts here may have been, likeliest first."""
    ahead = text[start : start + LONGEST_LINE]
    if whole := _WHOLE_LINE.match(ahead):
        yield Guess(whole[1].rstrip(), whole[2], start + whole.end())
    has_name = bool(_NAMED.match(ahead))
    most = None
    for check in islice(_CHECK.finditer(ahead), _MOST_CHECKS):
        for spelling in islice(_spellings(ahead[: check.start()].rstrip(), has_name), most):
            yield Guess(spelling, _digits(check[0]), start + check.end())
        # Only a name can hold something that looks like a check value.
        if not has_name:
            return
        if _AFTER_NAME.match(ahead, check.end()):
            most = _MOST_UNLIKELY


def combinations(choices: Iterable[Sequence[str]]) -> Iterator[str]:
    """Texts made of one of each of the choices. Those with the most first choices come first."""
    texts = [(0, "")]
    for choice in choices:
        longer = (
            (others + (at > 0), text + each)
            for others, text in texts
            for at, each in enumerate(choice)
        )
        texts = sorted(longer, key=itemgetter(0))[:MOST_GUESSES]
    return (text for _, text in texts)


def _spellings(mailed: str, has_name: bool) -> Iterable[str]:
    fill = _gap_in_name if has_name else _gap
    if len(parts := _GAP.split(mailed)) > 2 * _MOST_GAPS + 1:
        return ()
    texts = combinations(fill(part) if index % 2 else [part] for index, part in enumerate(parts))
    if has_name:
        texts = (form for text in texts for form in _accent_forms(text))
    return dict.fromkeys(text.rstrip() for text in texts)


def _gap(gap: str) -> list[str]:
    return [" ", ""] if "\n" in gap else [" "]


def _gap_in_name(gap: str) -> list[str]:
    """A name may have spaces of any kind and number, and its own `>` just after a line break."""
    before, *margins = gap.split("\n")
    ends = [margin[-size:] for margin in margins[:2] for size in range(1, 9)]
    kept = [before, *(space + end for end in ends for space in (" ", before))]
    dropped = [" " * count for count in range(2, 6 if margins else 3)]
    return list(dict.fromkeys([*_gap(gap), *kept, before.replace("\xa0", " "), *dropped]))


def _accent_forms(text: str) -> tuple[str, ...]:
    return text, unicodedata.normalize("NFC", text), unicodedata.normalize("NFD", text)


def _digits(mailed: str) -> str:
    return re.sub("[^0-9a-f]", "", mailed)
