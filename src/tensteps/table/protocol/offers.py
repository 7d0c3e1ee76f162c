"""What a seat can do now, so that its page needs no rules of its own."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from tensteps.game.cards import names
from tensteps.game.finder.search import missing
from tensteps.game.groups import Group
from tensteps.game.scoring import is_called_off
from tensteps.game.state import State
from tensteps.game.turn.legal import lay_in_hand, lay_of, plain_moves
from tensteps.table.model import Table
from tensteps.text.guide import GroupLook, group_guide


class Placement(GroupLook, frozen=True):
    """A group as it would lie on the table."""

    kind: str
    cards: list[str]


class OfferedGroup(Placement, frozen=True):
    """A run whose outer wilds could lie at other ends lists every way as `placements`."""

    placements: list[Placement] | UnsetType = UNSET


class OfferedLay(Struct):
    move: str
    groups: list[OfferedGroup]


class Offers(Struct):
    """What the caller can do. `calls_off` means that a discard now would call the hand off."""

    moves: list[str]
    lay: OfferedLay | None
    missing: int | None
    calls_off: bool | UnsetType = UNSET


def offers(table: Table, seat: int | None) -> Offers | None:
    state = table.state
    if seat is None or state is None or table.status != "playing" or not state.in_hand:
        return None
    mine = state.seats[seat]
    phase = None if mine.is_down else state.phase_of(mine)
    short = missing(mine.cards, phase) if phase else None
    if seat != state.turn:
        return Offers([], None, short)
    groups = lay_in_hand(state) if short == 0 else None
    lay = offered_lay(groups) if groups else None
    return Offers(plain_moves(state), lay, short, True if _calls_off(state) else UNSET)


def _calls_off(state: State) -> bool:
    has_drawn = state.step in ("play", "discard")
    return has_drawn and is_called_off(replace(state, turns=state.turns + 1))


def offered_lay(groups: tuple[Group, ...]) -> OfferedLay:
    return OfferedLay(str(lay_of(groups)), list(map(_offered, groups)))


def _offered(group: Group) -> OfferedGroup:
    ways = group.placements()
    placements = list(map(_placement, ways)) if len(ways) > 1 else UNSET
    return OfferedGroup(**asdict(_placement(group)), placements=placements)


def _placement(group: Group) -> Placement:
    return Placement(**asdict(group_guide(group)), kind=group.kind.name, cards=names(group.cards))
