"""What a seat can do now, so that its page needs no rules of its own."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from tensteps.game.cards import SKIP, names
from tensteps.game.finder.search import missing
from tensteps.game.groups import Group
from tensteps.game.scoring import is_called_off
from tensteps.game.turn.legal import lay_in_hand, lay_of, plain_moves
from tensteps.game.turn.play import skip_targets
from tensteps.table.model import Table
from tensteps.text.group_looks import GroupLook, group_look


class GroupLayout(GroupLook, frozen=True):
    """A group as it would lie on the table."""

    kind: str
    cards: list[str]


class OfferedGroup(GroupLayout, frozen=True):
    """A run whose outer wilds could lie at other ends lists every way as `placements`."""

    placements: list[GroupLayout] | UnsetType = UNSET


class OfferedLay(Struct):
    move: str
    groups: list[OfferedGroup]


class Offers(Struct):
    """What the caller can do.

    `calls_off` means that a discard now would call the hand off, and `skips_nobody` that the
    caller's Skip would have no target.
    """

    moves: list[str]
    lay: OfferedLay | None
    missing: int | None
    calls_off: bool | UnsetType = UNSET
    skips_nobody: bool | UnsetType = UNSET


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
    offered = Offers(plain_moves(state), lay, short)
    if state.step in ("play", "discard"):
        offered.calls_off = is_called_off(state, state.turns + 1) or UNSET
        offered.skips_nobody = (SKIP in mine.cards and not skip_targets(state)) or UNSET
    return offered


def offered_lay(groups: tuple[Group, ...]) -> OfferedLay:
    return OfferedLay(str(lay_of(groups)), list(map(_offered, groups)))


def _offered(group: Group) -> OfferedGroup:
    ways = group.placements()
    placements = list(map(_layout, ways)) if len(ways) > 1 else UNSET
    return OfferedGroup(**asdict(_layout(group)), placements=placements)


def _layout(group: Group) -> GroupLayout:
    return GroupLayout(**asdict(group_look(group)), kind=group.kind.name, cards=names(group.cards))
