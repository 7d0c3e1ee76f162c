"""A review as it is stored: moves, figures and the ids of messages, and no names or words.

These structs are the format. A field may be added, with a default, and none may be renamed or
given a new meaning. A release passes over fields that it does not know.
"""

from collections.abc import Iterable, Sequence
from typing import Final, Literal

import msgspec
from msgspec import Struct

from tensteps.bots.coach.summary import combine
from tensteps.bots.coach.verdicts import Note
from tensteps.game.messages.message import Message
from tensteps.site.reviews.hands import JudgedPart
from tensteps.table.refusals import TooNew
from tensteps.text.catalogue import ENGLISH

_UNWORDED: Final = Message("review-reason-unknown")


class StoredMessage(Struct, frozen=True, omit_defaults=True):
    id: str
    params: "dict[str, str | bool | int | float | StoredMessage]" = {}


class StoredNote(Struct, frozen=True):
    hand: int
    index: int
    move: str
    better: str
    cost: float
    reason: StoredMessage
    top: str | None = None


class StoredHolder(Struct, frozen=True, omit_defaults=True):
    """The review of one who had a seat. `holder` counts those who had it before."""

    seat: int
    holder: int = 0
    accuracy: int | None = None
    hinted: int = 0
    mistakes: tuple[StoredNote, ...] = ()
    finds: tuple[StoredNote, ...] = ()
    tips: tuple[StoredNote, ...] = ()


class _Stored(Struct):
    holders: list[StoredHolder]
    version: Literal[1] = 1


def summed_up(parts: Sequence[JudgedPart]) -> StoredHolder:
    """From all the parts of one holder."""
    [review] = combine([part.judged] for part in parts)
    tops = {(part.hand, index): top for part in parts for index, top in part.tops.items()}

    def stored(notes: Iterable[Note]) -> tuple[StoredNote, ...]:
        return tuple(_stored_note(note, tops[note.hand, note.index]) for note in notes)

    return StoredHolder(
        parts[0].seat,
        parts[0].holder,
        review.accuracy,
        hinted=sum(part.hinted for part in parts),
        mistakes=stored(review.mistakes),
        finds=stored(review.finds),
        tips=stored(review.tips),
    )


def _stored_note(note: Note, top: str | None) -> StoredNote:
    reason = _stored_message(note.reason)
    return StoredNote(note.hand, note.index, note.move, note.better, note.cost, reason, top)


def _stored_message(message: Message) -> StoredMessage:
    params = message.params.items()
    return StoredMessage(
        message.id,
        {
            name: _stored_message(each) if isinstance(each, Message) else each
            for name, each in params
        },
    )


def write_review(holders: list[StoredHolder]) -> str:
    return msgspec.json.encode(_Stored(holders)).decode()


def read_review(text: str) -> list[StoredHolder]:
    try:
        return msgspec.json.decode(text, type=_Stored).holders
    except msgspec.ValidationError:
        raise TooNew from None


def reason_of(note: StoredNote) -> Message:
    """A general reason takes the place of one that today's catalogue cannot word."""
    reason = _message(note.reason)
    try:
        ENGLISH.say(reason)
    except (LookupError, ValueError):
        return _UNWORDED
    return reason


def _message(stored: StoredMessage) -> Message:
    params = stored.params.items()
    return Message(
        stored.id,
        **{name: _message(e) if isinstance(e, StoredMessage) else e for name, e in params},
    )
