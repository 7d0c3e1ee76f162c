"""The whole table, what may be asked of it, and a change to it."""

from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.score_sheet import HandResult
from tensteps.game.state import State
from tensteps.table.faces import PersonFace, default_face, free_face
from tensteps.table.model.chairs import Chair
from tensteps.table.model.parts import (
    Daily,
    Finish,
    KeptHand,
    Latecomer,
    Pause,
    Reaction,
    Standing,
    StopVotes,
)
from tensteps.table.model.stored import Stored
from tensteps.table.model.terms import Terms
from tensteps.table.refusals import Forbidden, Invalid, NotNow

Status = Literal["waiting", "playing", "over"]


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

    @property
    def is_set_game(self) -> bool:
        """Whether the site set the terms, for one player and one game."""
        return self.daily is not None or self.challenge is not None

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
        if self.daily and not self.daily.practice:
            return False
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

    def require_not_set_game(self, otherwise: Message) -> None:
        if self.is_set_game:
            raise NotNow("set-game", otherwise)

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
