"""What a language must say about its words for lists in it to be read."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Literal, NamedTuple

from tensteps.game.messages.message import Message

Role = Literal[
    # The words of a group.
    "number",
    "noun",  # set, runs, group
    "sized",  # a noun that implies its size: pair
    "quality",  # same colour, in a row
    "any_colour",
    "any",
    "cards",
    "times",
    "of",
    "article",
    "each",
    "or_more",
    "filler",
    # Between groups, and in remarks on them.
    "and",
    "comma",
    "slash",
    "dash",
    "colon",
    "cell",
    "semicolon",
    "stop",
    "open",
    "close",
    "total",
    "example",
    # Around the phases.
    "label",  # phase, round
    "ordinal",
    "hash",
    "phases",
    "title",  # rules, edition
    # Never part of a phase.
    "unplayable",  # red, wilds
    "unknown",
    "symbol",
]


class Meaning(NamedTuple):
    role: Role
    number: int = 0
    kinds: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()
    plural: bool = False
    advice: Message | None = None  # What to say if the phrase is refused.


class Vocabulary:
    """Phrases are patterns: "of a|1? kind" stands for "of a kind", "of 1 kind" and "of kind".

    A number in a pattern also matches its word. Of phrases that begin alike, the longest wins.
    """

    def __init__(
        self, numbers: str, ordinal_endings: str, game_name: str, phrases: Mapping[Meaning, str]
    ) -> None:
        self.numbers = {word: str(at) for at, word in enumerate(numbers.split(), 1)}
        self.ordinal_endings = frozenset(ordinal_endings.split())
        self.game_name = game_name
        self.meanings = {
            phrase: meaning
            for meaning, patterns in phrases.items()
            for pattern in patterns.split(",")
            for phrase in _expand(pattern)
        }
        self.beginnings = {phrase[:end] for phrase in self.meanings for end in range(len(phrase))}
        words = {word for phrase, means in self.meanings.items() if means.kinds for word in phrase}
        long_words = (word for word in (*words, *self.numbers) if len(word) > 2)
        self._typos = {typo for word in long_words for typo in _with_a_letter_less(word)}

    def may_be_typo(self, word: str) -> bool:
        """Whether a number or a word for a group is a slip away: "rnu" and "run" share "ru"."""
        return len(word) < 15 and not self._typos.isdisjoint(_with_a_letter_less(word))


def _expand(pattern: str) -> Iterator[tuple[str, ...]]:
    places = (place.replace("?", "|").split("|") for place in pattern.split())
    return (tuple(filter(None, words)) for words in product(*places))


def _with_a_letter_less(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]
