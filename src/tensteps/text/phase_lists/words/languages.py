"""The languages that lists are read in, and how to tell which of them some words are in."""

import unicodedata
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Final

from tensteps.game.messages.message import Message, say_list
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tensteps.text.phase_lists.words.spelling import without_accents
from tensteps.text.phase_lists.words.vocabulary import FILE_NAME, Vocabulary, read_vocabulary

_OTHER_LANGUAGES: Final = Path(__file__).with_name("other-languages.txt")
# So many short words are a slip away from one of some language that it would show nothing.
_SHORTEST_TYPO_OF_ANY_LANGUAGE: Final = 8


@cache
def vocabularies() -> tuple[Vocabulary, ...]:
    """English comes first, and so reads what several languages could."""
    languages = sorted(LANGUAGES.values(), key=lambda each: (each is not ENGLISH, each.tag))
    folders = (language.folder for language in languages)
    return tuple(read_vocabulary(folder) for folder in folders if (folder / FILE_NAME).exists())


def say_languages() -> Message:
    return say_list(Message("typed-language", tag=each.tag) for each in vocabularies())


def best_first(words: Sequence[str], among: Sequence[Vocabulary]) -> list[Vocabulary]:
    """By how many of the words each has. The first wins a tie, and then one that refuses none.

    So "2 póker" is Spanish, though German has the word too, as one that is unclear.
    """
    different = {word for word in words if word.isalpha()}

    def shortfall(each: Vocabulary) -> tuple[int, bool]:
        refuses = each is not among[0] and not different.isdisjoint(each.refused)
        return len(different - each.words), refuses

    return sorted(among, key=shortfall)


def is_of_another_language(word: str) -> bool:
    """Whether an unknown word is clearly of a language that is not read."""
    return without_accents(word) in _words_of_other_languages() or (
        word.isalpha() and _script(word[0]) not in _scripts()
    )


def false_friends(languages: Collection[str]) -> set[str]:
    """The everyday words of all these languages that others would misread, such as "once"."""
    lists = [each.false_friends for each in vocabularies() if each.tag in languages]
    return set.intersection(*lists) if lists else set()


def may_be_false_friend(word: str) -> bool:
    return any(word in each.false_friends for each in vocabularies())


def may_be_typo(word: str, languages: Collection[str]) -> bool:
    """`languages` are the tags of those that the list is in."""
    if word in false_friends(languages):
        return False
    is_long, bare = len(word) >= _SHORTEST_TYPO_OF_ANY_LANGUAGE, without_accents(word)
    return any(
        each.may_be_typo(bare) for each in vocabularies() if is_long or each.tag in languages
    )


def is_game_name(word: str, number: int | None) -> bool:
    return any((word, str(number)) in each.game_names for each in vocabularies())


@cache
def _words_of_other_languages() -> frozenset[str]:
    lines = _OTHER_LANGUAGES.read_text("utf-8").splitlines()
    return frozenset(without_accents(word) for line in lines for word in line.split("#")[0].split())


@cache
def _scripts() -> frozenset[str]:
    letters = {word[0] for each in vocabularies() for word in each.words if word.isalpha()}
    return frozenset(map(_script, letters))


def _script(letter: str) -> str:
    """Such as "LATIN" or "CYRILLIC"."""
    return unicodedata.name(letter, "").partition(" ")[0]
