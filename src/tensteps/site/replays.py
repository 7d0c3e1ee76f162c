"""Games that are over, as records, replays and counts of luck. None of it runs on the event loop.

Each hand starts from its stored position and keeps its stored result, so a later correction to the
rules can shorten the replay of a hand, but never close a game.
"""

import asyncio
from datetime import UTC, datetime
from typing import Final

import msgspec

from tensteps.game.cards import names
from tensteps.game.guide import group_guide
from tensteps.game.luck import Luck, luck_of
from tensteps.game.records.record import Entrant, Hand, Outcome, Record
from tensteps.game.records.writing import write_record
from tensteps.game.state import Played, Seat, State
from tensteps.game.view import log_line, progress_of, seat_view
from tensteps.site import showing
from tensteps.site.refusals import Missing, NotNow, TooMany
from tensteps.site.showing import Fields
from tensteps.site.snapshots import setting_in, state_in, table_in
from tensteps.site.table import Table
from tensteps.site.workers import Workers
from tensteps.store import tables
from tensteps.store.database import Database
from tensteps.store.tables import PastGame

LONGEST_QUEUE: Final = 16
LONGEST_COUNT: Final = 60  # Seconds. Most take a hundredth; a new phase adds up to one.


class Replays:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Apart from the expert's, so that no move waits for a chart.
        self._workers = Workers(1, LONGEST_COUNT)

    async def find(self, code: str, game: int) -> PastGame:
        past = await tables.past_game(self._database, code, game) if 0 < game < 2**31 else None
        if past is None:
            raise Missing("no-such-game", "No game with that number was played at this table.")
        return past

    async def record(self, past: PastGame) -> tuple[str, str]:
        """A name for the file, and its text."""
        return await asyncio.to_thread(_file, past)

    async def summary(self, past: PastGame, player: str | None) -> Fields:
        return await asyncio.to_thread(_summary, past, player)

    async def hand(self, past: PastGame, number: int) -> Fields:
        return await asyncio.to_thread(_hand, past, number)

    async def luck(self, past: PastGame) -> list[Luck]:
        if luck := await self._workers.ask(_luck, past, queue=LONGEST_QUEUE):
            return luck
        raise TooMany("busy", "The server is busy. Ask again in a moment.", retry_after=1)

    def close(self) -> None:
        self._workers.close()


def game_over(table: Table, asked: int | None) -> int:
    """The game that was asked for, or else the current one, unless it is still to be played out."""
    if asked is None and table.status == "over" and table.state is None:
        return table.game - 1  # The rematch never took place.
    game = table.game if asked is None else asked
    if game == table.game and table.status != "over":
        raise NotNow("not-over", "This game is not over yet, so its cards are still secret.")
    return game


def _record(past: PastGame) -> Record:
    table = setting_in(past.snapshot)
    moves: list[list[Played]] = [[]]
    for event in past.moves:
        if event.move == "deal":
            moves.append([])
        elif event.move and event.seat is not None and table.stands(event.rev):
            moves[-1].append(Played(event.seat, event.move))
    deals = [state_in(each, table) for each in past.positions]
    results = {result.hand: result for result in table.sheet}
    return Record(
        table=table.code,
        game=table.game,
        ended=f"{datetime.fromtimestamp(table.at, UTC):%Y-%m-%d %H:%M} UTC",
        secret=table.secret,
        entrants=tuple(Entrant(c.name or "", c.kind, c.left, c.nonce) for c in table.chairs),
        hands=tuple(
            Hand(dealt, tuple(played), results.get(dealt.hand))
            for dealt, played in zip(deals, moves, strict=True)
        ),
        outcomes=tuple(Outcome(each.place, each.done, each.score) for each in table.result or ()),
    )


def _file(past: PastGame) -> tuple[str, str]:
    record = _record(past)
    return f"ten-steps-{record.table}-{record.game}.txt", write_record(record)


def _luck(past: PastGame) -> list[Luck]:
    return luck_of(_record(past).hands)


def _summary(past: PastGame, player: str | None) -> Fields:
    table = table_in(past.snapshot)
    seats = (seat for seat, chair in enumerate(table.chairs) if player and chair.player == player)
    seat = next(seats, None)  # Also one that was left.
    return showing.whole(table, None, table.since) | {
        "seat": seat,
        **showing.private(table, seat),
        "view": None,
        "groups": None,
        "connected": [],
        "ended": table.at,
        "games": past.latest,
        "hands": [msgspec.json.decode(position)["hand"] for position in past.positions],
    }


def _hand(past: PastGame, number: int) -> Fields:
    hand = next((hand for hand in _record(past).hands if hand.dealt.hand == number), None)
    if hand is None:
        raise Missing("no-such-hand", "That game had no hand with that number.")
    states = list(hand.states())
    steps = [_step(*pair) for pair in zip([None, *states], states, strict=False)]
    return {"steps": steps, "whole": len(states) > len(hand.moves)}


def _step(before: State | None, after: State) -> Fields:
    """What to draw after a move, or after the deal. It leaves out seats that have not changed."""
    drew = before is not None and before.step == "draw"
    return {
        **progress_of(after),
        "played": before and log_line(after.log[-1]),
        "drawn": after.seat_to_move.cards[-1].name if drew else None,
        "discards": names(after.discards[-1:]),
        "seats": {
            at: _open_seat(seat)
            for at, seat in enumerate(after.seats)
            if before is None or seat != before.seats[at]
        },
    }


def _open_seat(seat: Seat) -> Fields:
    looks = [group_guide(group) for group in seat.groups]
    return {**seat_view(seat), "held": names(seat.cards), "looks": looks}
