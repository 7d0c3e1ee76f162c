"""A state as plain JSON, and back. Reading checks everything that the rules take for granted."""

from collections import Counter
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from tensteps.game.cards import DECK, Cards, cards_named, names
from tensteps.game.dealing import MATCHED_SEATS
from tensteps.game.errors import InvalidPosition, InvalidRules
from tensteps.game.groups import Group
from tensteps.game.json_fields import read_fields
from tensteps.game.kinds import kind_named
from tensteps.game.rules import PLAYERS, Rules, check_seat_count, read_rules, write_rules
from tensteps.game.shuffle import shuffled, stream
from tensteps.game.state import Dealing, Seat, State, Step
from tensteps.game.turn.play import open_phases, why_not_draw
from tensteps.game.view import progress_of, seat_view

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Ordinal = Annotated[int, Meta(ge=1, le=1_000_000)]
Names = Annotated[list[str], Meta(max_length=len(DECK))]


class _Group(Struct, forbid_unknown_fields=True):
    kind: str
    cards: Names


class _Seat(Struct, forbid_unknown_fields=True):
    cards: Names = []
    phase: Ordinal | UnsetType | None = UNSET
    done: list[Ordinal] | UnsetType = UNSET
    score: Count = 0
    skipped: bool = False
    place: Ordinal | None = None
    groups: list[_Group] = []


class _Position(Struct, forbid_unknown_fields=True):
    seats: Annotated[list[_Seat], Meta(min_length=min(PLAYERS), max_length=max(PLAYERS))]
    rules: dict[str, Any] = {}
    hand: Ordinal = 1
    turns: Count = 0
    dealer: Count | UnsetType = UNSET
    turn: Count | None = 0
    step: Step = "draw"
    playoff: bool = False
    stopping: bool = False
    deck: Names = []
    discards: Names = []
    dealing: Dealing = "standard"


def write_position(state: State) -> dict[str, Any]:
    return {
        "rules": write_rules(state.rules),
        **progress_of(state),
        "deck": names(state.deck),
        "discards": names(state.discards),
        "seats": [{**seat_view(seat), "cards": names(seat.cards)} for seat in state.seats],
        **({} if state.dealing == "standard" else {"dealing": state.dealing}),
    }


def read_position(position: object, seed: bytes, is_stored: bool = False) -> State:
    """`is_stored` is for a real game's position, whose groups an older rule may have allowed."""
    given = read_fields(position, _Position, "position", InvalidPosition)
    try:
        rules = read_rules(given.rules)
        check_seat_count(rules, len(given.seats))
    except InvalidRules as error:
        raise InvalidPosition(f"position.{error}") from None
    _require(given.turn is not None or given.step == "over", "turn", "null only at step over")
    state = State(
        rules=rules,
        seed=seed,
        seats=tuple(
            _seat(seat, rules, given.playoff, f"seats[{at}]", is_stored)
            for at, seat in enumerate(given.seats)
        ),
        dealer=len(given.seats) - 1 if given.dealer is UNSET else given.dealer,
        turn=given.turn or 0,
        step=given.step,
        hand=given.hand,
        turns=given.turns,
        playoff=given.playoff,
        stopping=given.stopping,
        deck=_cards(given.deck, "deck"),
        discards=_cards(given.discards, "discards"),
        dealing=given.dealing,
    )
    unnamed = shuffled(_unnamed(state), stream(seed, state.hand, state.turns))
    state = replace(state, deck=state.deck + unnamed)
    _check_seats(state)
    if state.step != "over":
        _check_turn(state)
    return state


def has_known_fields(position: object) -> bool:
    """Whether every field and rule is one that this release has. The cards are not checked."""
    try:
        read_rules(read_fields(position, _Position, "position", InvalidPosition).rules)
    except ValueError:
        return False
    return True


