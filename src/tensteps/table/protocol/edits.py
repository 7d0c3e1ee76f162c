"""The frames that take each seat from one moment of a table to the next.

The part that all seats share is worked out once. Tables and states are immutable and share what
did not change, so most comparisons here end at `is`.
"""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from tensteps.game.cards import names
from tensteps.game.state import Seat, State
from tensteps.game.turn.skips import missed_turns, throws_skip
from tensteps.game.view import log_line, progress_of, seat_view
from tensteps.table.model import Table
from tensteps.table.protocol import table_view
from tensteps.table.protocol.frames import ChairEdit, EditFrame, SeatEdit, ViewEdit, WholeFrame
from tensteps.table.protocol.offers import offers
from tensteps.text.group_looks import GroupLook, group_look

_public_sources = attrgetter(
    "terms", "chairs", "host", "sheet", "reaction", "unsettled", "status",
    "stop", "pause", "latecomers", "nudged_by", "state.stopping",
)  # fmt: skip


def whole_frame(
    table: Table, player: str | None, now: float, connected: list[int], busy: Sequence[int] = ()
) -> WholeFrame:
    return WholeFrame(**asdict(table_view.whole(table, player, now, connected, busy)))


def can_edit(before: Table, after: Table) -> bool:
    """Whether an `Edit` can describe the change, which it can until cards or chairs come or go."""
    return (
        before.game == after.game
        and before.taken_back == after.taken_back
        and (before.state is None) == (after.state is None)
        and len(before.chairs) == len(after.chairs)
    )


class Edit:
    def __init__(self, before: Table, after: Table, now: float) -> None:
        self._before, self._after = before, after
        old, new = before.state, after.state
        self._only_cards_moved = bool(
            old
            and new
            and old.hand == new.hand
            and _public_sources(before) == _public_sources(after)
        )
        self._shared = shared = EditFrame(rev=after.rev, seq=after.seq)
        if old and new:
            _add_game(shared, old, new)
        if not self._only_cards_moved:
            _add_public(shared, before, after, now)
        if after.seq != before.seq:
            # A move starts the wait afresh, unless its frame says otherwise.
            shared.waited = table_view.waited(after, now) or UNSET
        elif after.since != before.since or after.pause or before.pause:
            shared.waited = table_view.waited(after, now)

    def frame(self, seat: int | None) -> EditFrame:
        before, after, frame = self._before, self._after, self._shared
        old, new = before.state, after.state
        if seat is None or old is None or new is None:
            return frame
        cards = new.seats[seat].cards
        has_new_cards = cards != old.seats[seat].cards
        if self._only_cards_moved and not has_new_cards and seat not in (old.turn, new.turn):
            return frame
        frame = replace(frame, offers=offers(after, seat))
        if has_new_cards and frame.view:
            frame.view = replace(frame.view, cards=names(cards))
        if not self._only_cards_moved:
            if (shown := table_view.shown(after, seat)) != table_view.shown(before, seat):
                frame.shown = shown
            if (cost := table_view.leave_cost(after, seat)) != table_view.leave_cost(before, seat):
                frame.leave_cost = cost
        return frame


def _add_public(frame: EditFrame, before: Table, after: Table, now: float) -> None:
    old, new = table_view.public(before, now), table_view.public(after, now)
    for name, value in _changed(asdict(old), asdict(new)).items():
        if name == "sheet" and new.sheet:
            frame.sheet_add = new.sheet[len(old.sheet) :]
        elif name == "seats":
            frame.seats_edit = {
                seat: ChairEdit(**_changed(asdict(a), asdict(b)))
                for seat, (a, b) in enumerate(zip(old.seats, new.seats, strict=True))
                if a != b
            }
        else:
            setattr(frame, name, value)


def _add_game(frame: EditFrame, old: State, new: State) -> None:
    frame.view = view = ViewEdit(**_changed(progress_of(old), progress_of(new)))
    if old.hand != new.hand:
        view.log = list(map(log_line, new.log))
        frame.groups, frame.skips = table_view.groups(new), missed_turns(new)
    elif added := new.log[len(old.log) :]:
        view.log_add = list(map(log_line, added))
        if any(map(throws_skip, added)):
            frame.skips = missed_turns(new)
    else:
        view.step = new.step  # Never empty, which a client could take for no game.
    if old.discards is not new.discards:
        _add_discards(view, old, new)
    seats, groups = {}, []
    for index, seat in enumerate(new.seats):
        if seat is not (was := old.seats[index]):
            if changes := _changed(seat_view(was), seat_view(seat)):
                seats[index] = SeatEdit(**changes)
            if "groups" in changes and old.hand == new.hand:
                groups += _group_edits(index, was, seat)
    view.seats_edit, frame.groups_edit = seats or UNSET, groups or UNSET


def _add_discards(view: ViewEdit, old: State, new: State) -> None:
    keep = min(len(old.discards), len(new.discards))
    if old.discards[:keep] != new.discards[:keep]:
        keep = 0
    if keep < len(old.discards):
        view.discards_keep = keep
    if keep < len(new.discards):
        view.discards_add = names(new.discards[keep:])


def _group_edits(index: int, old: Seat, new: Seat) -> list[tuple[int, int, GroupLook]]:
    return [
        (index, at, group_look(group))
        for at, group in enumerate(new.groups)
        if old.groups[at : at + 1] != (group,)
    ]


def _changed(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if old.get(name) != value}
