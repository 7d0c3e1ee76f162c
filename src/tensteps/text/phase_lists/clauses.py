"""An entry cut at its marks: into cells, and those into clauses."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from tensteps.game.errors import InvalidPhase
from tensteps.game.messages.message import Message
from tensteps.text.phase_lists.needs import kinds_in
from tensteps.text.phase_lists.words.languages import is_of_another_language, say_languages
from tensteps.text.phase_lists.words.meanings import Meaning, Role
from tensteps.text.phase_lists.words.tokens import Token, roles_of

_MOST_CLAUSES: Final = 12
MOST_WORDS: Final = 16
TOO_MUCH_FOR_A_PHASE: Final = Message("typed-too-much")
ONE_PHASE_A_LINE: Final = Message("typed-one-phase-a-line")

_ONE: Final = Meaning("number", 1)
JOINING: Final = frozenset({"and", "slash", "comma", "cell", "close"})
EXPLAINING: Final = frozenset({"open", "dash", "colon"})
_MARKS: Final = JOINING | EXPLAINING
_NOT_UNDERSTOOD: Final = frozenset(
    {"unknown", "symbol", "label", "ordinal", "hash", "phases", "title"}
    | {"unplayable", "semicolon", "stop", "example"}
)

# Patterns of roles.
_EXAMPLE: Final = re.compile(
    r"open example (?:(?:number|comma|dash|colon|and) )+close "
    r"|example (?:(?:number|comma|dash|colon|and) )+$"
)
_RUN_TOGETHER: Final = re.compile(
    r"noun (?:of )?number (?=(?:number |article )?noun )"
    r"|(?:noun of number |(?:number|article) (?:sized|number cards noun) )"
    r"(?=(?:number|article) (?:sized|noun|number cards noun) )"
)


class Clause(NamedTuple):
    """The words between two marks."""

    mark: Role
    words: list[Token]


def read_cells(tokens: list[Token]) -> list[list[Clause]]:
    """Each further line of an entry is a cell too. Raises `InvalidPhase`, with advice."""
    return list(_cells(_move_total_last(_clauses(_meaningful_tokens(tokens)))))


def names_a_group(words: list[Token]) -> bool:
    """A kind and a size, where "same colour" or "9 cards" has only one of them."""
    roles = {word.role for word in words}
    return "sized" in roles or ("number" in roles and ("noun" in roles or bool(kinds_in(words))))


def _meaningful_tokens(tokens: list[Token]) -> list[Token]:
    """Without examples and numbers that add nothing. Refuses words that have no place here."""
    if any(token.role == "example" for token in tokens):
        roles = roles_of(tokens)
        for found in reversed(list(_EXAMPLE.finditer(roles))):
            start, end = (roles.count(" ", 0, at) for at in found.span())
            tokens = tokens[:start] + tokens[end:]
    if wrong := [token for token in tokens if token.role in _NOT_UNDERSTOOD]:
        raise InvalidPhase(_advice(wrong, tokens))
    kept: list[Token] = []
    for token in tokens:
        if token.meaning.kinds == ("colour",) and kept and kept[-1].meaning == _ONE:
            kept.pop()
        kept.append(token)
        if token.role == "close" and _repeats_a_number(kept[-4:]):
            del kept[-3:]
    return kept


def _advice(wrong: list[Token], tokens: list[Token]) -> Message:
    advice = next((token.meaning.advice for token in wrong if token.meaning.advice), None)
    unknown = [token.text for token in wrong if token.role == "unknown"]
    if unknown and (not advice or _seems_foreign(unknown, tokens)):
        return Message("typed-unknown-word", word=unknown[0][:30], languages=say_languages())
    if advice:
        return advice
    if wrong[0].role in ("semicolon", "stop"):
        return ONE_PHASE_A_LINE
    return Message("typed-not-understood", word=wrong[0].text[:30])


def _seems_foreign(unknown: list[str], tokens: list[Token]) -> bool:
    """If so, a word that has advice may only look like one of ours, as the Dutch "even" does."""
    words = sum(token.text[0].isalpha() for token in tokens)
    return 2 * len(unknown) > words or any(map(is_of_another_language, unknown))


def _repeats_a_number(tokens: list[Token]) -> bool:
    """As in "three (3)"."""
    if (
        roles_of(tokens) != "number open number close "
        or tokens[0].is_digits == tokens[2].is_digits
    ):
        return False
    if tokens[0].number != tokens[2].number:
        raise InvalidPhase(
            Message("typed-numbers-differ", first=tokens[0].text, second=tokens[2].text)
        )
    return True


def _clauses(tokens: list[Token]) -> list[Clause]:
    clauses = [Clause("and", [])]
    for at, token in enumerate(tokens):
        mark, words = clauses[-1]
        if token.role == "slash" and _stands_for_of(words, tokens[at + 1 : at + 4]):
            continue
        if token.role == "colon" and roles_of(words) == "total ":
            continue
        if token.role not in _MARKS:
            words.append(token)
        elif token.role == "slash" and words and not kinds_in(words):
            clauses.append(Clause("comma", []))  # "7 cards/one colour"
        elif words or "close" in (mark, token.role) or token.role == "open":
            clauses.append(Clause(token.role, []))
        elif mark not in ("and", "open"):
            clauses[-1] = Clause(token.role, [])
        if len(clauses) > _MOST_CLAUSES or len(words) > MOST_WORDS:
            raise InvalidPhase(TOO_MUCH_FOR_A_PHASE)
    if not clauses[-1].words and clauses[-1].mark in ("and", "slash", "comma"):
        raise InvalidPhase(Message("typed-group-missing"))
    return [part for clause in clauses for part in _split_run_together(clause)]


def _stands_for_of(before: list[Token], after: list[Token]) -> bool:
    """As the slash does in "run/5" and "colour/7", but not in "4-card run/3 of a kind"."""
    if not (before and after and after[0].role == "number"):
        return False
    if before[-1].role == "noun" and "cards " not in roles_of(before):
        return roles_of(after[:2]) != "number noun " or roles_of(after[2:]) == "slash "
    return before[-1].role == "quality" and all(token.role in _MARKS for token in after[1:2])


def _split_run_together(clause: Clause) -> Iterator[Clause]:
    """Supplies the + that "set of 3 run of 4" and "1 Drilling 1 Viererfolge" leave out."""
    (mark, words), roles, start = clause, roles_of(clause.words), 0
    for found in _RUN_TOGETHER.finditer(roles):
        end = roles.count(" ", 0, found.end())
        yield Clause(mark, words[start:end])
        mark, start = "and", end
    yield Clause(mark, words[start:])


def _move_total_last(clauses: list[Clause]) -> list[Clause]:
    """Turns "6 cards: 2 sets of 3" into "2 sets of 3 | 6 cards"."""
    total, *rest = clauses
    if rest and roles_of(total.words) == "number cards " and rest[0].mark in (*EXPLAINING, "cell"):
        words = rest[0].words
        if names_a_group(words) and not names_a_group(total.words):
            return [Clause("and", words), *rest[1:], Clause("cell", total.words)]
    return clauses


def _cells(clauses: list[Clause]) -> Iterator[list[Clause]]:
    """A cell that only remarks on the one before it stays with that one."""
    start = 0
    for at, clause in enumerate(clauses):
        if at and clause.mark == "cell" and names_a_group(clause.words):
            if clauses[at - 1].mark == "cell" and roles_of(clauses[at - 1].words) == "number ":
                raise InvalidPhase(ONE_PHASE_A_LINE)  # Two halves of a list, side by side.
            yield clauses[start:at]
            start = at
    yield clauses[start:]
