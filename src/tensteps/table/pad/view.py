"""A pad as one visitor may see it. It has no player's id, and its club only for a member."""

from collections.abc import Iterable
from itertools import groupby
from typing import cast

from msgspec import Struct

from tensteps.game.cards import NORMAL, NUMBERS, SKIP, WILD
from tensteps.game.messages.message import Message
from tensteps.game.rules import Rules, RulesJson, write_rules
from tensteps.game.score_sheet import Decider, EarlyEnd, HandResult, decided_by, ended_early
from tensteps.table.faces import PERSON_FACES, PersonFace, default_face, free_face
from tensteps.table.pad.model import MOST_POINTS, EnteredHand, Pad, PadSeat
from tensteps.table.pad.tally import say_name, tally
from tensteps.text.guide import Guide, guide


class PadSeatView(Struct):
    """`phase` is the one to play next. It is null in free order, and once the seat has a place."""

    name: Message
    face: str
    linked: bool
    phase: int | None
    done: tuple[int, ...]
    score: int
    place: int | None


class CardValue(Struct):
    """Cards that cost the same: a span of numbers, the Skip or the wild."""

    cards: list[str]
    points: int


class PadClub(Struct):
    code: str
    name: str


class PadView(Struct):
    """`hands` are as they were entered, and `sheet` has a line for each of them that counts.

    Those that do not count lie beyond the game's end, unless `misfit` says what is wrong with the
    first. `dealer` deals the next hand, which is a `playoff` or the `last_hand` if those say so.
    `seat` is the caller's, and `rematch` the code of the next game's pad.
    """

    code: str
    rev: int
    rules: RulesJson
    guide: Guide
    card_values: list[CardValue]
    most_points: int
    seats: list[PadSeatView]
    hands: list[EnteredHand]
    sheet: tuple[HandResult, ...]
    misfit: Message | None
    dealer: int | None
    playoff: bool
    last_hand: bool
    over: bool
    stopped: bool
    decided_by: Decider | None
    ended_early: EarlyEnd | None
    rematch: str | None
    club: PadClub | None
    seat: int | None
    may_enter: bool
    may_delete: bool


class PadListing(Struct):
    """An unfinished pad, in a list."""

    code: str
    names: list[Message]
    changed_at: float


def pad_view(
    pad: Pad, player: str | None, club: PadClub | None, club_owner: str | None = None
) -> PadView:
    """`club` and its owner are given only if this player is a member of it."""
    state, sheet, misfit = now = tally(pad)
    seats = zip(say_names(pad.seats), _faces(pad), pad.seats, state.seats, strict=True)
    return PadView(
        code=pad.code,
        rev=pad.rev,
        rules=write_rules(pad.rules),
        guide=guide(pad.rules),
        card_values=_card_values(pad.rules),
        most_points=MOST_POINTS,
        seats=[
            PadSeatView(name, face, bool(who.player), seat.phase, seat.done, seat.score, seat.place)
            for name, face, who, seat in seats
        ],
        hands=list(pad.hands[: len(pad.entries)]),
        sheet=sheet,
        misfit=misfit,
        dealer=None if now.is_over else state.turn,
        playoff=state.playoff and not now.is_over,
        last_hand=not now.is_over and state.hand + 1 == pad.rules.hands,
        over=now.is_over,
        stopped=pad.stopped,
        decided_by=decided_by(state, sheet) if now.is_over else None,
        ended_early=ended_early(state),
        rematch=pad.rematch,
        club=club,
        seat=pad.seat_of(player),
        may_enter=pad.is_kept_by(player, is_member=club is not None),
        may_delete=pad.may_be_deleted_by(player, club_owner),
    )


def say_names(seats: Iterable[PadSeat]) -> list[Message]:
    """A name stays a string, which is sent unchanged. A schema cannot say `str | Message`."""
    return cast("list[Message]", [say_name(seat) for seat in seats])


def _faces(pad: Pad) -> list[PersonFace]:
    """Players get their own faces first, and no two seats get the same."""
    faces: dict[int, PersonFace] = {}
    for at, seat in sorted(enumerate(pad.seats), key=lambda each: each[1].player is None):
        usual = default_face(seat.player) if seat.player else PERSON_FACES[at]
        faces[at] = free_face(seat.face or usual, faces.values())
    return [faces[at] for at in range(len(faces))]


def _card_values(rules: Rules) -> list[CardValue]:
    spans = groupby(NORMAL[: len(NUMBERS)], rules.cost)
    numbers = [CardValue([card.name for card in cards], points) for points, cards in spans]
    return [*numbers, *(CardValue([card.name], rules.cost(card)) for card in (SKIP, WILD))]
