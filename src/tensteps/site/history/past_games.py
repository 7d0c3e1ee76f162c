"""A stored game as a summary, a record, a count of luck, or its hands.

Each hand starts from its stored position and keeps its stored result, so a later correction to the
rules can shorten the replay of a hand, but never close a game.
"""

from datetime import UTC, datetime

from tensteps.game.phases import Phase
from tensteps.game.records.record import Entrant, Hand, Outcome, Record
from tensteps.game.records.writing import write_record
from tensteps.game.state import Played, State
from tensteps.game.stats.luck import Luck, luck_of, phases_judged
from tensteps.store.past_games import PastGame, PastHands, moves_by_hand
from tensteps.table.model import TableInfo
from tensteps.table.protocol.replays import GameSummary, game_summary
from tensteps.table.snapshots import info_in, state_in, table_in


def summary(past: PastGame, player: str | None) -> GameSummary:
    return game_summary(table_in(past.snapshot), player, past.latest, past.hands)


def hands_in(stored: PastHands) -> tuple[Hand, ...]:
    table = info_in(stored.snapshot)
    results = {result.hand: result for result in table.sheet}
    played = moves_by_hand(stored, table.stands)
    return tuple(
        Hand(dealt, tuple(Played(*each) for each in moves), results.get(dealt.hand))
        for dealt, moves in zip(_deals(stored, table), played, strict=True)
    )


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
        entrants=tuple(Entrant(c.name or "", c.kind, c.left, c.nonce) for c in table.chairs),
        hands=hands_in(stored),
        outcomes=tuple(Outcome(each.place, each.done, each.score) for each in table.result or ()),
    )
    return f"ten-steps-{record.table}-{record.game}.txt", write_record(record)


def odds_needed(stored: PastHands) -> list[frozenset[Phase]]:
    """The sets of phases whose odds `luck` will ask for."""
    return phases_judged(_deals(stored, info_in(stored.snapshot)))


def luck(stored: PastHands) -> list[Luck]:
    return luck_of(hands_in(stored))
