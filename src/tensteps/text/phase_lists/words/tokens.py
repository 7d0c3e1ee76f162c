"""A line as words and marks with their meanings."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Final, NamedTuple

from tensteps.text.phase_lists.words.languages import best_first, vocabularies
from tensteps.text.phase_lists.words.meanings import Meaning, Role
from tensteps.text.phase_lists.words.spelling import without_accents
from tensteps.text.phase_lists.words.vocabulary import Vocabulary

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
# Not a slash or a comma, after which the same may be said again in translation.
_BETWEEN_LANGUAGES: Final = frozenset("+&:.-|\t()")
_UNKNOWN, _SYMBOL, _OR_MORE = Meaning("unknown"), Meaning("symbol"), Meaning("or_more")
_NUMBERS: Final = {
    f"{number:0{width}}": Meaning("number", number) for number in range(1000) for width in (1, 2)
}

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
    language: str = ""
    """The tag of the vocabulary that it was looked up in."""
    is_in_doubt: bool = False
    """Whether the rest of the list suggests another meaning."""

    @property
    def number(self) -> int:
        return self.meaning.number

    @property
    def is_digits(self) -> bool:
        return self.text.isdigit()


class _Piece(NamedTuple):
    text: str
    gap: str
    word: str
    """As it is looked up: without accents, and in digits if it is a number."""
    vocabulary: Vocabulary


def roles_of(tokens: Iterable[Token]) -> str:
    """The roles as text for patterns to match: "2 sets of 3" is "number noun of number "."""
    return "".join([token.role + " " for token in tokens])


def as_unknown(token: Token) -> Token:
    """As a word of no vocabulary."""
    return Token(token.text, token.gap, _UNKNOWN.role, _UNKNOWN)


def read_tokens(line: str, most: int) -> list[Token] | None:
    """None if the line has more than `most` words and marks."""
    for markup, plain in _MARKUP if _MAY_BE_MARKUP.search(line) else ():
        line = markup.sub(plain, line)
    found = list(islice(_PIECE.finditer(line), most + 1))
    if len(found) > most:
        return None
    pieces = list(_pieces(found))
    if len(pieces) > most:
        return None
    tokens, at = [], 0
    while at < len(pieces):
        end, meaning = _longest_phrase(pieces, at)
        text, gap, _, vocabulary = pieces[at]
        if end > at + 1:
            text += "".join([piece.gap + piece.text for piece in pieces[at + 1 : end]])
        elif text == "+" and not gap and _means_or_more(pieces, at):
            meaning = _OR_MORE
        tokens.append(Token(text, gap, meaning.role, meaning, vocabulary.tag))
        at = end
    return tokens


def _pieces(found: list[re.Match[str]]) -> Iterator[_Piece]:
    """With each compound in its parts: "viererfolge" is "vier", "er" and "folge"."""
    words = [without_accents(each[3] or each[2]) for each in found]
    for each, word, vocabulary in zip(found, words, _vocabulary_of_each(words), strict=True):
        gap, numbers = each[1], vocabulary.numbers
        if word not in vocabulary.compounds:
            yield _Piece(each[3] or each[2], gap, numbers.get(word, word), vocabulary)
            continue
        for part in vocabulary.compounds[word]:
            yield _Piece(part, gap, numbers.get(part, part), vocabulary)
            gap = ""


def _vocabulary_of_each(words: list[str]) -> list[Vocabulary]:
    """That of the line, but for a part that another knows better, as in "Round 1: 2 tríos"."""
    ranked = best_first(words, vocabularies())
    if all(word in ranked[0].words for word in words if word.isalpha()):
        return [ranked[0]] * len(words)
    parts = (list(part) for _, part in groupby(words, _BETWEEN_LANGUAGES.__contains__))
    return [each for part in parts for each in best_first(part, ranked)[:1] * len(part)]


def _longest_phrase(pieces: list[_Piece], at: int) -> tuple[int, Meaning]:
    """Where the phrase that begins at `at` ends, and what it means."""
    _, _, word, vocabulary = pieces[at]
    found = None
    phrase: tuple[str, ...] = ()
    for end in range(at, len(pieces)):
        phrase += (pieces[end].word,)
        if meaning := vocabulary.meanings.get(phrase):
            found = end + 1, meaning
        if phrase not in vocabulary.beginnings:
            break
    if found:
        return found
    if word in _NUMBERS:
        if ending := _ordinal_ending(pieces, at):
            return at + 1 + ending, Meaning("ordinal", int(word))
        return at + 1, _NUMBERS[word]
    return at + 1, _MARKS.get(word, _UNKNOWN if word.isalnum() else _SYMBOL)


def _ordinal_ending(pieces: list[_Piece], at: int) -> int:
    """How many pieces after the number at `at` make an ordinal of it, as in "1st" and "1.°"."""
    after = tuple([piece.word for piece in pieces[at + 1 : at + 3]])
    vocabulary = pieces[at].vocabulary
    if len(after) == 2 and after in vocabulary.ordinal_endings:
        return 2
    if after[:1] not in vocabulary.ordinal_endings:
        return 0
    if after[0] == ".":
        return int(_stop_makes_an_ordinal(pieces[at : at + 5]))
    is_a_word = len(after[0]) == 1 or after[:1] in vocabulary.meanings  # "1 o 2" is no "1o 2".
    return int(not (pieces[at + 1].gap and is_a_word))


def _stop_makes_an_ordinal(pieces: list[_Piece]) -> bool:
    """As in "1. Phase 2 Drillinge". In "2. Phase 2 Drilling" and "1. Phase 11:" it does not."""
    number, _, noun, following, mark = [piece.word for piece in pieces] + [""] * (5 - len(pieces))
    has_own_number = following == number or (following.isdigit() and not mark.isalnum())
    return pieces[0].vocabulary.meanings.get((noun,)) == Meaning("label") and not has_own_number


def _means_or_more(pieces: list[_Piece], at: int) -> bool:
    """Whether this plus is as in "run of 4+", with no group after it."""
    if not pieces[at - 1].word.isdigit():
        return False
    if at + 1 == len(pieces):
        return True
    following = _longest_phrase(pieces, at + 1)[1].role
    return following in ("and", "comma", "cell", "close", "cards")
