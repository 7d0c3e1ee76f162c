"""A stored review, with who had the seats, as one caller may see it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.site.reviews.holders import holder_of
from tensteps.site.reviews.stored_review import StoredHolder, StoredNote, reason_of
from tensteps.table.model import ChairKind, TableInfo


class ReviewNote(Struct):
    """A mistake, a good find or a tip, at the move that follows step `index` of a hand's replay.

    `cost` is in phases. For a find it is the gain, and `better` is the tempting move that it beat.
    `top` is the top discard at the time.
    """

    hand: int
    index: int
    move: str
    better: str
    cost: float
    reason: Message
    top: str | None


class ReviewedSeat(Struct):
    """The moves of one who had a seat. `you` is the caller, and `hinted` counts their hints.

    `decided` is false if they had no decision to judge, and `accuracy` is then 0. `sealed` means
    that their notes are withheld.
    """

    seat: int
    kind: ChairKind
    name: str
    face: str | None
    you: bool
    decided: bool
    accuracy: int
    hinted: int
    mistakes: list[ReviewNote]
    finds: list[ReviewNote]
    tips: list[ReviewNote]
    sealed: bool = False


class GameReview(Struct):
    """`seats` has each seat's last holder, and `earlier` the people whose seats were taken over."""

    seats: list[ReviewedSeat]
    earlier: list[ReviewedSeat]


def review_view(
    table: TableInfo, stored: list[StoredHolder], player: str | None, is_sealed: bool
) -> GameReview:
    known = {(each.seat, each.holder): each for each in stored}

    def seen(seat: int, holder: int) -> ReviewedSeat:
        whole = _reviewed(table, known.get((seat, holder), StoredHolder(seat, holder)), player)
        if is_sealed and not whole.you:
            return replace(whole, mistakes=[], finds=[], tips=[], sealed=True)
        return whole

    chairs = list(enumerate(table.chairs))
    return GameReview(
        seats=[seen(seat, len(chair.earlier)) for seat, chair in chairs],
        earlier=[
            seen(seat, number)
            for seat, chair in chairs
            for number, holder in enumerate(chair.earlier)
            if holder.kind == "human"
        ],
    )


def _reviewed(table: TableInfo, stored: StoredHolder, player: str | None) -> ReviewedSeat:
    chair = holder_of(table.chairs[stored.seat], stored.holder)
    return ReviewedSeat(
        seat=stored.seat,
        kind=chair.kind,
        name=chair.name or "",
        face=chair.shown_face,
        you=player is not None and chair.player == player,
        decided=stored.accuracy is not None,
        accuracy=stored.accuracy or 0,
        hinted=stored.hinted,
        mistakes=_notes(stored.mistakes),
        finds=_notes(stored.finds),
        tips=_notes(stored.tips),
    )


def _notes(notes: Iterable[StoredNote]) -> list[ReviewNote]:
    return [
        ReviewNote(
            note.hand, note.index, note.move, note.better, note.cost, reason_of(note), note.top
        )
        for note in notes
    ]
