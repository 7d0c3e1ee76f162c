"""Titles, table headers and comments: the lines that can be passed over without losing anything."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import Final

from tensteps.text.phase_lists.rows import Row
from tensteps.text.phase_lists.words.languages import (
    false_friends,
    is_game_name,
    is_of_another_language,
    may_be_false_friend,
    may_be_typo,
)
from tensteps.text.phase_lists.words.tokens import Token, as_unknown, roles_of

_TITLE_WORDS: Final = ("phases", "title", "label")
# Numbers that are not about cards: "the 10 phases", "phases 11-20", "group 2".
_TITLE_NUMBERS: Final = re.compile(
    r"number (dash )?(number )?(phases|title|label) "
    r"|(phases|title|label|noun) (open )?number ((dash|unknown) )?(number )?(?!of )"
)


def without_titles(rows: list[Row]) -> Iterator[Row]:
    rows = _without_false_friends(_without_comments(rows))
    languages = {token.language for row in rows for token in row.whole}
    labelled = [row for row in rows if row.is_labelled]
    start = 0
    for row, below in pairwise(rows):
        if row.is_labelled:
            del labelled[0]
        if not _opens_the_list(row, below, labelled[0] if labelled else None, languages):
            break
        start += 1
    has_labels = any(row.is_labelled for row in rows[start:])
    for row, after in zip_longest(rows[start:], rows[start + 1 :]):
        # Without the heading, the line below it would seem to belong to the label above.
        divides = has_labels and after is not None and not after.is_labelled
        is_heading = not (row.is_labelled or divides) and _is_heading(row)
        if not (is_heading and cannot_be_a_phase(row.whole, languages)):
            yield row


def cannot_be_a_phase(tokens: list[Token], languages: set[str]) -> bool:
    """True only if it is no phase even with typos, and no rule either, such as "no wilds"."""
    if any(token.meaning.kinds or token.role == "unplayable" for token in tokens):
        return False
    unknown = [token.text for token in tokens if token.role == "unknown"]
    roles = roles_of(tokens)
    says_title = "phases " in roles or "title " in roles
    if not says_title and any(map(is_of_another_language, unknown)):
        return False
    if "number " in _TITLE_NUMBERS.sub("", roles):
        return False
    counted = (word for word, after in pairwise(tokens) if after.role == "of")
    if any(word.role == "unknown" and may_be_typo(word.text, languages) for word in counted):
        return False
    if says_title or ("label " in roles and not unknown):
        return True
    return not all(may_be_typo(word, languages) for word in unknown)


def begins_with_hash(row: Row) -> bool:
    """With one `#`, which begins a comment as well as a Markdown heading."""
    return row.margin.count("#") == 1


def _without_comments(rows: list[Row]) -> list[Row]:
    """A line with a label or a count is kept: "# Phase 1" is a heading that belongs to the list."""
    hashes = [begins_with_hash(row) for row in rows if row.is_labelled]

    def is_comment(row: Row) -> bool:
        if not begins_with_hash(row):
            return row.bullet.startswith("//")
        if any(token.meaning.kinds for token in row.tokens):
            # In a numbered list, "#N/A" may stand where a spreadsheet lost a number.
            return not row.label and not (hashes and row.margin.endswith("#"))
        is_one_of_a_series = row.is_labelled and all(hashes) and (len(hashes) > 1 or not row.tokens)
        return not is_one_of_a_series

    return [row for row in rows if not is_comment(row)]


def _without_false_friends(rows: list[Row]) -> list[Row]:
    """In an English list, "Once" is no Spanish eleven, and "World Series" has no sets."""
    groups = (token for row in rows for token in row.whole if token.meaning.kinds)
    friends = false_friends(
        {each.language for each in groups if not may_be_false_friend(each.text)}
    )
    return [_in_everyday_words(row, friends) for row in rows]


def _in_everyday_words(row: Row, friends: set[str]) -> Row:
    """Unless other words make a phase of it, as in "dos tríos"."""
    others = [token for token in row.whole if token.text not in friends]
    if len(others) == len(row.whole) or any(each.number or each.meaning.kinds for each in others):
        return row
    words = [
        as_unknown(token) if token.text in friends or token.role == "unknown" else token
        for token in row.whole
    ]
    return row._replace(label=None, tokens=words, whole=words)


def _is_heading(row: Row) -> bool:
    """Not "Goal 2:" or "Phase:", which may head the groups of one phase."""
    roles = roles_of(row.whole)
    is_marked = row.ending == ":" or "#" in row.margin
    return "phases " in roles or (is_marked and roles != "label " and "number " not in roles)


def _opens_the_list(row: Row, below: Row, next_label: Row | None, languages: set[str]) -> bool:
    """A first line that only has unknown words may be a phase, unless something sets it apart."""
    has_title_word = any(token.role in _TITLE_WORDS for token in row.tokens)
    starts_below = next_label is not None and next_label.number in (1, None)
    if not row.is_labelled:
        is_set_apart = below.after_gap or below.bullet not in ("", row.bullet) or starts_below
        is_title = has_title_word or is_set_apart or _is_heading(row)
        return is_title and cannot_be_a_phase(row.whole, languages)
    if row.tokens and not cannot_be_a_phase(row.tokens, languages):
        return False
    if not is_game_name(row.whole[0].text, row.number):
        return starts_below and has_title_word and "#" in row.margin  # "## 4. The phases"
    # The game's name is a label too, in a list that goes on to phase 11.
    if next_label is None:
        return has_title_word or not row.tokens
    return starts_below and (below.is_labelled or not any(t.meaning.kinds for t in below.tokens))
