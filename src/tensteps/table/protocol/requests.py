"""What people have asked of a table in mid-game, as everyone sees it: to stop, or to be let in."""

from msgspec import Struct

from tensteps.table.faces import default_face
from tensteps.table.model import Table
from tensteps.table.play import stopping
from tensteps.table.seats import latecomers


class StopView(Struct):
    """A proposal is open while `agreed`, which begins with its proposer, is not empty.

    `declined_by` ended the last one since the deal. It is null once another is made.
    """

    agreed: list[int]
    awaited: list[int]
    declined_by: int | None


class LatecomerView(Struct):
    """A watcher who asks to play. One who is `let_in` gets a new seat at the next deal."""

    ticket: int
    name: str
    face: str
    let_in: bool


class JoiningView(Struct):
    """`seats` can be taken over at once. `deciders` are the seats that may let someone in."""

    seats: list[int]
    new_seat: bool
    deciders: list[int]
    waiting: list[LatecomerView]


def stop_view(table: Table) -> StopView | None:
    """None where stopping is not allowed, or would change nothing."""
    if table.status != "playing" or stopping.why_not_stop(table):
        return None
    agreed = list(table.stop.agreed)
    if table.in_play.is_last_hand and not agreed:
        return None
    return StopView(agreed, stopping.yet_to_agree(table) if agreed else [], table.stop.declined_by)


def joining_view(table: Table) -> JoiningView | None:
    """None where latecomers are not allowed."""
    if table.status != "playing" or table.is_set_game or not table.terms.is_friendly:
        return None
    return JoiningView(
        seats=latecomers.seats_to_take(table),
        new_seat=latecomers.has_new_seat(table),
        deciders=latecomers.deciders(table),
        waiting=[
            LatecomerView(
                each.ticket,
                each.name,
                each.face or default_face(each.player),
                each.status == "let-in",
            )
            for each in table.waiting
        ],
    )
