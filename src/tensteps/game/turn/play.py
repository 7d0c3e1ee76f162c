"""A turn: `play` takes a state and a move, and returns the next state or raises `IllegalMove`."""

from typing import Final

from msgspec.structs import replace

from tensteps.game.cards import SKIP, Card, Cards, without
from tensteps.game.dealing import deal, next_turn
from tensteps.game.errors import IllegalMove
from tensteps.game.messages.phrases import noun_of, say_card, say_group, say_takes
from tensteps.game.scoring import end_hand, is_called_off
from tensteps.game.shuffle import shuffled, stream
from tensteps.game.state import Played, State, Step
from tensteps.game.turn.laying import groups_from
from tensteps.game.turn.moves import Choose, Deal, Discard, Draw, Hit, Lay, Move

_STEPS: Final[dict[Step, tuple[tuple[type[Move], ...], str]]] = {
    "choose": ((Choose,), "Choose your phase for this hand first."),
    "draw": ((Draw,), "Start your turn by drawing a card."),
    "play": ((Lay, Hit, Discard), "You have drawn. Lay, add cards, or discard to end your turn."),
    "discard": ((Discard,), "Discard now. At this table you add cards from your next turn on."),
    "deal": ((Deal,), "This hand is over, and the next has not been dealt."),
    "over": ((), "The game is over."),
}


def play(state: State, move: Move) -> State:
    allowed, what_now = _STEPS[state.step]
    if not isinstance(move, allowed):
        raise IllegalMove("wrong-step", what_now)
    match move:
        case Draw():
            return _draw(state, move)
        case Discard():
            return _discard(_logged(state, move), move)
        case Hit():
            return _hit(_logged(state, move), move)
        case Lay():
            return _lay(_logged(state, move), move)
        case Choose():
            return _choose(_logged(state, move), move)
        case Deal():
            return deal(state)


def open_phases(state: State) -> list[int]:
    done = state.seat_to_move.done
    return [number for number in range(1, len(state.rules.phases) + 1) if number not in done]


def _choose(state: State, move: Choose) -> State:
    if move.phase in state.seat_to_move.done:
        raise IllegalMove("bad-phase", f"You have already done phase {move.phase}.")
    if move.phase not in open_phases(state):
        raise IllegalMove("bad-phase", f"The phases are 1 to {len(state.rules.phases)}.")
    return replace(state.with_seat(state.turn, phase=move.phase), step="draw")


def why_not_draw(state: State, pile: str) -> str | None:
    if pile == "deck":
        return None if state.deck or len(state.discards) > 1 else "The deck is empty."
    if not state.discards:
        return "There is no discard to take. Draw from the deck."
    return "A Skip cannot be taken. Draw from the deck." if state.discards[-1] is SKIP else None


def _draw(state: State, move: Draw) -> State:
    if sentence := why_not_draw(state, move.pile):
        raise IllegalMove("cannot-take", sentence)
    deck, discards = state.deck, state.discards
    if move.pile == "discard":
        card, discards = discards[-1], discards[:-1]
        state = _logged(state, move, card)
    else:
        if not deck:
            # Keep the top card out of the reshuffle: the next player may want it.
            deck = shuffled(discards[:-1], stream(state.seed, state.hand, state.turns))
            discards = discards[-1:]
        card, deck = deck[0], deck[1:]
        state = _logged(state, move)
    seat = state.seat_to_move
    seats = state.seats_with(state.turn, replace(seat, cards=(*seat.cards, card)))
    return replace(state, seats=seats, deck=deck, discards=discards, step="play")


def _lay(state: State, move: Lay) -> State:
    seat = state.seat_to_move
    if seat.is_down:
        raise IllegalMove("already-down", "Your phase is down. Add cards to the groups instead.")
    cards = spend(seat.cards, *(card for group in move.groups for card in group))
    if not (phase := state.phase_of(seat)):
        raise IllegalMove("bad-phase", "You have not chosen a phase.")
    groups = groups_from(move.groups, phase, state.rules.exact_lay)
    state = state.with_seat(state.turn, cards=cards, groups=groups)
    if not cards:
        return end_hand(state, out=state.turn)
    return replace(state, step="discard") if state.rules.hit == "next-turn" else state


