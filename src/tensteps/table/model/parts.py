"""The smaller things that a table remembers: results, requests, and which deal it plays."""

from typing import Literal

from tensteps.game.turn.skips import MissedTurn
from tensteps.table.faces import PersonFace
from tensteps.table.model.stored import Stored

NoWin = Literal["took-over", "stopped-alone"]
ReactionId = Literal["well-played", "good-luck", "thanks", "ouch", "so-close", "good-game"]


class Finish(Stored, frozen=True):
    """How a seat ended a game."""

    name: str
    place: int | None
    score: int
    done: int
    chips: int
    no_win: NoWin | None = None  # Why first place does not count.


class Standing(Stored, frozen=True):
    """How one player has done over all the games of a table."""

    who: str  # A chair's identity.
    name: str
    games: int
    wins: int
    chips: int


class Reaction(Stored, frozen=True):
    seat: int
    rev: int
    id: ReactionId | None = None
    text: str | None = None  # The first release stored an English phrase instead of an id.


class StopVotes(Stored, frozen=True):
    """What has been said about stopping since the last deal."""

    agreed: tuple[int, ...] = ()  # The seats that are for the open proposal, its proposer first.
    at: float = 0  # When it was proposed.
    proposers: tuple[int, ...] = ()
    declined_by: int | None = None
    alone: int | None = None  # The stop has been played, on this seat's word alone.


class Pause(Stored, frozen=True):
    seat: int
    at: float


class KeptHand(Stored, frozen=True):
    """A hand's log from entry `start` on and, once it is over, the cards that were left."""

    hand: int
    start: int
    log: tuple[tuple[int, str, str | None], ...]  # A seat, its move, and the discard that it took.
    skips: tuple[MissedTurn, ...]
    shown: tuple[tuple[str, ...], ...] | None


class Latecomer(Stored, frozen=True):
    """A watcher who has asked to play in this game."""

    player: str
    ticket: int  # What the host's answer names, since a player's id is shown to nobody.
    name: str
    face: PersonFace | None = None
    status: Literal["asking", "let-in", "turned-away", "gone"] = "asking"
    asks: int = 1

    @property
    def is_waiting(self) -> bool:
        return self.status in ("asking", "let-in")


class Daily(Stored, frozen=True):
    """Which day's deal a table plays."""

    date: str  # YYYY-MM-DD.
    practice: bool = False  # Played once that day was over everywhere, so it counts for nothing.
