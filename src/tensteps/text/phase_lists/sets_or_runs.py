"""Words such as the French "série": a set to most who write lists, but a run to some."""

from collections.abc import Sequence
from typing import Final

from tensteps.game.errors import InvalidPhase
from tensteps.game.messages.message import Message
from tensteps.text.phase_lists.rows import Row
from tensteps.text.phase_lists.words.tokens import Token

_LARGEST_USUAL_SET: Final = 5


def with_doubts(rows: list[Row]) -> list[Row]:
    """Marks such words if the list has another word for its sets, and none for its runs."""
    meanings = {token.meaning for row in rows for token in row.whole}
    named = {each.kinds for each in meanings if each.role != "quality" and not each.may_be_run}
    if not any(each.may_be_run for each in meanings) or ("set",) not in named or ("run",) in named:
        return rows
    can_name_five = any(
        each.kinds == ("set",) and not each.may_be_run and (each.role == "noun" or 5 in each.sizes)
        for each in meanings
    )
    return [
        row
        if _is_five_and_a_named_set(row) and not can_name_five
        else row._replace(tokens=_doubted(row.tokens), whole=_doubted(row.whole))
        for row in rows
    ]


def check_set_or_run(words: Sequence[Token], size: int) -> None:
    """Refuses a group that such a word leaves open. "Série de 7 cartes qui se suivent" is clear."""
    loose = next((word for word in words if word.meaning.may_be_run), None)
    if not loose:
        return
    said = {kind for word in words if not word.meaning.may_be_run for kind in word.meaning.kinds}
    if said:
        is_open = loose.role == "noun" and not said & {"set", "run"}
    else:
        is_open = loose.is_in_doubt or size > _LARGEST_USUAL_SET
    if is_open:
        word = loose.text if loose.role == "noun" else f"{size}{loose.text}"
        raise InvalidPhase(Message("typed-set-or-run", word=word))


def _is_five_and_a_named_set(row: Row) -> bool:
    """As "série de 5 + brelan" is. Five alike have no everyday name, and a run would come last."""
    tokens = row.tokens if row.is_labelled else row.whole
    sizes = [token.number for token in tokens if token.number > 1]
    return sizes == [5] and tokens[-1].meaning.sizes in ((2,), (3,))


def _doubted(tokens: list[Token]) -> list[Token]:
    return [token._replace(is_in_doubt=token.meaning.may_be_run) for token in tokens]
