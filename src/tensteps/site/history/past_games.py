"""A stored game as a summary, a record, a count of luck, or its hands.

Each hand starts from its stored position and keeps its stored result, so a later correction to the
rules can shorten the replay of a hand, but never close a game.
"""

from collections.abc import Iterator
from datetime import UTC, datetime

from msgspec.structs import replace

from tensteps.game.phases import Phase
from tensteps.game.records.record import Entrant, Entry, Hand, Outcome, Record, Takeover
from tensteps.game.records.writing import write_record
from tensteps.game.state import Played, State
from tensteps.game.stats.luck import Luck, luck_of, phases_judged
from tensteps.game.turn.moves import Stop
from tensteps.store.past_games import PastGame, PastHands, moves_by_hand
from tensteps.table.model import Chair, TableInfo
from tensteps.table.play.stopping import STOP
from tensteps.table.protocol.replays import GameSummary, game_summary
from tensteps.table.seats.latecomers import TAKEOVER
from tensteps.table.snapshots import info_in, state_in, table_in


def summary(past: PastGame, player: str | None, now: float) -> GameSummary:
    return game_summary(table_in(past.snapshot), player, past.latest, past.hands, now)


def hands_in(stored: PastHands) -> tuple[Hand, ...]:
    table = info_in(stored.snapshot)
    results = {result.hand: result for result in table.sheet}
    played = moves_by_hand(stored, table.stands)
    return tuple(
        Hand(
            dealt,
            tuple(_entries(table, dealt.hand, moves)),
            results.get(dealt.hand),
            joined=tuple(_holders(c)[0] for c in table.chairs if c.joined == dealt.hand),
        )
        for dealt, moves in zip(_deals(stored, table), played, strict=True)
    )


def _entries(table: TableInfo, hand: int, moves: list[tuple[int, str]]) -> Iterator[Entry]:
    # An event names only the seat. Its chair knows who came next.
    holder = [chair.holder_at_deal(hand) for chair in table.chairs]
    for seat, move in moves:
        if move == TAKEOVER:
            holder[seat] += 1
            yield Takeover(seat, _holders(table.chairs[seat])[holder[seat]])
        else:
            yield Stop() if move == STOP else Played(seat, move)


def _holders(chair: Chair) -> list[Entrant]:
    """All who had the seat, in order. A person's seat is taken over only once it has been left."""
    earlier = (Entrant(each.name, each.kind, left=each.kind == "human") for each in chair.earlier)
    first, *later = *earlier, Entrant(chair.name or "", chair.kind, chair.left)
    return [replace(first, nonce=chair.nonce), *later]


def _deals(stored: PastHands, table: TableInfo) -> list[State]:
    return [state_in(each, table) for each in stored.positions]


def record_file(stored: PastHands) -> tuple[str, str]:
    """A name for the file, and its text."""
    table = info_in(stored.snapshot)
    record = Record(
        table=table.code,
        game=table.game,
        ended=f"{datetime.fromtimestamp(table.at, UTC):%Y-%m-%d %H:%M} UTC",
        secret=table.secret,
        entrants=tuple(_holders(chair)[0] for chair in table.chairs if chair.joined is None),
        hands=hands_in(stored),
        outcomes=tuple(Outcome(each.place, each.done, each.score) for each in table.result or ()),
    )
    return f"ten-steps-{record.table}-{record.game}.txt", write_record(record)


def odds_needed(stored: PastHands) -> list[frozenset[Phase]]:
    """The sets of phases whose odds `luck` will ask for."""
    return phases_judged(_deals(stored, info_in(stored.snapshot)))


def luck(stored: PastHands) -> list[Luck]:
    return luck_of(hands_in(stored))
