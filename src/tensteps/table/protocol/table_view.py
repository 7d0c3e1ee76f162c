"""A table as one seat may see it, whole. Like a view, it lists what may be shown."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from tensteps.game.cards import names
from tensteps.game.messages.message import Message
from tensteps.game.rules import RulesJson, write_rules
from tensteps.game.score_sheet import Decider, EarlyEnd, HandResult, decided_by, ended_early
from tensteps.game.shuffle import commitment_to
from tensteps.game.state import State
from tensteps.game.turn.skips import MissedTurn, missed_turns
from tensteps.game.view import View, view_of
from tensteps.table import chips
from tensteps.table.model import ChairKind, Finish, Pace, Status, Table, TableInfo
from tensteps.table.play.pausing import can_pause
from tensteps.table.protocol.offers import Offers, offers
from tensteps.table.protocol.requests import JoiningView, StopView, joining_view, stop_view
from tensteps.table.reactions import REACTIONS, say_reaction
from tensteps.table.seal import is_sealed, opens_at
from tensteps.table.seats.latecomers import OwnRequest, own_request, say_why_closed
from tensteps.text.group_looks import GroupLook, group_look
from tensteps.text.guide import Guide, guide

Unseated = Literal["asking", "moved", "removed"]


class TermsView(Struct):
    rules: RulesJson
    stake: int
    clock: int | None
    public: bool
    hints: bool
    pace: Pace
    version: int
    hints_for: tuple[int, ...]


class DailyView(Struct):
    """Which day's deal a table plays. `practice` counts for nothing.

    Until `opens_at` only its player sees the table, and nobody its secret, record, replay or luck.
    """

    date: str
    practice: bool
    opens_at: float


class Takeover(Struct):
    """Whose seat a latecomer took, and during or just after which hand."""

    name: str
    hand: int


class LoggedTakeover(Struct):
    """Who had `seat` until the hand's log had this many `entries`."""

    seat: int
    entries: int
    kind: ChairKind
    name: str
    face: str | None


class ChairView(Struct):
    """Who has a seat. `name` and `face` are null for a free one.

    `hints` is whether it may have them, and `joined` the first hand of a seat that was added.
    """

    kind: ChairKind
    name: str | None
    face: str | None
    ready: bool
    covered: bool
    left: bool
    left_early: bool
    asked: bool
    times_moved: int
    chips: int
    standing: int | None
    nonce: str | None
    hints: bool
    joined: int | None
    took_over: Takeover | None


class StandingView(Struct):
    """How one player has done over all the games of a table."""

    name: str
    games: int
    wins: int
    chips: int


class ReactionView(Struct):
    seat: int
    text: Message
    rev: int


class PublicPart(Struct):
    """What everyone sees, and a move within a hand seldom changes.

    `hints` is whether every seat may have them. `last_hand` means that no more hands are dealt
    after this one, but for a playoff.
    """

    game: int
    status: Status
    host: int | None
    terms: TermsView
    clock: int | None
    hints: bool
    guide: Guide
    seats: list[ChairView]
    sheet: tuple[HandResult, ...]
    result: tuple[Finish, ...] | None
    decided_by: Decider | None
    ended_early: EarlyEnd | None
    last_hand: bool
    stop: StopView | None
    may_pause: bool
    paused_by: int | None
    nudged_by: int | None
    joining: JoiningView | None
    takeovers: list[LoggedTakeover]
    standings: list[StandingView]
    reaction: ReactionView | None
    commitment: str
    secret: str | None


class TableView(PublicPart):
    """A table as the caller may see it. `busy` seats are connected only from another game."""

    code: str
    daily: DailyView | None
    challenge: int | None
    rev: int
    seq: int
    seat: int | None
    unseated: Unseated | None
    own_request: OwnRequest | None
    why_closed: Message | None
    view: View | None
    groups: list[list[GroupLook]] | None
    skips: list[MissedTurn]
    offers: Offers | None
    shown: list[list[str]] | None
    leave_cost: int | None
    waited: float
    reactions: list[Message]
    connected: list[int]
    busy: list[int]


def whole(
    table: Table, player: str | None, now: float, connected: list[int], busy: Sequence[int] = ()
) -> TableView:
    seat, state = table.seat_of(player), table.state
    return TableView(
        **asdict(public(table, now)),
        code=table.code,
        daily=daily(table),
        challenge=table.challenge,
        rev=table.rev,
        seq=table.seq,
        seat=seat,
        unseated=unseated(table, player),
        own_request=own_request(table, player),
        why_closed=say_why_closed(table, player),
        view=view_of(state, seat) if state else None,
        groups=groups(state) if state else None,
        skips=missed_turns(state) if state else [],
        offers=offers(table, seat),
        shown=shown(table, seat),
        leave_cost=leave_cost(table, seat),
        waited=waited(table, now),
        reactions=list(REACTIONS.values()),
        connected=connected,
        busy=list(busy),
    )


