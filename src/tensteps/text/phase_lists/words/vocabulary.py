"""A language's `phase-words.toml`, checked and made ready for looking words up."""

import tomllib
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import Final

import msgspec

from tensteps.text.phase_lists.words.meanings import MEANINGS, SIZES, Meaning
from tensteps.text.phase_lists.words.spelling import plain_text, without_accents

FILE_NAME: Final = "phase-words.toml"
_LONGEST_TYPO: Final = 24
_SHORTEST_STEM: Final = 5

Phrase = tuple[str, ...]


class InvalidVocabulary(ValueError):
    pass


class _File(msgspec.Struct, rename="kebab", forbid_unknown_fields=True):
    """The English one explains each key."""

    numbers: list[str]
    phrases: dict[str, list[str]]
    ordinals: list[str] = []
    ordinal_endings: list[str] = []
    game_names: list[str] = []
    false_friends: list[str] = []
    compounds: list[str] = []
    respellings: dict[str, str] = {}
    lists: dict[str, str] = {}


class Vocabulary:
    """Its words are all as `without_accents` gives them."""

    def __init__(self, tag: str, file: _File) -> None:
        self.tag: Final = tag
        self._file: Final = file
        self.numbers: Final = {
            word: str(number)
            for number, pattern in enumerate(file.numbers, 1)
            for phrase in self._expand([pattern])
            for word in phrase
        }
        self.ordinal_endings: Final = frozenset(self._expand(file.ordinal_endings))
        self.game_names: Final = frozenset(self._expand(file.game_names))
        self.false_friends: Final = {word for (word,) in self._expand(file.false_friends)}
        self.meanings: Final = self._meanings()
        self.refused: Final = {
            each[0] for each, means in self.meanings.items() if means.advice and len(each) == 1
        }
        self.beginnings: Final = {each[:end] for each in self.meanings for end in range(len(each))}
        simple = {word for phrase in self.meanings for word in phrase}.union(self.numbers)
        self.compounds: Final = self._compounds(simple)
        self.words: Final = simple.union(self.compounds, *self.ordinal_endings)

        of_groups = {word for each, means in self.meanings.items() if means.kinds for word in each}
        long_words = (word for word in (*of_groups, *self.numbers) if len(word) > 2)
        self._typos: Final = {typo for word in long_words for typo in _with_a_letter_less(word)}
        self._heads: Final = _stems("".join(parts[:2]) for parts in self.compounds.values())
        self._tails: Final = _stems(parts[-1] for parts in self.compounds.values())

    def may_be_typo(self, word: str) -> bool:
        """Whether a number or a word for a group is a slip away: "rnu" and "run" share "ru".

        Half of a compound will do, as in "siebenerfloge".
        """
        if word.startswith(self._heads) or word.endswith(self._tails):
            return True
        return len(word) <= _LONGEST_TYPO and not self._typos.isdisjoint(_with_a_letter_less(word))

    def _meanings(self) -> dict[Phrase, Meaning]:
        ordinals = [(f"ordinal-{at}", [each]) for at, each in enumerate(self._file.ordinals, 1)]
        keys: dict[Phrase, str] = {}
        meanings = {}
        for key, patterns in [*self._file.phrases.items(), *ordinals]:
            if key not in MEANINGS:
                raise InvalidVocabulary(f"there is no key `{key}` in [phrases]")
            for phrase, meaning in self._phrases(patterns, MEANINGS[key]):
                if keys.setdefault(phrase, key) != key:
                    said = " ".join(phrase)
                    raise InvalidVocabulary(f"“{said}” is under both `{keys[phrase]}` and `{key}`")
                meanings[phrase] = meaning
        return meanings

    def _phrases(self, patterns: list[str], meaning: Meaning) -> Iterator[tuple[Phrase, Meaning]]:
        """A phrase that has a size in the place of {n} carries it in its meaning."""
        for phrase in self._expand(patterns):
            if not phrase:
                raise InvalidVocabulary(f"one of {patterns} stands for no words at all")
            if "{n}" not in phrase:
                yield tuple(self.numbers.get(word, word) for word in phrase), meaning
                continue
            for size in SIZES:
                words = tuple(str(size) if word == "{n}" else word for word in phrase)
                yield words, meaning._replace(number=size)

    def _compounds(self, words: set[str]) -> dict[str, Phrase]:
        compounds = {"".join(parts): parts for parts in self._expand(self._file.compounds)}
        if unknown := set().union(*compounds.values()) - words:
            raise InvalidVocabulary(f"“{min(unknown)}” is in `compounds`, but has no meaning")
        return {whole: parts for whole, parts in compounds.items() if whole not in words}

    def _expand(self, patterns: list[str]) -> Iterator[Phrase]:
        for pattern in patterns:
            try:
                whole = pattern.format(n="{n}", **self._file.lists)
            except (KeyError, IndexError, ValueError):
                raise InvalidVocabulary(f"“{pattern}” names something not in [lists]") from None
            for words in product(*map(self._spellings, plain_text(whole).split())):
                yield tuple(filter(None, words))

    def _spellings(self, place: str) -> list[str]:
        respelled = place.translate(str.maketrans(self._file.respellings))
        words = f"{place}|{respelled}".replace("?", "|").split("|")
        for word in words:
            if len(word) > 1 and not (word.isalpha() or word.isdigit() or word == "{n}"):
                raise InvalidVocabulary(f"“{word}” needs spaces between its letters and its signs")
        return list(dict.fromkeys(map(without_accents, words)))


def read_vocabulary(folder: Path) -> Vocabulary:
    """Raises `InvalidVocabulary`, which names the file and what is wrong in it."""
    path = folder / FILE_NAME
    try:
        file = msgspec.convert(tomllib.loads(path.read_text("utf-8")), _File)
        return Vocabulary(folder.name, file)
    except (ValueError, msgspec.ValidationError) as error:
        raise InvalidVocabulary(f"{path}: {error}") from None


def _stems(words: Iterable[str]) -> tuple[str, ...]:
    return tuple({word for word in words if len(word) >= _SHORTEST_STEM})


def _with_a_letter_less(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]
