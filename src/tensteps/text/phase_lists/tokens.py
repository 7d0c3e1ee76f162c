"""Text as plain characters, and a line as words and marks with their meanings."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import Final, NamedTuple

from tensteps.text.phase_lists.vocabulary import Meaning, Role, Vocabulary

_MARKS_BY_ROLE: Final[dict[Role, str]] = {
    "and": "+&",
    "comma": ",",
    "slash": "/",
    "dash": "-→",
    "colon": ":=",
    "cell": "|\t",
    "semicolon": ";",
    "stop": ".!",
    "open": "([",
    "close": ")]",
    "hash": "#",
}
_MARKS: Final = {mark: Meaning(role) for role, marks in _MARKS_BY_ROLE.items() for mark in marks}
_UNKNOWN, _SYMBOL, _OR_MORE = Meaning("unknown"), Meaning("symbol"), Meaning("or_more")
_NUMBERS: Final = {
    f"{number:0{width}}": Meaning("number", number) for number in range(1000) for width in (1, 2)
}
_LOOK_ALIKES: Final = {"−": "-", "·": "-", "│": "|", "➕": "+", "“": '"', "”": '"'}  # noqa: RUF001

# Applied in order, before a line is cut up.
_MARKUP: Final = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"</t[dh]>|<br ?/?>", "\t"),
        (r"\[[ x]?\]|</?(?:[biup]|[ou]l|li|t[rdh]|table|thead|tbody|strong|em)>|\*\*|_", " "),
        (r"(?<![\w*])\*(?! )([^*]+)(?<! )\*(?!\w)", r"\1"),  # *emphasis*
        (r"(?<=\d) ?\*(?= ?\w)|(?<=\w) ?\* ?(?=\d)", " × "),
        (r'" ?, ?"', ";"),  # Quoted items may as well be phases as groups.
        (r"[-=]>|--+", " - "),
        (r'["*`]', " "),
    )
]
_MAY_BE_MARKUP: Final = re.compile(r'[<>\[*_"`]|--')
# A hyphen within a word is a gap, like a space. A repeated mark counts once.
_PIECE: Final = re.compile(r"((?<=\w)-(?=\w)| ?)(\d+|[^\W\d]+|([^\w ])\3*)")


class Token(NamedTuple):
    text: str
    gap: str
    """What comes before it: a space, a hyphen or nothing."""
    role: Role
    meaning: Meaning

    @property
    def number(self) -> int:
        return self.meaning.number

    @property
    def is_digits(self) -> bool:
        return self.text.isdigit()


def roles_of(tokens: Iterable[Token]) -> str:
    """The roles as text for patterns to match: "2 sets of 3" is "number noun of number "."""
    return "".join([token.role + " " for token in tokens])


def plain_text(text: str) -> str:
    """In lower case, with ASCII for its look-alikes, and without what cannot be seen."""
    plain = {ord(each): _plain_character(each) for each in set(text)}
    return text.translate(plain).lower()


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cf", "Me") or character in "\ufe0f'‘’":  # noqa: RUF001
        return ""
    if category == "Pd":
        return "-"
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Zs":
        return " "
    folded = unicodedata.normalize("NFKC", character)
    if not folded.isascii():
        return _LOOK_ALIKES.get(character, character)
    return f" {folded} " if category == "No" else folded  # "①2 sets" has no 12 in it.


def read_tokens(line: str, vocabulary: Vocabulary, most: int) -> list[Token] | None:
    """None if the line has more than `most` words and marks."""
    for markup, plain in _MARKUP if _MAY_BE_MARKUP.search(line) else ():
        line = markup.sub(plain, line)
    found = islice(_PIECE.finditer(line), most + 1)
    pieces = [(piece[1], piece[3] or piece[2]) for piece in found]
    if len(pieces) > most:
        return None
    words = [vocabulary.numbers.get(word, word) for _, word in pieces]
    tokens, at = [], 0
    while at < len(words):
        end, meaning = _longest_phrase(words, at, vocabulary)
        gap, text = pieces[at]
        if end > at + 1:
            text += "".join(map("".join, pieces[at + 1 : end]))
        elif text == "+" and not gap and _means_or_more(words, at, vocabulary):
            meaning = _OR_MORE
        tokens.append(Token(text, gap, meaning.role, meaning))
        at = end
    return tokens


def _longest_phrase(words: list[str], at: int, vocabulary: Vocabulary) -> tuple[int, Meaning]:
    """Where the phrase that begins at `at` ends, and what it means."""
    found = None
    phrase: tuple[str, ...] = ()
    for end in range(at, len(words)):
        phrase += (words[end],)
        if meaning := vocabulary.meanings.get(phrase):
            found = end + 1, meaning
        if phrase not in vocabulary.beginnings:
            break
    if found:
        return found
    word = words[at]
    if word in _NUMBERS:
        if at + 1 < len(words) and words[at + 1] in vocabulary.ordinal_endings:
            return at + 2, Meaning("ordinal", int(word))
        return at + 1, _NUMBERS[word]
    return at + 1, _MARKS.get(word, _UNKNOWN if word.isalnum() else _SYMBOL)


def _means_or_more(words: list[str], at: int, vocabulary: Vocabulary) -> bool:
    """Whether this plus is as in "run of 4+", with no group after it."""
    if not words[at - 1].isdigit():
        return False
    if at + 1 == len(words):
        return True
    following = _longest_phrase(words, at + 1, vocabulary)[1].role
    return following in ("and", "comma", "cell", "close", "cards")
