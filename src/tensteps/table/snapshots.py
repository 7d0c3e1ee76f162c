"""A table as JSON, and back.

A table that uses nothing new is written as the first release wrote it. One that uses something this
release does not know is refused whole: to read the rest would drop that part at the next write.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Final, Literal

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from tensteps.game.cards import card_named
from tensteps.game.errors import InvalidPosition
from tensteps.game.json_fields import write_fields
from tensteps.game.position import has_known_fields, read_position, write_position
from tensteps.game.rules import PLAYERS, read_rules, write_rules
from tensteps.game.state import Played, State
from tensteps.game.view import log_line
from tensteps.table.faces import PersonFace
from tensteps.table.model import Table, TableInfo
from tensteps.table.play.starting import seed_of
from tensteps.table.refusals import TooNew

# Fields with defaults that version 1 writes even so. These lists never grow.
_FIRST_TERMS: Final = frozenset(("stake", "clock", "public", "hints", "pace", "version"))
_FIRST_INFO: Final = frozenset((
    "status", "game", "rev", "seq", "at", "since", "moved_at", "human_at", "last_played",
    "unsettled", "sheet", "result", "standings", "reaction", "barred",
))  # fmt: skip


class Damaged(ValueError):
    """No release wrote this."""


class _LogLine(Struct, forbid_unknown_fields=True):
    seat: int
    move: str
    card: str | None = None


class _Snapshot(Struct, forbid_unknown_fields=True):
    table: TableInfo
    position: Raw  # Left unread by those who want no cards, such as the lobby.
    log: list[_LogLine]
    version: Literal[1] = 1


class _Outline(Struct):
    """What every version of a snapshot has."""

    table: dict[str, Any] = {}
    version: int = 1


def write_snapshot(table: Table) -> str:
    terms = write_fields(table.terms, _FIRST_TERMS) | {"rules": write_rules(table.terms.rules)}
    info = write_fields(table, _FIRST_INFO) | {"terms": terms}
    info.pop("state", None)
    position = table.state and write_position(table.state)
    log = [log_line(line) for line in table.state.log] if table.state else []
    snapshot = {"table": info, "position": position, "log": log, "version": 1}
    return msgspec.json.encode(snapshot).decode()


def infos_in(snapshots: Iterable[str]) -> Iterator[TableInfo]:
    """For lists, which one unreadable table must not spoil."""
    for snapshot in snapshots:
        with suppress(Damaged, TooNew):
            yield info_in(snapshot)


def info_in(snapshot: str) -> TableInfo:
    return _read(snapshot).table


def table_in(snapshot: str) -> Table:
    stored = _read(snapshot)
    state = None
    if bytes(stored.position) != b"null":
        state = replace(state_in(stored.position, stored.table), log=_log(stored.log))
    elif stored.table.status == "playing":
        raise Damaged("a game in play has no position")
    return Table(**asdict(stored.table), state=state)


def state_in(stored: str | Raw, table: TableInfo) -> State:
    position = msgspec.json.decode(stored)
    try:
        return read_position(position, seed_of(table), is_stored=True)
    except InvalidPosition:
        if isinstance(position, dict) and "seats" in position and not has_known_fields(position):
            raise TooNew from None
        raise Damaged("no game can be in its position") from None


def _log(lines: list[_LogLine]) -> tuple[Played, ...]:
    try:
        return tuple(
            Played(line.seat, line.move, card_named(line.card) if line.card else None)
            for line in lines
        )
    except ValueError:
        raise Damaged("its log names a card that does not exist") from None


_decode = msgspec.json.Decoder(_Snapshot).decode


def _read(snapshot: str) -> _Snapshot:
    try:
        stored = _decode(snapshot)
        read_rules(write_rules(stored.table.terms.rules))
    except ValueError:
        # Damage halts a table, so prefer `TooNew` whenever the outline is valid.
        raise (TooNew() if _has_outline(snapshot) else Damaged("it is not a snapshot")) from None
    if len(stored.table.chairs) not in PLAYERS:
        raise TooNew
    stored.table = _with_distinct_faces(stored.table)
    return stored


def _with_distinct_faces(table: TableInfo) -> TableInfo:
    """The first release had no faces, so two of its players may have the same default."""
    seen: set[PersonFace] = set()
    for seat, chair in enumerate(table.chairs):
        if face := chair.person_face:
            if face in seen:
                table = table.with_face(seat, face)
            seen.add(face)
    return table


def _has_outline(snapshot: str) -> bool:
    try:
        outline = msgspec.json.decode(snapshot, type=_Outline)
    except msgspec.DecodeError:
        return False
    return outline.version > 1 or {"code", "terms", "chairs", "secret"} <= outline.table.keys()