def may_hit_rivals(state: State) -> bool:
    return len(state.seat_to_move.done) + 1 >= state.rules.hit_from


def _hit(state: State, move: Hit) -> State:
    if not state.seat_to_move.is_down:
        raise IllegalMove("not-down", "Lay your own phase before adding to any group.")
    cards = spend(state.seat_to_move.cards, move.card)
    if move.seat >= len(state.seats) or move.group >= len(state.seats[move.seat].groups):
        raise IllegalMove("no-such-group", "There is no such group on the table.")
    if move.seat != state.turn and not may_hit_rivals(state):
        enough = "a phase" if state.rules.hit_from == 2 else f"{state.rules.hit_from - 1} phases"
        sentence = f"Until you have done {enough}, you may add only to your own groups."
        raise IllegalMove("own-groups-only", sentence)
    groups = list(state.seats[move.seat].groups)
    group = groups[move.group]
    if not (longer := group.extended(move.card, move.end)):
        where = f"the {move.end} end of " if group.ends_for(move.card) else ""
        raise IllegalMove(
            "does-not-fit",
            f"The {say_card(move.card)} does not fit {where}that {noun_of(group.kind)} "
            f"({say_group(group)}). It takes {say_takes(group)}.",
        )
    groups[move.group] = longer
    state = state.with_seat(move.seat, groups=tuple(groups)).with_seat(state.turn, cards=cards)
    return state if cards else end_hand(state, out=state.turn)


def skip_targets(state: State) -> list[int]:
    targets = [index for index in state.left_of(state.turn) if not state.seats[index].skipped]
    return targets[:1] if state.rules.skip == "next" else targets


def _discard(state: State, move: Discard) -> State:
    seat = state.seat_to_move
    cards = spend(seat.cards, move.card)
    target = _target(state, move, is_last=not cards)
    seats = state.seats_with(state.turn, replace(seat, cards=cards))
    discards = (*state.discards, move.card)
    state = replace(state, seats=seats, discards=discards, turns=state.turns + 1)
    if not cards:
        return end_hand(state, out=state.turn)
    if target is not None:
        state = state.with_seat(target, skipped=True)
    return end_hand(state, out=None) if is_called_off(state) else next_turn(state)


def _target(state: State, move: Discard, is_last: bool) -> int | None:
    """The seat that this discard makes miss a turn, if any."""
    if move.card is not SKIP:
        if move.target is not None:
            raise IllegalMove("bad-target", "Only a Skip is aimed at a player.")
        return None
    targets = skip_targets(state)
    if move.target is None:
        if len(targets) > 1 and not is_last:
            raise IllegalMove("bad-target", "Choose who misses a turn.")
        return targets[0] if targets else None
    if move.target not in targets:
        raise IllegalMove("bad-target", _why_not_skip(state, move.target))
    return move.target


def _why_not_skip(state: State, target: int) -> str:
    if target == state.turn:
        return "You cannot skip yourself."
    if target not in state.playing:
        return "Nobody is playing in that seat."
    if state.seats[target].skipped:
        return "That player is already going to miss a turn."
    return "At this table a Skip always falls on the next player."


def spend(hand: Cards, *cards: Card) -> Cards:
    """The hand without these cards."""
    left = hand
    for card in cards:
        if card not in left:
            lack = "only " + str(hand.count(card)) if card in hand else "no"
            plural = "s" if hand.count(card) > 1 else ""
            raise IllegalMove("not-in-hand", f"You have {lack} {say_card(card)}{plural}.")
        left = without(left, card)
    return left


def _logged(state: State, move: Move, taken: Card | None = None) -> State:
    return replace(state, log=(*state.log, Played(state.turn, str(move), taken)))
