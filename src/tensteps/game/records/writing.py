"""A record as text. The format can never change, so it takes no words from the catalogue.

Nothing here plays a move: a game that was stored can be written whatever the rules have become.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from tensteps.game.cards import names
from tensteps.game.options import write_value
from tensteps.game.records.lines import SECRET, with_check_values
from tensteps.game.records.record import Entrant, Entry, Outcome, Record, Takeover
from tensteps.game.records.versions import version_of
from tensteps.game.rules import write_rules
from tensteps.game.score_sheet import HandResult
from tensteps.game.state import Played, State

STOP: Final = "stop"
MATCHED: Final = "dealing: matched"
END: Final = "end of record"


def write_record(record: Record) -> str:
    return with_check_values(_lines(record), version_of(record))


def _lines(record: Record) -> Iterator[str]:
    yield f"table: {record.table}"
    yield f"game: {record.game}"
    yield f"ended: {record.ended}"
    if record.dealing == "matched":
        yield MATCHED
    yield f"commitment: {record.commitment}"
    # Above the names, so that even a careless search finds this before a name that imitates it.
    yield f"{SECRET}{record.secret.hex()}"
    yield ""
    options = write_rules(record.hands[0].dealt.rules)
    for number, phase in enumerate(options.pop("phases"), start=1):
        yield f"phase {number}: {phase}"
    for option, value in options.items():
        yield f"rule {option}: {write_value(value)}"
    yield ""
    for seat, entrant in enumerate(record.entrants):
        yield _named("seat", seat, entrant)
        if entrant.nonce:
            yield f"nonce {seat}: {entrant.nonce.hex()}"
    for index, hand in enumerate(record.hands):
        yield ""
        yield from (_named("join", seat, entrant) for seat, entrant in hand.new_seats)
        if index:
            yield f"{hand.dealt.dealer}: deal"
        yield from deal_lines(hand.dealt)
        during, after = hand.split()
        yield from map(_entry_line, during)
        yield from score_lines(hand.result) if hand.result else ()
        yield from map(_entry_line, after)
    yield ""
    yield from result_lines(record.outcomes)
    yield END


def _named(word: str, seat: int, entrant: Entrant) -> str:
    return f"{word} {seat} ({entrant.kind}{', left' * entrant.left}): {entrant.name}"


def _entry_line(entry: Entry) -> str:
    if isinstance(entry, Takeover):
        return _named("takeover", entry.seat, entry.entrant)
    return f"{entry.seat}: {entry.move}" if isinstance(entry, Played) else STOP


def deal_lines(state: State) -> Iterator[str]:
    yield f"hand {state.hand}{' (playoff)' * state.playoff}: dealer {state.dealer}"
    for seat in state.playing:
        yield f"cards {seat}: {' '.join(names(state.seats[seat].cards))}"
    yield f"turned up: {' '.join(names(state.discards))}"


def score_lines(result: HandResult) -> Iterator[str]:
    yield f"out: {'nobody' if result.out is None else result.out}"
    for seat, each in enumerate(result.seats):
        if each:
            fate = "done" if each.climbed else "laid" if each.laid else "not laid"
            phase = f"phase {each.phase} {fate}" if each.phase else "no phase"
            yield f"score {seat}: {phase}, points {each.points}, total {each.score}"


def result_lines(outcomes: Sequence[Outcome]) -> Iterator[str]:
    finished = all(outcome.place for outcome in outcomes)
    yield f"result: {'finished' if finished else 'unfinished, every human left'}"
    for seat, each in enumerate(outcomes):
        yield f"final {seat}: place {each.place or 'none'}, phases {each.done}, total {each.score}"
