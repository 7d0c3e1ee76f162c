"""A table as one seat may see it, whole. Like a view, it lists what may be shown."""

from typing import Any, Literal

from msgspec.structs import asdict

from tensteps.game.cards import names
from tensteps.game.rules import write_rules
from tensteps.game.score_sheet import decided_by
from tensteps.game.shuffle import commitment_to
from tensteps.game.state import State
from tensteps.game.view import view_of
from tensteps.table import chips
from tensteps.table.model import Chair, Table, TableInfo
from tensteps.table.offers import offers
from tensteps.table.turns import REACTIONS
from tensteps.text.guide import GroupLook, group_guide, guide, option_guides

Fields = dict[str, Any]


def whole(table: Table, player: str | None, now: float) -> Fields:
    seat = table.seat_of(player)
    return {
        "code": table.code,
        "rev": table.rev,
        "seq": table.seq,
        "seat": seat,
        "unseated": unseated(table, player),
        "view": table.state and view_of(table.state, seat),
        "groups": groups(table.state) if table.state else None,
        "offers": offers(table, seat),
        "waited": waited(table, now),
        "reactions": REACTIONS,
        **public(table),
        **private(table, seat),
    }


def unseated(table: TableInfo, player: str | None) -> Literal["asking", "moved", "removed"] | None:
    """Why this player has no seat, if there is more to it than never having had one."""
    if player is None or table.seat_of(player) is not None:
        return None
    if any(player == chair.asker for chair in table.chairs):
        return "asking"
    if player in table.barred:
        return "removed"
    return "moved" if any(player in chair.former for chair in table.chairs) else None


def public(table: Table) -> Fields:
    """What everyone sees, and a move within a hand seldom changes."""
    # A rematch that lapsed is over too, but its secret is still to be played with.
    final = table.state if table.status == "over" else None
    standings = sorted(table.standings, key=lambda each: (-each.wins, each.games))
    rows = {each.who: row for row, each in enumerate(standings)}
    return {
        "game": table.game,
        "status": table.status,
        "host": table.host,
        "terms": terms(table),
        "clock": table.clock,
        "hints": allows_hints(table),
        "guide": guide(table.terms.rules),
        "seats": [_chair(chair, rows.get(chair.identity)) for chair in table.chairs],
        "sheet": table.sheet,
        "result": table.result,
        "decided_by": final and decided_by(final, table.sheet),
        "standings": [
            {"name": each.name, "games": each.games, "wins": each.wins, "chips": each.chips}
            for each in standings
        ],
        "reaction": table.reaction,
        "commitment": commitment_to(table.secret),
        "secret": table.secret.hex() if final else None,
    }


def private(table: Table, seat: int | None) -> Fields:
    """What only a seated player sees, and a move within a hand never changes."""
    if seat is None:
        return {"shown": None, "leave_cost": None}
    state = table.state
    # Cards are turned up to be counted once the hand is over.
    shown = [names(each.cards) for each in state.seats] if state and not state.in_hand else None
    return {"shown": shown, "leave_cost": chips.leaving_cost(table, seat)}


def terms(table: TableInfo) -> Fields:
    return asdict(table.terms) | {"rules": write_rules(table.terms.rules)}


def listing(table: TableInfo, host_away: bool) -> Fields:
    """A table as the lobby shows it."""
    return {
        "code": table.code,
        "host": None if table.host is None else table.chairs[table.host].name,
        "host_away": host_away,
        "terms": terms(table),
        "seats": [{"kind": chair.kind, "name": chair.name} for chair in table.chairs],
        "changes": [rule.text for rule in option_guides(table.terms.rules) if rule.changed],
    }


def summary(table: TableInfo, player: str) -> Fields:
    """A table in the list of a player's unfinished games."""
    return {
        "code": table.code,
        "status": table.status,
        "names": [chair.name for chair in table.chairs],
        "hand": len(table.sheet) + 1 if table.status == "playing" else None,
        "stake": table.terms.stake,
        "seat": table.own_seat(player),
        "played_at": table.at,
    }


def allows_hints(table: TableInfo) -> bool:
    return table.terms.hints or sum(chair.kind == "human" for chair in table.chairs) == 1


def _chair(chair: Chair, standing: int | None) -> Fields:
    return {
        "kind": chair.kind,
        "name": chair.name,
        "ready": chair.ready or chair.is_played_by_ai,
        "covered": chair.covered,
        "left": chair.left,
        "left_early": chair.left_early,
        "asked": chair.asker is not None,
        "times_moved": len(chair.former),
        "chips": chair.chips,
        "standing": standing,
        "nonce": chair.nonce.hex() or None,
    }


def waited(table: Table, now: float) -> float:
    return max(0, round(now - table.since, 1))


def groups(state: State) -> list[list[GroupLook]]:
    return [[group_guide(group) for group in seat.groups] for seat in state.seats]
