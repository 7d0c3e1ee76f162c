"""The bot protocol, from the bot's side: a line of JSON is checked and becomes a view."""

from typing import Annotated, Any, Final, NotRequired, TypedDict

import msgspec

from tensteps.game.cards import DECK, card_named
from tensteps.game.errors import GameError
from tensteps.game.json_fields import read_fields
from tensteps.game.position import read_position
from tensteps.game.turn.moves import Draw, read_move
from tensteps.game.view import LogEntry, Progress, SeatView, View, view_of

LONGEST_VIEW: Final = 1_000_000  # Bytes. The longest hand's view is about 50,000.

_Count = Annotated[int, msgspec.Meta(ge=0, le=len(DECK))]
_SHARED: Final = ("rules", "discards", *(Progress.__annotations__.keys() - {"deck"}))


class _Seat(TypedDict):
    cards: _Count


class _LogEntry(TypedDict):
    seat: _Count
    move: str
    card: NotRequired[str]


class _ViewOnly(msgspec.Struct):
    """What a view has and a position has not."""

    seat: _Count | None
    cards: Annotated[list[str], msgspec.Meta(max_length=len(DECK))]
    deck: _Count
    seats: list[_Seat]
    log: list[_LogEntry] = []


def view_from(line: bytes) -> View:
    """Raises ValueError, with the cause, unless the line is a view with a move to make."""
    if len(line) > LONGEST_VIEW:
        raise ValueError(f"a view is at most {LONGEST_VIEW:,} bytes")
    try:
        given = msgspec.json.decode(line)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"expected a whole view on one line, as JSON ({error})") from None
    extras = read_fields(given, _ViewOnly, "view", GameError)
    view = _checked_as_position(given, extras)
    if view["step"] == "over":
        raise ValueError("the game is over, so there is no move to make")
    if view["step"] != "deal" and extras.seat != view["turn"]:
        whose = "a watcher's" if extras.seat is None else f"seat {extras.seat}'s"
        raise ValueError(f"seat {view['turn']} is to move, and this view is {whose}")
    for seat, counted in zip(view["seats"], extras.seats, strict=True):
        seat["cards"] = counted["cards"]
    view["deck"], view["log"] = extras.deck, _checked_log(extras)
    return view


def _checked_as_position(given: dict[str, Any], extras: _ViewOnly) -> View:
    """The rules check the rest, as a position in which the rivals hold no cards."""
    if (extras.seat or 0) >= len(extras.seats):
        raise ValueError("view.seat: there is no such seat")
    seats = [
        {field: seat[field] for field in SeatView.__annotations__ if field in seat}
        | {"cards": extras.cards if at == extras.seat else []}
        for at, seat in enumerate(given["seats"])
    ]
    position = {field: given[field] for field in _SHARED if field in given} | {"seats": seats}
    try:
        return view_of(read_position(position, seed=b""), extras.seat)
    except ValueError as error:
        cause = str(error).replace(f"seats[{extras.seat}].cards", "cards")
        raise ValueError(cause.replace("position", "view", 1)) from None


def _checked_log(extras: _ViewOnly) -> list[LogEntry]:
    for at, line in enumerate(extras.log):
        try:
            if line["seat"] >= len(extras.seats):
                raise ValueError("there is no such seat")
            if read_move(line["move"]) == Draw("discard"):
                card_named(line.get("card", ""))
        except ValueError as error:
            raise ValueError(f"view.log[{at}]: {error}") from None
    return extras.log
