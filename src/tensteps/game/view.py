"""What one seat may know. A view is built from a list of what may be shown, never by deleting."""

from typing import NotRequired, TypedDict

from tensteps.game.cards import names
from tensteps.game.rules import RulesJson, write_rules
from tensteps.game.state import Played, Seat, State, Step


class GroupView(TypedDict):
    """A group on the table. A run's cards go from low to high."""

    kind: str
    cards: list[str]


class SeatView(TypedDict):
    """What everyone knows of a seat. `cards` is how many it holds; `done` lists phase numbers."""

    cards: int
    phase: int | None
    done: list[int]
    score: int
    skipped: bool
    place: int | None
    groups: list[GroupView]


class LogEntry(TypedDict):
    """A move of this hand, in notation. `card` is the discard that it took, which everyone saw."""

    seat: int
    move: str
    card: NotRequired[str]


class Progress(TypedDict):
    """Where the game stands. `turn` is the seat to move, and `deck` counts the cards left in it."""

    hand: int
    turns: int
    dealer: int
    turn: int | None
    step: Step
    playoff: bool
    stopping: NotRequired[bool]  # Only when true: released bots refuse fields that are new to them.
    deck: int


class View(Progress):
    """What one seat may know. `cards` is its hand, and the top of `discards` is last."""

    rules: RulesJson
    discards: list[str]
    seats: list[SeatView]
    seat: int | None
    cards: list[str]
    log: list[LogEntry]


def view_of(state: State, seat: int | None) -> View:
    """The game as this seat sees it, or as a watcher does if `seat` is None."""
    return {
        "rules": write_rules(state.rules),
        **progress_of(state),
        "discards": names(state.discards),
        "seats": [seat_view(each) for each in state.seats],
        "seat": seat,
        "cards": [] if seat is None else names(state.seats[seat].cards),
        "log": [log_line(played) for played in state.log],
    }


def progress_of(state: State) -> Progress:
    progress: Progress = {
        "hand": state.hand,
        "turns": state.turns,
        "dealer": state.dealer,
        "turn": None if state.step == "over" else state.turn,
        "step": state.step,
        "playoff": state.playoff,
        "deck": len(state.deck),
    }
    if state.stopping:
        progress["stopping"] = True
    return progress


def seat_view(seat: Seat) -> SeatView:
    return {
        "cards": len(seat.cards),
        "phase": seat.phase,
        "done": list(seat.done),
        "score": seat.score,
        "skipped": seat.skipped,
        "place": seat.place,
        "groups": [{"kind": group.kind.name, "cards": names(group.cards)} for group in seat.groups],
    }


def log_line(played: Played) -> LogEntry:
    if played.card:
        return {"seat": played.seat, "move": played.move, "card": played.card.name}
    return {"seat": played.seat, "move": played.move}
