"""One phase: its groups, and remarks such as "(9 cards)", which must agree with them."""

import re
from typing import Final

from tensteps.game.errors import InvalidPhase
from tensteps.game.messages.message import Message
from tensteps.game.phases import MOST_CARDS, MOST_GROUPS, Need, Phase
from tensteps.text.phase_lists.clauses import (
    EXPLAINING,
    JOINING,
    MOST_WORDS,
    ONE_PHASE_A_LINE,
    TOO_MUCH_FOR_A_PHASE,
    Clause,
    names_a_group,
    read_cells,
)
from tensteps.text.phase_lists.needs import (
    HOW_MANY,
    can_also_be,
    cards_in,
    kinds_in,
    read_needs,
    same_needs,
)
from tensteps.text.phase_lists.words.meanings import Role
from tensteps.text.phase_lists.words.tokens import Token, roles_of

_EACH_GROUP: Final = Message("typed-count-each-group")
_CARD_COUNT: Final = re.compile(
    r"((article|total|of|filler|each) )*number (total )?(cards )?((total|filler|each) )*"
)
_NOUNLESS: Final = re.compile(r"(article|number) of number (cards )?")
_NUMBER_THEN_NOUN: Final = re.compile(r"number (quality )*noun (quality )*")


def read_tokens_as_phase(tokens: list[Token]) -> Phase:
    """Raises `InvalidPhase`, with advice. The phase may still be too big or too small to play."""
    needs: list[Need] = []
    earlier: list[Token] = []
    for cell in read_cells(tokens):
        more = _read_clauses(cell, needs)
        words = [word for clause in cell for word in clause.words]
        if not same_needs(more, needs) or not _describes(words, earlier, needs):
            needs += more
            earlier += words
    return tuple(needs)


def _describes(words: list[Token], earlier: list[Token], needs: list[Need]) -> bool:
    """Whether a cell or a line that means the same as those before is their description."""
    if 2 * cards_in(needs) > MOST_CARDS:
        return [word.text for word in words] != [word.text for word in earlier]
    roles, before = (
        {word.role for word in part if word.meaning.kinds} for part in (words, earlier)
    )
    is_translation = words[-1].language != earlier[-1].language
    if roles != before or len(words) > len(earlier) + 1 or is_translation:
        raise InvalidPhase(Message("typed-said-twice"))
    return False


def _read_clauses(clauses: list[Clause], earlier: list[Need]) -> list[Need]:
    """The needs of one cell, or of one bracket. `earlier` are those that came before it."""
    needs: list[Need] = []
    groups: list[list[Token]] = [[]]
    at = 0
    while at < len(clauses):
        (mark, words), group = clauses[at], groups[-1]
        at += 1
        if not group:
            group += words
        elif not words and mark not in ("and", "slash"):
            continue
        elif mark in ("and", "slash") or _begins_a_group(mark, words, group):
            needs += read_needs(group)
            groups.append(_with_noun_from(group, words))
        elif mark in EXPLAINING and names_a_group(words) and (last := _needs_if_complete(group)):
            end = _end_of_remark(clauses, at - 1)
            _check_restated(clauses[at - 1 : end], last, needs + last, group)
            at = end
        elif _CARD_COUNT.fullmatch(roles_of(words)) and (last := _needs_if_complete(group)):
            if len(words) == 1:
                _check_lone_number(clauses[at - 1], group, cards_in(last))
            _check_card_count(words, last, earlier + needs + last)
        else:
            if mark == "open" and _has_several_groups(clauses, at - 1):
                raise InvalidPhase(_EACH_GROUP)
            if mark == "colon" and roles_of(group) == "number ":
                raise InvalidPhase(ONE_PHASE_A_LINE)  # The end of a label such as "Phase 1-2:".
            group += _words_added_by(words, group, needs)
    needs += read_needs(groups[-1])
    _check_no_count_is_a_size(groups)
    return needs


def _begins_a_group(mark: Role, words: list[Token], before: list[Token]) -> bool:
    """After a comma or a bracket. "(2) sets of 3" and "2 sets, each 3 of a kind" are one group."""
    roles = {word.role for word in words}
    if mark not in JOINING or not ("noun" in roles or names_a_group(words)):
        return False
    return not (mark == "close" or "each" in roles) or _needs_if_complete(before) is not None


