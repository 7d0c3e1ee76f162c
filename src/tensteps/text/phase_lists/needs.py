"""The words of one group, such as "2 runs of 3 in one colour", as what a phase needs."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from tensteps.game.errors import InvalidPhase
from tensteps.game.kinds import KINDS, Kind
from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_GROUPS, Need
from tensteps.text.phase_lists.sets_or_runs import check_set_or_run
from tensteps.text.phase_lists.words.tokens import Token, roles_of

HOW_MANY: Final = Message("typed-how-many")
_NO_SUCH_GROUP: Final = Message("typed-no-such-group")
_ONE_COLOUR: Final = Message("typed-counted-colours")
_KINDS: Final = {frozenset(name.split("-")): kind for name, kind in KINDS.items()}

# The orders that a group's words come in. A "size" is a number that can only count cards.
_ONE_GROUP: Final = re.compile("(kind )*(number|size) (kind )*")
_COUNT_FIRST: Final = re.compile("(number (times )?|times number )(kind )*(number|size) (kind )*")
_COUNT_LAST: Final = re.compile("(kind )*(number|size) (kind )*(times number|number times) ")
_NOUN_TIMES: Final = re.compile("number (kind )+times (number|size) (kind )*")
_LOOSE_ANY: Final = re.compile("any (?!number|noun|sized|quality|each)")


def read_needs(words: list[Token]) -> list[Need]:
    """Raises `InvalidPhase`, with advice, unless the words say one thing."""
    return list(_read_needs(tuple(words)))


@lru_cache(maxsize=16)  # A group is read for each remark on it, and with and without a label.
def _read_needs(words: Sequence[Token]) -> list[Need]:
    kind = _kind(words)
    numbers, order = _numbers_and_order(words)
    if _NOUN_TIMES.fullmatch(order) and "noun " in roles_of(words):
        # "2 sets x 3" are two sets, but "2 set x 3" may be three.
        is_count = numbers[0] == (1,) or any(word.meaning.plural for word in words)
        order = "number kind number " if is_count else ""
    if _ONE_GROUP.fullmatch(order) and not any(word.meaning.plural for word in words):
        count, sizes = 1, numbers[0]
    elif _COUNT_FIRST.fullmatch(order):
        (count,), sizes = numbers
    elif _COUNT_LAST.fullmatch(order):
        sizes, (count,) = numbers
    else:
        raise InvalidPhase(HOW_MANY)
    restated = {(word.number,) for word in words if word.role == "quality" and word.number}
    if count > 1 and numbers[0] == (count,) and _counts_colours(words):
        raise InvalidPhase(_ONE_COLOUR)
    if not count or restated - {sizes} or _may_mean_otherwise(words, count):
        raise InvalidPhase(HOW_MANY)
    check_set_or_run(words, max(sizes))
    return [Need(kind, size) for size in sizes] * min(count, MOST_GROUPS + 1)


def kinds_in(words: Sequence[Token]) -> frozenset[str]:
    """A "grupo de 4" is a set, but a "grupo de 4 del mismo color" is of one colour."""
    meanings = [word.meaning for word in words if word.meaning.kinds]
    firm = [meaning for meaning in meanings if not meaning.yields]
    return frozenset([kind for meaning in firm or meanings for kind in meaning.kinds])


def cards_in(needs: Sequence[Need]) -> int:
    return sum([need.size for need in needs])


def same_needs(these: Sequence[Need], those: Sequence[Need]) -> bool:
    """In any order."""
    return len(these) == len(those) and sorted(map(str, these)) == sorted(map(str, those))


def can_also_be(need: Need, kinds: frozenset[str]) -> bool:
    """Whether these words would make another kind of group of it, as "colour" does of a run."""
    return _KINDS.get(kinds.union(need.kind.name.split("-")), need.kind) is not need.kind


def _kind(words: Sequence[Token]) -> Kind:
    kinds, roles = kinds_in(words), roles_of(words)
    if not kinds:
        raise InvalidPhase(Message("typed-what-kind"))
    # "2 sets of pairs" names its groups twice, but "a set of 2 pairs" is something else.
    nouns = sum(word.role in ("noun", "sized") for word in words if word.meaning.kinds)
    if (
        nouns > 1 + ("noun of sized " in roles)
        or kinds not in _KINDS
        or ("sized " in roles and "quality " in roles)
    ):
        raise InvalidPhase(_NO_SUCH_GROUP)
    if "any_colour noun " in roles and "run" in kinds:
        raise InvalidPhase(Message("typed-any-colour-run"))
    if _LOOSE_ANY.search(roles):
        raise InvalidPhase(Message("typed-any-what"))
    return _KINDS[kinds]


def _numbers_and_order(words: Sequence[Token]) -> tuple[list[tuple[int, ...]], str]:
    numbers: list[tuple[int, ...]] = []
    order = []
    for word in words:
        if word.role == "number":
            numbers.append((word.number,))
            order.append("number ")
        elif word.role == "sized":
            numbers.append(word.meaning.sizes)
            order.append("size ")
        elif word.role == "times":
            order.append("times ")
        elif order[-1:] == ["number "] and _counts_cards(word):
            order[-1] = "size "
        elif word.meaning.kinds:
            order.append("kind ")
    return numbers, "".join(order)


def _counts_cards(word: Token) -> bool:
    """As in "4 cards", "4 of a kind" and "4 in a row". In "2 colour runs", 2 counts no cards."""
    is_set_or_run = word.meaning.kinds in (("set",), ("run",))
    return word.role == "cards" or (word.role == "quality" and is_set_or_run)


def _counts_colours(words: Sequence[Token]) -> bool:
    """As the first number does in "two-colour run of 4" and "a 2 colour run of 4"."""
    at = next(at for at, word in enumerate(words) if word.role == "number")
    after = words[at + 1 : at + 2]
    is_one_group = "article " in roles_of(words[:at]) or any(word.gap == "-" for word in after)
    return is_one_group and "colour" in kinds_in(after)


def _may_mean_otherwise(words: Sequence[Token], count: int) -> bool:
    """As "2-4 of a kind", "set 2x3", "5 of 2 colour" and "2 sets, 4 cards in all" do."""
    roles = roles_of(words)
    return (
        any(a.is_digits and b.is_digits and b.gap == "-" for a, b in pairwise(words))
        or (count > 1 and "total " in roles)
        or roles.endswith("number noun of number times ")
        or (roles == "noun number times number " and not words[2].gap)
        or (roles == "number of number quality " and not _counts_cards(words[3]))
    )
