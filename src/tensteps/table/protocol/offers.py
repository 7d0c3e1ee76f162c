"""What a seat can do now, so that its page needs no rules of its own."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from tensteps.game.cards import SKIP, WILD, Card, Cards, names
from tensteps.game.finder.nearest import nearest_groups
from tensteps.game.finder.search import best_lay, missing
from tensteps.game.finder.shedding import shedding
from tensteps.game.finder.swapping import shedding_with_swaps
from tensteps.game.groups import Group, swapped_into, taken_by
from tensteps.game.phases import Phase
from tensteps.game.scoring import is_called_off
from tensteps.game.state import State
from tensteps.game.turn.legal import hittable_groups, lay_of, plain_moves
from tensteps.game.turn.play import skip_targets
from tensteps.table.model import Table
from tensteps.text.group_looks import GroupLook, group_look, write_face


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


class NearGroup(Struct):
    """A group of the phase as nearly as the hand makes it. A null card is one that it lacks."""

    cards: list[str | None]
    faces: list[str]


class Offers(Struct):
    """What the caller can do.

    `calls_off` means that a discard now would call the hand off, and `skips_nobody` that the
    caller's Skip would have no target. `add_all` is the hits that shed the most cards, in order,
    after any swaps that they need. `spare` is a card that is plainly of no use, when there is
    nothing left to do but discard.
    Where hints are allowed, `nearest` is the phase so far, and `completes` means that the top
    discard would make it whole.
    """

    moves: list[str]
    lay: OfferedLay | None
    missing: int | None
    calls_off: bool | UnsetType = UNSET
    skips_nobody: bool | UnsetType = UNSET
    add_all: list[str] | UnsetType = UNSET
    spare: str | UnsetType = UNSET
    nearest: list[NearGroup] | UnsetType = UNSET
    completes: bool | UnsetType = UNSET


def offers(table: Table, seat: int | None) -> Offers | None:
    state = table.state
    if seat is None or state is None or table.status != "playing" or not state.in_hand:
        return None
    mine = state.seats[seat]
    phase = None if mine.is_down else state.phase_of(mine)
    short = missing(mine.cards, phase) if phase else None
    helped = phase if table.allows_hints(seat) else None
    may_lay = seat == state.turn and state.step == "play"
    is_wanted = short == 0 and (helped or may_lay)
    groups = best_lay(mine.cards, phase, state.rules.exact_lay) if phase and is_wanted else None
    nearest = _nearest(mine.cards, helped, groups) if helped else UNSET
    if seat != state.turn:
        return Offers([], None, short, nearest=nearest)
    lay = offered_lay(groups) if groups and may_lay else None
    offered = Offers(plain_moves(state), lay, short, nearest=nearest)
    if helped and short == 1 and "draw discard" in offered.moves:
        top = state.discards[-1]
        offered.completes = not missing((*mine.cards, top), helped) or UNSET
        if offered.completes:
            offered.nearest = _completed_by(top, mine.cards, helped)
    if state.step in ("play", "discard"):
        offered.calls_off = is_called_off(state, state.turns + 1) or UNSET
        offered.skips_nobody = (SKIP in mine.cards and not skip_targets(state)) or UNSET
        verbs = {move.partition(" ")[0] for move in offered.moves}
        if mine.is_down and verbs != {"discard"}:
            shed = shedding_with_swaps if "swap" in verbs else shedding
            offered.add_all = list(map(str, shed(mine.cards, hittable_groups(state)))) or UNSET
        elif verbs == {"discard"} and not lay and (spare := _spare(state, phase)):
            # Of two cards that would serve equally, `nearest` may have marked the new one.
            marked = [card for group in nearest or () for card in group.cards].count(spare.name)
            offered.spare = spare.name if marked < mine.cards.count(spare) else UNSET
    return offered


def _nearest(cards: Cards, phase: Phase, lay: tuple[Group, ...] | None) -> list[NearGroup]:
    if lay:
        return [NearGroup([*names(group.cards)], [*group_look(group).faces]) for group in lay]
    return [
        NearGroup(
            [card.name if card else None for _, card in row], [write_face(slot) for slot, _ in row]
        )
        for row in nearest_groups(cards, phase)
    ]


def _completed_by(card: Card, cards: Cards, phase: Phase) -> list[NearGroup]:
    """Of the ways that are one card short, one that `card` completes: the usual one if it can."""
    usual = [each for row in nearest_groups(cards, phase) for _, each in row if each]
    if not missing((*usual, card), phase):
        return _nearest(cards, phase, None)
    groups = _nearest((*cards, card), phase, None)
    held = next(group.cards for group in reversed(groups) if card.name in group.cards)
    held[held.index(card.name)] = None
    return groups


def _spare(state: State, phase: Phase | None) -> Card | None:
    """`phase` is None once it is down. Before that, older cards are left to the player to judge."""
    cards = state.seat_to_move.cards
    if len(cards) == 1:
        return cards[0]
    if not phase:
        # A seat that must wait a turn to add cards must wait to swap them too.
        groups = hittable_groups(state).values()
        takes = taken_by(groups) | (swapped_into(groups) if state.rules.swap else 0)
        stuck = [card for card in cards if card is not WILD and not card.mask & takes]
        return max(stuck, key=lambda card: (card is SKIP, card.number), default=None)
    if SKIP in cards:
        return SKIP
    was_taken = bool(state.log and state.log[-1].card)
    is_of_use = cards[-1] is WILD or missing(cards[:-1], phase) > missing(cards, phase)
    return None if was_taken or is_of_use else cards[-1]


def offered_lay(groups: tuple[Group, ...]) -> OfferedLay:
    return OfferedLay(str(lay_of(groups)), list(map(_offered, groups)))


def _offered(group: Group) -> OfferedGroup:
    ways = group.placements()
    placements = list(map(_layout, ways)) if len(ways) > 1 else UNSET
    return OfferedGroup(**asdict(_layout(group)), placements=placements)


def _layout(group: Group) -> GroupLayout:
    return GroupLayout(**asdict(group_look(group)), kind=group.kind.name, cards=names(group.cards))