def _with_noun_from(before: list[Token], words: list[Token]) -> list[Token]:
    """Supplies the noun that "un grupo de 5 y otro de 3" leaves out."""
    named = [word for word in before if word.meaning.kinds]
    if _NOUNLESS.fullmatch(roles_of(words)) and words[0].number < 2 and roles_of(named) == "noun ":
        noun = named[0]._replace(meaning=named[0].meaning._replace(plural=False))
        return [words[0], noun, *words[1:]]
    return list(words)


def _needs_if_complete(words: list[Token]) -> list[Need] | None:
    """The needs, if no more has to be said. "1 run" still lacks its size."""
    try:
        needs = read_needs(words)
    except InvalidPhase:
        return None
    return None if needs[0].size == 1 or _NUMBER_THEN_NOUN.fullmatch(roles_of(words)) else needs


def _end_of_remark(clauses: list[Clause], start: int) -> int:
    closing = "close" if clauses[start].mark == "open" else "cell"
    ends = (at for at in range(start, len(clauses)) if clauses[at].mark == closing)
    return next(ends, len(clauses))


def _has_several_groups(clauses: list[Clause], start: int) -> bool:
    inside = clauses[start + 1 : _end_of_remark(clauses, start)]
    return any(clause.mark == "and" or names_a_group(clause.words) for clause in inside)


def _check_restated(
    remark: list[Clause], last: list[Need], phase: list[Need], group: list[Token]
) -> None:
    """As in "run of 7 (seven cards in a row)". "Set of 3 - set of 3" may well be two sets."""
    inner = (clause for clause in remark[1:] if clause.mark in ("dash", "colon"))
    if any(names_a_group(clause.words) for clause in inner):
        raise InvalidPhase(ONE_PHASE_A_LINE)
    said = _read_clauses(remark, [])
    is_echo = [word.meaning for word in remark[0].words] == [word.meaning for word in group]
    agrees = same_needs(said, last) or same_needs(said, phase)
    if is_echo or not (agrees or (_is_definition(remark) and said * len(last) == last)):
        raise InvalidPhase(Message("typed-two-parts"))


def _is_definition(remark: list[Clause]) -> bool:
    """As in "deux carrés (4 cartes de même valeur)", which tells what each of them is."""
    roles = {word.role for clause in remark for word in clause.words}
    return remark[0].mark == "open" and not roles & {"noun", "sized", "times"}


def _check_lone_number(remark: Clause, group: list[Token], cards: int) -> None:
    """It counts cards only if it cannot count groups, "set of 3 (3)", or size one, "set 4, 4"."""
    said = remark.words[0].number
    roles = roles_of(group)
    is_named_by_size = roles.endswith(("sized ", "number cards noun "))  # Zwilling, Viererfolge
    may_be_size = not is_named_by_size and (remark.mark == "comma" or "of " not in roles)
    if (said + cards if may_be_size else said * cards) <= MOST_CARDS:
        raise InvalidPhase(HOW_MANY)


def _check_card_count(words: list[Token], last: list[Need], phase: list[Need]) -> None:
    roles = {word.role for word in words}
    said = next(word.number for word in words if word.role == "number")
    meant = last[-1].size if "each" in roles else cards_in(phase)
    if said != meant and (said != cards_in(last) or "each" in roles or "total" in roles):
        raise InvalidPhase(Message("typed-card-count", cards=meant, typed=said))


def _words_added_by(remark: list[Token], group: list[Token], before: list[Need]) -> list[Token]:
    """What a remark such as "same colour" adds to the last group. "Run (sequence)" adds nothing."""
    kinds, roles = kinds_in(remark), {word.role for word in remark}
    if roles <= {"noun", "article"} and kinds and kinds <= kinds_in(group):
        return []
    if "each" in roles and any(can_also_be(need, kinds) for need in before):
        raise InvalidPhase(Message("typed-say-of-each"))
    if "times" in roles and before:
        raise InvalidPhase(_EACH_GROUP)
    if len(group) + len(remark) > MOST_WORDS:
        raise InvalidPhase(TOO_MUCH_FOR_A_PHASE)
    if group[-1].is_digits and remark[0].is_digits:
        raise InvalidPhase(HOW_MANY)
    return remark


def _check_no_count_is_a_size(groups: list[list[Token]]) -> None:
    """The 2 of "2 set" may count sets, but "3 set + 4 run" cannot be seven groups."""
    numbers = [group[0].number for group in groups if _NUMBER_THEN_NOUN.fullmatch(roles_of(group))]
    if numbers and sum(numbers) + len(groups) - len(numbers) <= MOST_GROUPS:
        raise InvalidPhase(HOW_MANY)
