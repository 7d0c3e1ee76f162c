"""A table at one moment: its terms, who sits where, and the game. Immutable, like the game.

These structs are also the stored form of a table. A field may be added, with a default; none may
be renamed or given a new meaning. An added field is written only when it is not the default.
"""

from typing import Final, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from tensteps.bots.levels import Level
from tensteps.game.messages.message import Message
from tensteps.game.rules import Rules
from tensteps.game.score_sheet import HandResult
from tensteps.game.state import State
from tensteps.game.turn.skips import MissedTurn
from tensteps.table.faces import CAST_FACES, PersonFace, default_face, free_face
from tensteps.table.refusals import Forbidden, Invalid, NotNow

ChairKind = Literal["human"] | Level
Status = Literal["waiting", "playing", "over"]
NoWin = Literal["took-over", "stopped-alone"]
Pace = Literal["normal", "fast"]
ReactionId = Literal["well-played", "good-luck", "thanks", "ouch", "so-close", "good-game"]

SHORTEST_SLOW_CLOCK: Final = 3600


class Player(NamedTuple):
    id: str
    name: str
    face: PersonFace | None = None  # None until the player chooses one.


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a snapshot."""


class Terms(Stored, frozen=True):
    rules: Rules
    stake: int = 0
    clock: int | None = None  # Seconds for a turn.
    public: bool = False
    hints: bool = False
    pace: Pace = "normal"
    version: int = 1  # Counts the changes that guests must agree to.
    hints_for: tuple[int, ...] = ()  # Seats that get hints even if the others do not.

    @property
    def is_friendly(self) -> bool:
        """Private and unstaked, so that seats may change hands and the clock may be stopped."""
        return not (self.public or self.stake)

    @property
    def slow_clock(self) -> int | None:
        """The clock, if it is long enough for a game over days."""
        return self.clock if self.clock and self.clock >= SHORTEST_SLOW_CLOCK else None

    @property
    def is_slow(self) -> bool:
        return self.slow_clock is not None


class Holder(Stored, frozen=True):
    """Who had a seat until a latecomer took it over, during this hand or just after it.

    `logged` is the length of the hand's log at that moment.
    """

    kind: ChairKind
    name: str
    hand: int
    player: str | None = None
    logged: int = 0

    @property
    def shown_face(self) -> str | None:
        return Chair(self.kind, self.name, self.player).shown_face


class LogPlace(Stored, frozen=True):
    """A moment of a game: a hand, and the length of its log."""

    hand: int
    logged: int


class Chair(Stored, frozen=True):
    """Who has a seat. What the seat holds is in the game's own `Seat`."""

    kind: ChairKind
    name: str | None = None
    player: str | None = None
    ready: bool = False
    covered: bool = False  # An AI player stands in until the owner acts again.
    left: bool = False
    left_early: bool = False  # Before the seat had its place.
    chips: int = 0  # Won or lost in this game.
    nonce: bytes = b""
    key: str | None = None  # The hash of a link that takes this seat over.
    asker: str | None = None  # A player who has brought that link, and awaits the owner's answer.
    former: tuple[str, ...] = ()  # Players from whom a link took this seat, in this game.
    face: PersonFace | None = None  # Only if it is not the player's default.
    earlier: tuple[Holder, ...] = ()  # In this game, beginning with whoever started it.
    joined: int | None = None  # The first hand of a seat that was added for a latecomer.
    missed: int = 0  # At a slow table, the turns in a row that have run out of time.
    last_turn: LogPlace | None = None  # At a slow table, where the owner's own last turn ended.

    @property
    def holders(self) -> set[str | None]:
        """Every player who has had this seat in this game."""
        return {self.player, *self.former, *(holder.player for holder in self.earlier)}

    @property
    def person_face(self) -> PersonFace | None:
        return (self.face or default_face(self.player)) if self.player else None

    @property
    def shown_face(self) -> str | None:
        """None for a free seat, and for an AI player whom only a later release knows."""
        return self.person_face if self.kind == "human" else CAST_FACES.get(self.name or "")

    @property
    def identity(self) -> str:
        """What standings know this player by: an id, or an AI player's name."""
        return self.player or self.name or ""

    @property
    def is_free(self) -> bool:
        return self.kind == "human" and self.player is None

    @property
    def is_owned(self) -> bool:
        return self.player is not None and not self.left

    @property
    def is_played_by_ai(self) -> bool:
        return self.kind != "human" or self.left or self.covered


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


