"""What a seat can do now, so that its page needs no rules of its own."""

from typing import Any

from msgspec.structs import asdict, replace

from tensteps.game.cards import names
from tensteps.game.finder.search import missing
from tensteps.game.groups import Group
from tensteps.game.scoring import is_called_off
from tensteps.game.state import State
from tensteps.game.turn.legal import lay_in_hand, lay_of, plain_moves
from tensteps.table.model import Table
from tensteps.text.guide import group_guide


def offers(table: Table, seat: int | None) -> dict[str, Any] | None:
    state = table.state
    if seat is None or state is None or table.status != "playing" or not state.in_hand:
        return None
    mine, my_turn = state.seats[seat], seat == state.turn
    phase = None if mine.is_down else state.phase_of(mine)
    short = missing(mine.cards, phase) if phase else None
    ready_made = lay_in_hand(state) if my_turn and short == 0 else None
    is_last_turn = my_turn and state.step in ("play", "discard") and _calls_off(state)
    return {
        "moves": plain_moves(state) if my_turn else [],
        "lay": ready_made and lay(ready_made),
        "missing": short,
        **({"calls_off": True} if is_last_turn else {}),
    }


def _calls_off(state: State) -> bool:
    return is_called_off(replace(state, turns=state.turns + 1))


def lay(laid: tuple[Group, ...]) -> dict[str, Any]:
    return {"move": str(lay_of(laid)), "groups": [_shown(g) | _choice(g) for g in laid]}


def _shown(group: Group) -> dict[str, Any]:
    return {"kind": group.kind.name, "cards": names(group.cards), **asdict(group_guide(group))}


def _choice(group: Group) -> dict[str, Any]:
    placements = group.placements()
    return {"placements": list(map(_shown, placements))} if len(placements) > 1 else {}
