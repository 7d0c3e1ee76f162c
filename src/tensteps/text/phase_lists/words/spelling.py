"""The many ways to type a character, as one."""

import unicodedata
from functools import lru_cache
from typing import Final

_ACCENTS: Final = frozenset(map(chr, range(0x300, 0x370)))
_LOOK_ALIKES: Final = {
    **{"−": "-", "·": "-", "│": "|", "➕": "+"},  # noqa: RUF001
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("ºª˚", "°"),
    **dict.fromkeys("\ufe0f'‘’ʼ´", ""),  # noqa: RUF001
}


def plain_text(text: str) -> str:
    """In lower case, with ASCII for its look-alikes, and without what cannot be seen."""
    plain = {ord(each): _plain_character(each) for each in set(text)}
    return text.translate(plain).lower()


def without_accents(word: str) -> str:
    """The form in which a word is looked up: "fünf" is "funf", and "straße" is "strasse"."""
    return word if word.isascii() else "".join(map(_bare_letter, word))


def _plain_character(character: str) -> str:
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Me") or character in _ACCENTS:
        return ""
    if category == "Pd":
        return "-"
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Zs":
        return " "
    folded = unicodedata.normalize("NFKC", character)
    if not folded.isascii():
        return character
    return f" {folded} " if category == "No" else folded  # "①2 sets" has no 12 in it.


@lru_cache(maxsize=1024)
def _bare_letter(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter.casefold())
    bare = "".join(part for part in parts if part not in _ACCENTS)
    return unicodedata.normalize("NFC", bare)  # The marks of other scripts stay on their letters.