def _seat(given: _Seat, rules: Rules, playoff: bool, field: str, is_stored: bool) -> Seat:
    fixed, last = rules.order == "fixed", len(rules.phases)
    phase = (1 if fixed else None) if given.phase is UNSET else given.phase
    _require((phase or 0) <= last, f"{field}.phase", f"the phases are 1 to {last}")
    done = list(range(1, phase or 1) if fixed else []) if given.done is UNSET else given.done
    _require(max(done, default=0) <= last, f"{field}.done", f"the phases are 1 to {last}")
    _require(len(set(done)) == len(done), f"{field}.done", "a phase is done only once")
    if playoff and phase is None:
        phase = last  # Nobody chooses in a playoff.
    return Seat(
        cards=_cards(given.cards, f"{field}.cards"),
        phase=None if given.place else phase,
        done=tuple(sorted(done)),
        score=given.score,
        skipped=given.skipped,
        place=given.place,
        groups=tuple(
            _group(each, f"{field}.groups[{at}]", is_stored) for at, each in enumerate(given.groups)
        ),
    )


def _group(given: _Group, field: str, is_stored: bool) -> Group:
    try:
        kind = kind_named(given.kind)
    except ValueError as error:
        raise InvalidPosition(f"position.{field}.kind: {error}") from None
    cards = _cards(given.cards, f"{field}.cards")
    group = Group.as_stored(kind, cards) if is_stored else Group.as_written(kind, cards)
    if group is None or len(group.cards) < 2:
        raise InvalidPosition(f"position.{field}.cards: these cards are not a {kind.name}")
    return group


def _cards(given: list[str], field: str) -> Cards:
    try:
        return cards_named(given)
    except ValueError as error:
        raise InvalidPosition(f"position.{field}: {error}") from None


def _unnamed(state: State) -> Cards:
    """The cards of the deck that the position puts nowhere."""
    piles = {"deck": state.deck, "discards": state.discards}
    for at, seat in enumerate(state.seats):
        piles[f"seats[{at}].cards"] = seat.cards
        for index, group in enumerate(seat.groups):
            piles[f"seats[{at}].groups[{index}].cards"] = group.cards
    left = Counter(DECK)
    for field, cards in piles.items():
        for card in cards:
            left[card] -= 1
            if left[card] < 0:
                raise InvalidPosition(
                    f"position.{field}: one {card} too many; the deck has {DECK.count(card)}"
                )
    return tuple(left.elements())


def _check_seats(state: State) -> None:
    seats = len(state.seats)
    if state.dealing == "matched":
        _require(seats == MATCHED_SEATS, "dealing", f"a matched deal is for {MATCHED_SEATS} seats")
    _require(state.dealer < seats, "dealer", f"the seats are 0 to {seats - 1}")
    _require(state.turn < seats, "turn", f"the seats are 0 to {seats - 1}")
    for at, seat in enumerate(state.seats):
        field = f"seats[{at}]"
        _require((seat.place or 0) <= seats, f"{field}.place", f"there are {seats} places")
        if seat.is_playing and not state.playoff and state.step != "over":
            _check_progress(seat, state.rules, field)


def _check_progress(seat: Seat, rules: Rules, field: str) -> None:
    finished = len(seat.done) == len(rules.phases)
    _require(not finished, f"{field}.done", "a seat with every phase done has a place")
    _require(seat.phase not in seat.done, f"{field}.phase", "it is done already")
    if rules.order == "fixed":
        _require(seat.phase is not None, f"{field}.phase", "null only once placed, in fixed order")
        ahead = max(seat.done, default=0) > (seat.phase or 0)
        _require(not ahead, f"{field}.done", "in fixed order, no later phase can be done")


def _check_turn(state: State) -> None:
    seat = state.seat_to_move
    _require(len(state.playing) >= 2, "step", "the game is over with fewer than two playing")
    _require(seat.is_playing, "turn", "that seat has finished")
    if state.stopping:
        _require(state.in_hand, "stopping", "a stop between hands ends the game")
        _require(not state.playoff, "stopping", "no playoff follows a stop")
    if state.step == "deal" and not state.playoff:
        _require(not state.is_out_of_hands, "step", "the game is over after its last hand")
    if state.step == "choose":
        can_choose = seat.phase is None and bool(open_phases(state))
        _require(can_choose, "step", "the seat to move has no phase to choose")
    if state.step in ("play", "discard"):
        _require(bool(seat.cards), f"seats[{state.turn}].cards", "the seat to move has no cards")
    if state.step in ("choose", "draw"):
        stuck = why_not_draw(state, "deck") and why_not_draw(state, "discard")
        _require(not stuck, "deck", "there is no card to draw")


def _require(holds: bool, field: str, cause: str) -> None:
    if not holds:
        raise InvalidPosition(f"position.{field}: {cause}")
