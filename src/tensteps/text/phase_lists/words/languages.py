"""The languages that lists are read in, and how to tell which of them some words are in."""

import unicodedata
from collections.abc import Collection, Sequence
from functools import cache
from typing import Final

from tensteps.game.messages.message import Message, say_list
from tensteps.text.catalogue import ENGLISH, LANGUAGES
from tensteps.text.phase_lists.words.spelling import without_accents
from tensteps.text.phase_lists.words.vocabulary import FILE_NAME, Vocabulary, read_vocabulary

# A line of unknown words may be a title. These show that it is a phase instead: the small numbers
# and the words for groups of Italian, Portuguese, Dutch, Polish, the Nordic languages and others.
# They count only where no vocabulary has them.
_OF_OTHER_LANGUAGES: Final = frozenset(
    """
    due tre quattro cinque sette nove tris scala coppia coppie sequenza colore dispari
    dois duas quatro sete oito trinca trincas quadra quadras sequencia sequencias mesma
    twee drie vijf zes zeven negen reeks reeksen straat setje setjes kaarten kleur oneven
    dwa dwie trzy cztery siedem osiem trojka trojki czworka czworki sekwens sekwencja strit kolor
    tva fyra sju atta triss tretal fyrtal stege syv otte kaksi kolme nelja suora kolmoset
    dva dve ctyri sedm trojice ctverice postupka ketto harom negy doua trei patru iki yedi
    """.split()  # noqa: SIM905
)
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
    """By how many of the words each has. Those that have as many stay in their order."""
    different = {word for word in words if word.isalpha()}
    return sorted(among, key=lambda vocabulary: len(different - vocabulary.words))


def is_of_another_language(word: str) -> bool:
    """Whether an unknown word is clearly of a language that is not read."""
    return without_accents(word) in _OF_OTHER_LANGUAGES or (
        word.isalpha() and _script(word[0]) not in _scripts()
    )


def may_be_typo(word: str, languages: Collection[str]) -> bool:
    """`languages` are the tags of those that the list is in."""
    is_long, bare = len(word) >= _SHORTEST_TYPO_OF_ANY_LANGUAGE, without_accents(word)
    return any(
        each.may_be_typo(bare) for each in vocabularies() if is_long or each.tag in languages
    )


def is_game_name(word: str, number: int | None) -> bool:
    return any((word, str(number)) in each.game_names for each in vocabularies())


@cache
def _scripts() -> frozenset[str]:
    letters = {word[0] for each in vocabularies() for word in each.words if word.isalpha()}
    return frozenset(map(_script, letters))


def _script(letter: str) -> str:
    """Such as "LATIN" or "CYRILLIC"."""
    return unicodedata.name(letter, "").partition(" ")[0]
