"""What goes over a table's socket. docs/http-api.md says how an edit is merged."""

from typing import Annotated, Any, get_type_hints

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from tensteps.game.messages.message import Message
from tensteps.game.score_sheet import HandResult
from tensteps.game.turn.skips import MissedTurn
from tensteps.game.view import LogEntry, Progress, SeatView
from tensteps.table.protocol.offers import Offers
from tensteps.table.protocol.table_view import ChairView, PublicPart, TableView
from tensteps.text.group_looks import GroupLook


def _any_of(shape: type, name: str) -> Any:
    """A Struct with the fields of `shape`, each of which may be left out."""
    fields = [(field, kind | UnsetType, UNSET) for field, kind in get_type_hints(shape).items()]
    return defstruct(name, fields, kw_only=True, module=__name__)


SeatEdit: Any = _any_of(SeatView, "SeatEdit")
ChairEdit: Any = _any_of(ChairView, "ChairEdit")
_ProgressEdit: Any = _any_of(Progress, "ProgressEdit")
_PublicEdit: Any = _any_of(PublicPart, "PublicEdit")


class ViewEdit(_ProgressEdit, Struct, kw_only=True):  # type: ignore[misc]
    cards: list[str] | UnsetType = UNSET
    log: list[LogEntry] | UnsetType = UNSET
    log_add: list[LogEntry] | UnsetType = UNSET
    discards_keep: int | UnsetType = UNSET
    discards_add: list[str] | UnsetType = UNSET
    seats_edit: dict[int, SeatEdit] | UnsetType = UNSET


class EditFrame(_PublicEdit, Struct, kw_only=True, tag="table"):  # type: ignore[misc]
    """Only what has changed since the last frame."""

    rev: int
    seq: int
    view: ViewEdit | None = None
    seats_edit: dict[int, ChairEdit] | UnsetType = UNSET
    sheet_add: tuple[HandResult, ...] | UnsetType = UNSET
    groups: list[list[GroupLook]] | UnsetType = UNSET
    groups_edit: list[tuple[int, int, GroupLook]] | UnsetType = UNSET
    skips: list[MissedTurn] | UnsetType = UNSET
    offers: Offers | UnsetType | None = UNSET
    shown: list[list[str]] | UnsetType | None = UNSET
    leave_cost: int | UnsetType | None = UNSET
    waited: float | UnsetType = UNSET


class WholeFrame(TableView, tag="table"):
    """The whole table: a socket's first frame, and any other that has `code`."""


class PresenceFrame(Struct, tag="presence"):
    """`busy` is left out if no seat is."""

    connected: list[int]
    busy: list[int] | UnsetType = UNSET


class ErrorFrame(Struct, tag="error"):
    """`seq` is that of the frame that was refused, if it had one."""

    error: str
    message: Message
    seq: int | None


class PongFrame(Struct, tag="pong"):
    pass


class ChangedFrame(Struct, tag="changed"):
    """Read the club or the pad again. At a table, read its messages again."""


ServerFrame = WholeFrame | EditFrame | PresenceFrame | ErrorFrame | PongFrame | ChangedFrame


class ClientFrame(Struct):
    """A move with its `seq`, or a `type` of "ready" or "ping"."""

    # Any other is decoded, since a frame with a move is played whatever its type.
    type: Annotated[str, Meta(extra_json_schema={"enum": ["ready", "ping"]})] | None = None
    seq: int | None = None
    move: str | None = None
    hidden: bool | None = None  # With a ping: whether the page is out of sight.
    language: str | None = None  # With a ping: the tag of the language that the page is in.