def public(table: Table, now: float) -> PublicPart:
    # A rematch that lapsed is over too, but its secret is still to be played with.
    final = table.state if table.status == "over" else None
    playing = table.state if table.status == "playing" else None
    standings = sorted(table.standings, key=lambda each: (-each.wins, each.games))
    rows = {each.who: row for row, each in enumerate(standings)}
    said = table.reaction
    return PublicPart(
        game=table.game,
        status=table.status,
        host=table.host,
        terms=terms(table),
        clock=table.clock,
        hints=table.hints_for_all,
        guide=guide(table.terms.rules),
        seats=[_chair_view(table, at, rows) for at in range(len(table.chairs))],
        sheet=table.sheet,
        result=table.result,
        decided_by=decided_by(final, table.sheet) if final else None,
        ended_early=ended_early(final) if final else None,
        last_hand=bool(playing and playing.is_last_hand),
        stop=stop_view(table),
        may_pause=bool(playing and can_pause(table)),
        paused_by=table.pause.seat if table.pause else None,
        nudged_by=table.nudged_by,
        joining=joining_view(table),
        takeovers=takeovers_in(table, table.state.hand) if table.state else [],
        standings=[
            StandingView(each.name, each.games, each.wins, each.chips) for each in standings
        ],
        reaction=ReactionView(said.seat, say_reaction(said), said.rev) if said else None,
        commitment=commitment_to(table.secret),
        secret=table.secret.hex() if final and not is_sealed(table, now) else None,
    )


def terms(table: TableInfo) -> TermsView:
    fields = asdict(table.terms)
    return TermsView(write_rules(fields.pop("rules")), **fields)


def daily(table: TableInfo) -> DailyView | None:
    deal = table.daily
    return DailyView(deal.date, deal.practice, opens_at(deal.date)) if deal else None


def _chair_view(table: Table, seat: int, standings: Mapping[str, int]) -> ChairView:
    chair = table.chairs[seat]
    last = chair.earlier[-1] if chair.earlier else None
    state = table.state
    is_dealt_anyway = bool(table.terms.is_slow and state and state.step == "deal")
    return ChairView(
        kind=chair.kind,
        name=chair.name,
        face=chair.shown_face,
        ready=chair.ready or chair.is_played_by_ai or is_dealt_anyway,
        covered=chair.covered,
        left=chair.left,
        left_early=chair.left_early,
        asked=chair.asker is not None,
        times_moved=len(chair.former),
        chips=chair.chips,
        standing=standings.get(chair.identity),
        nonce=chair.nonce.hex() or None,
        hints=chair.kind == "human" and table.allows_hints(seat),
        joined=chair.joined,
        took_over=Takeover(last.name, last.hand) if last else None,
    )


def takeovers_in(table: TableInfo, hand: int) -> list[LoggedTakeover]:
    """The earliest first."""
    found = (
        LoggedTakeover(seat, each.logged, each.kind, each.name, each.shown_face)
        for seat, chair in enumerate(table.chairs)
        for each in chair.earlier
        if each.hand == hand
    )
    return sorted(found, key=lambda each: each.entries)


def unseated(table: TableInfo, player: str | None) -> Unseated | None:
    """Why this player has no seat, if there is more to it than never having had one."""
    if player is None or table.seat_of(player) is not None:
        return None
    if any(player == chair.asker for chair in table.chairs):
        return "asking"
    if player in table.barred:
        return "removed"
    return "moved" if any(player in chair.former for chair in table.chairs) else None


def groups(state: State) -> list[list[GroupLook]]:
    return [[group_look(group) for group in seat.groups] for seat in state.seats]


def shown(table: Table, seat: int | None) -> list[list[str]] | None:
    """Once a hand is over its cards are turned up to be counted, for seated players alone."""
    state = table.state
    if seat is None or state is None or state.in_hand:
        return None
    return [names(each.cards) for each in state.seats]


def leave_cost(table: Table, seat: int | None) -> int | None:
    return None if seat is None else chips.leaving_cost(table, seat)


def waited(table: Table, now: float) -> float:
    return round(10 * table.waited(now)) / 10