class TableInfo(Stored, frozen=True, kw_only=True):
    """Everything about a table but the cards."""

    code: str
    terms: Terms
    chairs: tuple[Chair, ...]
    host: int | None
    secret: bytes
    status: Status = "waiting"
    game: int = 1
    rev: int = 0
    seq: int = 0
    at: float = 0  # When the last event happened.
    since: float = 0  # When the table began to wait for what it is waiting for.
    moved_at: float = 0  # When the cards last moved.
    human_at: float = 0  # When a human last played.
    last_played: int = 0  # The version of the terms of the latest game to start.
    unsettled: tuple[tuple[int, int], ...] = ()  # Pairs of seats with a stake still between them.
    sheet: tuple[HandResult, ...] = ()
    result: tuple[Finish, ...] | None = None
    standings: tuple[Standing, ...] = ()
    reaction: Reaction | None = None
    barred: tuple[str, ...] = ()  # Players whom the host removed.
    # The first and last event of each run of this game's moves that corrected rules refused.
    taken_back: tuple[tuple[int, int], ...] = ()
    stop: StopVotes = StopVotes()
    pause: Pause | None = None
    latecomers: tuple[Latecomer, ...] = ()
    club: str | None = None  # Its id. A club's code is its invitation, and no table holds it.
    nudged_by: int | None = None  # The seat that has nudged whoever is to move, in this turn.
    previous_hand: KeptHand | None = None  # At a slow table only.
    daily: Daily | None = None
    challenge: int | None = None  # Its number, from 1.

    @property
    def is_rewound(self) -> bool:
        """Whether moves have been taken back, and nothing has been stored since."""
        return bool(self.taken_back) and self.taken_back[-1][1] == self.rev

    def stands(self, rev: int) -> bool:
        return not any(first <= rev <= last for first, last in self.taken_back)

    @property
    def humans(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_owned]

    @property
    def clock(self) -> int | None:
        """The turn clock in force: a lone human keeps nobody waiting.

        But at a slow table nothing else would ever end a game whose stake must be settled.
        """
        terms = self.terms
        is_needed = terms.clock and (len(self.humans) > 1 or (terms.stake and terms.is_slow))
        return terms.clock if is_needed else None

    def waited(self, now: float) -> float:
        """Seconds since the table began to wait, not counting a pause."""
        return max(0, (self.pause.at if self.pause else now) - self.since)

    @property
    def hints_for_all(self) -> bool:
        return self.terms.hints or sum(chair.kind == "human" for chair in self.chairs) == 1

    def allows_hints(self, seat: int) -> bool:
        return seat in self.terms.hints_for or self.hints_for_all

    @property
    def waiting(self) -> list[Latecomer]:
        return [each for each in self.latecomers if each.is_waiting]

    def latecomer(self, player: str) -> Latecomer | None:
        return next((each for each in self.latecomers if each.player == player), None)

    def is_waiting(self, player: str) -> bool:
        return any(each.player == player for each in self.waiting)

    @property
    def guests(self) -> list[int]:
        return [seat for seat in self.humans if seat != self.host]

    @property
    def taken(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.is_free]

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for seat, chair in enumerate(self.chairs):
                if chair.player == player and not chair.left:
                    return seat
        return None

    def own_seat(self, player: str | None) -> int:
        if (seat := self.seat_of(player)) is None:
            raise Forbidden("not-seated", Message("refused-not-seated"))
        return seat

    def host_seat(self, player: str) -> int:
        if (seat := self.own_seat(player)) != self.host:
            raise Forbidden("not-host", Message("refused-not-host"))
        return seat

    def require_guest(self, seat: int) -> None:
        if seat not in self.guests:
            raise Invalid("bad-seat", Message("refused-bad-seat"))

    def require(self, status: Status) -> None:
        if self.status != status:
            raise NotNow(*_NOT_NOW[self.status])

    def require_unpaused(self) -> None:
        if self.pause:
            raise NotNow("paused", Message("refused-paused"))

    def with_latecomer(self, player: str, **changes: object) -> Self:
        changed = (replace(e, **changes) if e.player == player else e for e in self.latecomers)
        return replace(self, latecomers=tuple(changed))

    def with_chair(self, seat: int, **changes: object) -> Self:
        chairs = list(self.chairs)
        chairs[seat] = replace(chairs[seat], **changes)
        return replace(self, chairs=tuple(chairs))

    def with_owner_back(self, seat: int) -> Self:
        chair = self.chairs[seat]
        is_away = chair.covered or chair.missed
        return self.with_chair(seat, covered=False, missed=0) if is_away else self

    def faces_beside(self, seat: int) -> set[PersonFace | None]:
        return {chair.person_face for at, chair in enumerate(self.chairs) if at != seat}

    def with_face(self, seat: int, wanted: PersonFace) -> Self:
        """Give a person this face or, if another at the table has it, the next free one."""
        face = free_face(wanted, self.faces_beside(seat))
        is_default = face == default_face(self.chairs[seat].identity)
        return self.with_chair(seat, face=None if is_default else face)

    def with_all_chairs(self, **changes: object) -> Self:
        return replace(self, chairs=tuple(replace(chair, **changes) for chair in self.chairs))


_NOT_NOW = {
    "waiting": ("not-started", Message("refused-not-started")),
    "playing": ("started", Message("refused-started")),
    "over": ("over", Message("refused-over")),
}


class Table(TableInfo, frozen=True, kw_only=True):
    state: State | None = None

    @property
    def in_play(self) -> State:
        """The game, which must be going on."""
        self.require("playing")
        assert self.state
        return self.state

    @property
    def plays_itself(self) -> bool:
        """Whether a game is going on in which no human has a move to make."""
        playing = self.state.playing if self.state and self.status == "playing" else ()
        return bool(playing) and all(self.chairs[seat].is_played_by_ai for seat in playing)


class Change(NamedTuple):
    """An event that has been decided but not yet stored, and the table after it."""

    table: Table
    kind: str
    seat: int | None
    move: str | None


def new_change(
    table: Table, now: float, kind: str, seat: int | None = None, move: str | None = None
) -> Change:
    return Change(replace(table, rev=table.rev + 1, at=now), kind, seat, move)
