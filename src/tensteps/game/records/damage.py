"""Why a line fails its check value. client/src/checker/record/damage.ts says the same."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from tensteps.game.records.mail import NAMED_LINES, Guess, combinations

_ALTERED: Final = "this line was altered, or lines before it were removed or moved"
_ASK: Final = "Ask for the record as an attached file"

_STYLES: Final = (("'", "’", "\u2018"), ('"', "“", "”"), ("--", "-", "–", "—"), ("...", "…"))
_STYLED: Final = re.compile(r"""(--|\.\.\.|['’\u2018"“”–—…-])""")
# What stands for a lost letter; UTF-8 that was read as a Western encoding; an HTML entity.
_GARBLED: Final = re.compile(r"[?\ufffd\0-\x1f\x7f-\x9f]|[Â-ô√][\x80-¿Œ-ƒˆ\u02dc–-™]|&#?\w+;|:$")
_GARBLED_SPACES: Final = re.compile(r"[?\ufffdÂ ]+")
# Soft hyphens, zero-width spaces and marks of direction.
_INVISIBLE: Final = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")
_QUOTED_PRINTABLE: Final = re.compile(r"=(?:[0-9A-F]{2}| |$)")
_GUESSES_TRIED: Final = 16
_LONGEST_TRIED: Final = 100  # Characters. No line is written longer.


def cause_of_damage(
    guesses: Sequence[Guess], fits: Callable[[str, str], bool], encoding_is_guessed: bool
) -> str:
    """`fits` tests a text against a check value, and so confirms a guess at the damage."""
    tried = [guess for guess in guesses[:_GUESSES_TRIED] if len(guess.text) <= _LONGEST_TRIED]
    line = guesses[0].text if guesses else ""
    has_name = line.startswith(NAMED_LINES)
    if any(fits(text, guess.check) for guess in tried for text in _restyled(guess.text)):
        return (
            "a mail program or an editor restyled the punctuation here, such as straight quotes "
            f"to curly quotes. {_ASK}"
        )
    if _QUOTED_PRINTABLE.search(line) and (not has_name or re.search("=[89A-F].=", line)):
        return "this is a mail’s raw source, in the quoted-printable encoding. Copy the mail’s text"
    if (_INVISIBLE.search(line) and not has_name) or any(
        fits(_INVISIBLE.sub("", guess.text).strip(), guess.check) for guess in tried
    ):
        return f"a mail program or an editor put invisible characters here. {_ASK}"
    lost_letters = _GARBLED.search(line) or (encoding_is_guessed and not line.isascii())
    if (has_name and lost_letters) or any(
        fits(_GARBLED_SPACES.sub(" ", guess.text).rstrip(), guess.check) for guess in tried
    ):
        return f"characters here seem to have been lost to an encoding other than UTF-8. {_ASK}"
    if has_name:
        return f"{_ALTERED}. If the name had accents or emoji, an encoding may have dropped them"
    return _ALTERED


def _restyled(text: str) -> Iterator[str]:
    return combinations(
        next((style for style in _STYLES if part in style), [part]) for part in _STYLED.split(text)
    )
