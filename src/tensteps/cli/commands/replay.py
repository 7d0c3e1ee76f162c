"""`tensteps replay`: check a game's record, and print how it went."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tensteps.cli.options import fail
from tensteps.game.messages.message import say_list
from tensteps.game.records.lines import LARGEST_RECORD, BadRecord
from tensteps.game.records.reading import read_record
from tensteps.game.records.record import Record, Takeover
from tensteps.game.score_sheet import SeatResult
from tensteps.game.turn.moves import Stop


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="A record from a finished game.")
    ],
) -> None:
    """Check a game's record against its commitment and the rules, and print its score sheet."""
    try:
        with file.open("rb") as opened:
            record = read_record(opened.read(LARGEST_RECORD + 1))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except BadRecord as error:
        fail(f"{file}: {str(error).removesuffix('.')}.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has every name's script.
    print(f"Table {record.table}, game {record.game}, ended {record.ended}")
    proof = _matched_proof if record.dealing == "matched" else _proof
    for write in (_sheet, _changes, _result, proof):
        if paragraph := list(write(record)):
            print("", *paragraph, sep="\n")


def _sheet(record: Record) -> Iterator[str]:
    """Names come under the sheet, where no width or direction of script can upset its columns."""
    seats = len(record.outcomes)
    rows = [["hand", *(f"seat {seat}" for seat in range(seats))]]
    for result in (hand.result for hand in record.hands if hand.result):
        cells = [*map(_cell, result.seats), *[_cell(None)] * (seats - len(result.seats))]
        rows.append(["playoff" if result.playoff else str(result.hand), *cells])
    rows.append(["total", *(f"{outcome.score} " for outcome in record.outcomes)])
    for title, *cells in rows:
        yield (f"{title:7}" + "".join(f"{cell:>9}" for cell in cells)).rstrip()
    if record.hands[0].dealt.rules.advance == "always":
        yield "Points for each hand. * marks a phase laid. Everyone moved on, laid or not."
    else:
        yield "Points for each hand. * marks a phase done."


def _cell(result: SeatResult | None) -> str:
    return f"{result.points}{'*' if result.climbed and result.laid else ' '}" if result else "- "


def _changes(record: Record) -> Iterator[str]:
    """Head starts, latecomers and an early end, without which the sheet would not add up."""
    for seat, start in enumerate(record.hands[0].dealt.seats):
        if start.done:
            yield f"At the start: seat {seat} had a head start of {_phases(len(start.done))}."
    names = [entrant.name for entrant in record.entrants]
    for hand in record.hands:
        number = hand.dealt.hand
        title = "the playoff" if hand.dealt.playoff else f"hand {number}"  # As on the sheet.
        for seat, entrant in hand.new_seats:
            names.append(entrant.name)
            start = hand.dealt.seats[seat]
            level = f"{_phases(len(start.done))} and {start.score} points"
            yield f"Before {title}: {entrant.name} joined in seat {seat}, with {level}."
        for when, entries in zip(("In", "After"), hand.split(), strict=True):
            for entry in entries:
                if isinstance(entry, Stop):
                    yield f"{when} {title}: the table agreed to stop."
                elif isinstance(entry, Takeover):
                    old, new = names[entry.seat], entry.entrant.name
                    names[entry.seat] = new
                    yield f"{when} {title}: {new} took over seat {entry.seat} from {old}."
        if hand.result and not hand.dealt.playoff and number == hand.dealt.rules.hands:
            yield f"After {title}: the game had reached its limit of hands."


def _phases(count: int) -> str:
    return f"{count} phase{'s' * (count != 1)}"


def _result(record: Record) -> Iterator[str]:
    seats = list(enumerate(zip(record.last_holders, record.outcomes, strict=True)))
    for seat, (entrant, outcome) in sorted(seats, key=lambda each: each[1][1].place or len(seats)):
        place = f"place {outcome.place}" if outcome.place else "no place"
        note = " (left)" if entrant.left else "" if entrant.kind == "human" else " (AI)"
        done = _phases(outcome.done)
        yield f"{place}: seat {seat}, {done}, {outcome.score} points: {entrant.name}{note}"
    winners = [entrant.name for _, (entrant, outcome) in seats if outcome.place == 1]
    if record.is_finished:
        yield f"{say_list(winners)} {'share the win' if len(winners) > 1 else 'won'}."
    else:
        yield "The game is unfinished: every human left."


def _proof(record: Record) -> Iterator[str]:
    yield "The record is whole. Its secret matches its commitment, every deal follows from the"
    yield "secret and the nonces, and every move is legal. To rule out a forgery, compare these"
    yield "with what you saw before the game:"
    yield f"  commitment: {record.commitment}"
    for seat, entrant in enumerate(record.entrants):
        if entrant.kind == "human":
            yield f"  nonce {seat}: {entrant.nonce.hex() or 'none'}"
    if record.latecomers:
        yield "A latecomer adds no nonce, and relies on those who started."


def _matched_proof(record: Record) -> Iterator[str]:
    yield "The record is whole. Its secret matches its commitment, every deal follows from the"
    yield "secret, and every move is legal. It is a matched deal: seat 0 drew from the top of the"
    yield "deck and seat 1 from the bottom. It has no nonces, so the site alone chose the secret,"
    yield "and could have picked one for its cards. To rule out a forgery, and to see that others"
    yield "had the same deal, compare this with what their tables and yours showed:"
    yield f"  commitment: {record.commitment}"
