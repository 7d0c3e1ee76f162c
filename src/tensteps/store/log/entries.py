"""What is handed to the log: an event, and everything that must be committed with it."""

from typing import NamedTuple, Protocol

from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import Connection

from tensteps.store.ledger import Reason
from tensteps.store.push.outbox import Notice


class Event(NamedTuple):
    code: str
    rev: int
    game: int
    at: float
    kind: str
    seat: int | None
    move: str | None


class Result(NamedTuple):
    """One player's part in a finished game."""

    code: str
    game: int
    player: str
    at: float
    seats: int
    place: int | None
    chips: int
    left_early: bool
    no_win: str | None


class Chips(Struct, frozen=True):
    payments: dict[str, int]  # What each player gains or loses; the house takes the rest.
    reason: Reason
    reserves: dict[str, int]  # All of the table's reserves after the event.
    is_new: bool  # A new reserve must be covered by free chips. Later ones only shrink.


class Attachment(Protocol):
    """Rows of another part of the site, which are committed with a checkpoint or not at all.

    The players who take a seat, and those who get a result, are locked by then.
    """

    def refusal(self, connection: Connection) -> Exception | None:
        """Why the event may not be stored. Whoever appended it gets this raised."""

    def write(self, connection: Connection) -> None: ...


class Checkpoint(Struct, frozen=True):
    """What is stored with an event that loading does not replay. None means unchanged."""

    snapshot: str
    status: str
    listed: bool
    sitting: frozenset[str] | None = None
    chips: Chips | None = None
    dealt: tuple[int, str] | None = None  # A hand's number and its first position.
    results: list[Result] | None = None  # Given when a game ends.
    club: str | None = None  # The id of the table's club, if it has one.
    goes_public: bool = False  # Strangers may now take seats, and must not read what was said.
    attachments: tuple[Attachment, ...] = ()


class Entry(Struct, frozen=True):
    event: Event
    due: float | UnsetType | None = UNSET  # When the table next acts by itself, if that changed.
    checkpoint: Checkpoint | None = None
    notices: tuple[tuple[str, Notice], ...] = ()  # Who is to be told of the event, and how.


class RevConflict(Exception):
    """Another event has taken this number. Nothing was written."""


class PlayerGone(Exception):
    """A player who was to be seated has no account any more. Nothing was written."""


class Unfunded(Exception):
    """A player cannot cover a reserve. Nothing was written."""

    def __init__(self, player: str) -> None:
        self.player = player
