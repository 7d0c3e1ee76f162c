"""Which of the site's languages a tag, or an `Accept-Language` header, asks for."""

import re
from typing import Final

from tensteps.text.catalogue import ENGLISH, LANGUAGES, Language

MOST_PREFERENCES: Final = 30  # That are read from a header.

_PREFERENCE: Final = re.compile(r"(\*|[a-z]+(?:[-_][a-z\d]+)*)(?:\s*;\s*q *= *(\d*\.?\d+|\d\.))?")


def all_languages() -> list[Language]:
    return [LANGUAGES[tag] for tag in sorted(LANGUAGES)]


def language_tagged(tag: str | None) -> Language | None:
    """Exactly that language, in any case."""
    return LANGUAGES.get(tag.lower()) if tag else None


def nearest_language(tag: str) -> Language | None:
    """That language, or what is left of it without its last parts: "de-AT" finds "de"."""
    return language_tagged(tag) or next(
        (each for each in reversed(all_languages()) if _is_within(tag, each.tag)), None
    )


def best_language(accept_language: str) -> Language:
    """The one with the highest weight, or the first of several. English if none is acceptable."""
    weights = _weights(accept_language)
    refused = {language_tagged(tag) for tag, weight in weights.items() if weight == 0}
    named = {nearest_language(tag) for tag, weight in weights.items() if weight > 0}
    for tag in sorted(weights, key=lambda tag: -weights[tag]):
        if tag == "*":
            meant = [each for each in (ENGLISH, *all_languages()) if each not in named]
        else:
            meant = [nearest] if (nearest := nearest_language(tag)) else []
        for language in meant:
            if weights[tag] > 0 and language not in refused:
                return language
    return ENGLISH


def _weights(accept_language: str) -> dict[str, float]:
    """What cannot be read is passed over."""
    weights: dict[str, float] = {}
    for preference in accept_language.lower().split(",", MOST_PREFERENCES)[:MOST_PREFERENCES]:
        if found := _PREFERENCE.fullmatch(preference.strip()):
            weights.setdefault(found[1].replace("_", "-"), min(float(found[2] or 1), 1))
    return weights


def _is_within(tag: str, broader: str) -> bool:
    return tag.lower().startswith(f"{broader.lower()}-")
