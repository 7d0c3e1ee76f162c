"""What each seat must be told to get from one moment of a table to the next.

The part that all seats share is worked out once. Tables and states are immutable and share what
did not change, so most comparisons here end at `is`.
"""

from collections.abc import Mapping
from operator import attrgetter

from msgspec.structs import replace

from tensteps.game.cards import names
from tensteps.game.state import Seat, State
from tensteps.game.view import log_line, progress_of, seat_view
from tensteps.table import table_view
from tensteps.table.model import Table
from tensteps.table.offers import offers
from tensteps.table.table_view import Fields
from tensteps.text.catalogue import ENGLISH
from tensteps.text.guide import GroupLook, group_guide

text = ENGLISH.json

_public_sources = attrgetter("terms", "chairs", "host", "sheet", "reaction", "unsettled", "status")


def whole_frame(table: Table, player: str | None, now: float, connected: list[int]) -> bytes:
    return text({"type": "table", **table_view.whole(table, player, now), "connected": connected})


def can_step(before: Table, after: Table) -> bool:
    """Whether a `Step` can describe the change, which it can until cards or chairs come or go."""
    return (
        before.game == after.game
        and before.taken_back == after.taken_back
        and (before.state is None) == (after.state is None)
        and len(before.chairs) == len(after.chairs)
    )


class Step:
    def __init__(self, before: Table, after: Table, now: float) -> None:
        self._before, self._after = before, after
        old, new = before.state, after.state
        shared: Fields = {"type": "table", "rev": after.rev, "seq": after.seq, "view": None}
        self._is_plain = False  # A move that changes nothing but the cards.
        if old and new:
            shared["view"] = _view_changes(old, new)
            if old.hand != new.hand:
                shared["groups"] = table_view.groups(new)
            else:
                self._is_plain = _public_sources(before) == _public_sources(after)
                if groups := _group_changes(old, new):
                    shared["groups_edit"] = groups
        if not self._is_plain:
            shared |= _public_changes(table_view.public(before), table_view.public(after))
        if after.seq != before.seq:
            # A move starts the wait afresh, unless its frame says otherwise.
            if waited := table_view.waited(after, now):
                shared["waited"] = waited
        elif after.since != before.since:
            shared["waited"] = table_view.waited(after, now)
        self._shared = shared
        self._shared_text = text(shared)

    def frame(self, seat: int | None) -> bytes:
        before, after = self._before, self._after
        old, new = before.state, after.state
        if seat is None or old is None or new is None:
            return self._shared_text
        cards = new.seats[seat].cards
        own: Fields = {}
        if cards != old.seats[seat].cards:
            own["view"] = self._shared["view"] | {"cards": names(cards)}
        if own or seat in (old.turn, new.turn) or not self._is_plain:
            own["offers"] = offers(after, seat)
        if not self._is_plain:
            own |= _changed(table_view.private(before, seat), table_view.private(after, seat))
        return text(self._shared | own) if own else self._shared_text


def _public_changes(old: Fields, new: Fields) -> Fields:
    changes = _changed(old, new)
    if sheet := changes.pop("sheet", None):
        changes["sheet_add"] = sheet[len(old["sheet"]) :]
    if changes.pop("seats", None):
        pairs = enumerate(zip(old["seats"], new["seats"], strict=True))
        changes["seats_edit"] = {str(at): _changed(a, b) for at, (a, b) in pairs if a != b}
    return changes


def _view_changes(old: State, new: State) -> Fields:
    view = _changed(progress_of(old), progress_of(new))
    if old.hand != new.hand:
        view["log"] = [log_line(line) for line in new.log]
    elif added := new.log[len(old.log) :]:
        view["log_add"] = [log_line(line) for line in added]
    if old.discards is not new.discards:
        keep = min(len(old.discards), len(new.discards))
        if old.discards[:keep] != new.discards[:keep]:
            keep = 0
        if keep < len(old.discards):
            view["discards_keep"] = keep
        if keep < len(new.discards):
            view["discards_add"] = names(new.discards[keep:])
    seats = {
        str(index): changes
        for index, (a, b) in enumerate(zip(old.seats, new.seats, strict=True))
        if a is not b and (changes := _seat_changes(a, b))
    }
    if seats:
        view["seats_edit"] = seats
    return view or {"step": new.step}  # Never empty, which a client could take for no game.


def _seat_changes(old: Seat, new: Seat) -> Fields:
    if len(old.cards) != len(new.cards) and replace(old, cards=new.cards) == new:
        return {"cards": len(new.cards)}  # As for most moves.
    return _changed(seat_view(old), seat_view(new))


def _group_changes(old: State, new: State) -> list[tuple[int, int, GroupLook]]:
    return [
        (seat, at, group_guide(group))
        for seat, (a, b) in enumerate(zip(old.seats, new.seats, strict=True))
        if a.groups is not b.groups
        for at, group in enumerate(b.groups)
        if a.groups[at : at + 1] != (group,)
    ]


def _changed(old: Mapping[str, object], new: Mapping[str, object]) -> Fields:
    return {name: value for name, value in new.items() if old[name] != value}
