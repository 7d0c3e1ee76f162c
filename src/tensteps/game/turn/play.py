"""A turn: `play` takes a state and a move, and returns the next state or raises `IllegalMove`."""

from typing import Final, assert_never

from msgspec.structs import replace

from tensteps.game.cards import SKIP, WILD, Card, Cards, without
from tensteps.game.dealing import deal, join, next_turn, take_from
from tensteps.game.errors import IllegalMove
from tensteps.game.groups import Group
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import noun_of, say_card, say_group, say_takes, say_wilds
from tensteps.game.scoring import end_hand, is_called_off, stop
from tensteps.game.shuffle import shuffled, stream
from tensteps.game.state import Played, State, Step
from tensteps.game.turn.laying import groups_from
from tensteps.game.turn.moves import Choose, Deal, Discard, Draw, Hit, Join, Lay, Move, Stop, Swap

_MOVES_AT: Final[dict[Step, tuple[type[Move], ...]]] = {
    "choose": (Choose, Stop),
    "draw": (Draw, Stop),
    "play": (Discard, Lay, Hit, Swap, Stop),
    "discard": (Discard, Stop),
    "deal": (Deal, Join, Stop),
    "over": (),
}


def play(state: State, move: Move) -> State:
    if sentence := why_not_now(state, move):
        raise IllegalMove("wrong-step", sentence)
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
        case Swap():
            return _swap(_logged(state, move), move)
        case Stop():
            return stop(state)
        case Join():
            return join(state)
        case _:
            assert_never(move)


def why_not_now(state: State, move: Move) -> Message | None:
    if isinstance(move, _MOVES_AT[state.step]):
        is_barred = state.playoff and isinstance(move, Stop | Join)
        return Message("move-in-playoff") if is_barred else None
    if isinstance(move, Join) and state.in_hand:
        return Message("move-join-in-hand")
    return Message(f"move-at-step-{state.step}")


def open_phases(state: State) -> list[int]:
    done = state.seat_to_move.done
    return [number for number in range(1, len(state.rules.phases) + 1) if number not in done]


def _choose(state: State, move: Choose) -> State:
    if move.phase in state.seat_to_move.done:
        raise IllegalMove("bad-phase", Message("move-choose-done", phase=move.phase))
    if move.phase not in open_phases(state):
        last = len(state.rules.phases)
        raise IllegalMove("bad-phase", Message("move-choose-no-such-phase", last=last))
    return replace(state.with_seat(state.turn, phase=move.phase), step="draw")


def why_not_draw(state: State, pile: str) -> Message | None:
    if pile == "deck":
        return None if state.deck or len(state.discards) > 1 else Message("move-draw-empty-deck")
    if not state.discards:
        return Message("move-draw-no-discard")
    return Message("move-draw-skip") if state.discards[-1] is SKIP else None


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
        card, deck = take_from(deck, state)
        state = _logged(state, move)
    seat = state.seat_to_move
    seats = state.seats_with(state.turn, replace(seat, cards=(*seat.cards, card)))
    return replace(state, seats=seats, deck=deck, discards=discards, step="play")


def _lay(state: State, move: Lay) -> State:
    seat = state.seat_to_move
    if seat.is_down:
        raise IllegalMove("already-down", Message("move-lay-already-down"))
    cards = _hand_without(seat.cards, *(card for group in move.groups for card in group))
    if not (phase := state.phase_of(seat)):
        raise IllegalMove("bad-phase", Message("move-lay-no-phase"))
    groups = groups_from(move.groups, phase, state.rules.exact_lay)
    state = state.with_seat(state.turn, cards=cards, groups=groups)
    if not cards:
        return end_hand(state, out=state.turn)
    return replace(state, step="discard") if state.rules.hit == "next-turn" else state


def may_hit_rivals(state: State) -> bool:
    return len(state.seat_to_move.done) + 1 >= state.rules.hit_from


def _hit(state: State, move: Hit) -> State:
    if not state.seat_to_move.is_down:
        raise IllegalMove("not-down", Message("move-hit-not-down"))
    cards = _hand_without(state.seat_to_move.cards, move.card)
    group = _group_in_reach(state, move)
    if not (longer := group.extended(move.card, move.end)):
        raise IllegalMove("does-not-fit", _why_not_fit(move, group))
    state = state.with_group((move.seat, move.group), longer).with_seat(state.turn, cards=cards)
    return state if cards else end_hand(state, out=state.turn)


def _swap(state: State, move: Swap) -> State:
    if not state.rules.swap:
        raise IllegalMove("no-swaps", Message("move-swap-not-allowed"))
    cards = (*_hand_without(state.seat_to_move.cards, move.card), WILD)
    group = _group_in_reach(state, move)
    if not (swapped := group.swapped(move.card)):
        raise IllegalMove("does-not-fit", _why_not_swap(move.card, group))
    return state.with_group((move.seat, move.group), swapped).with_seat(state.turn, cards=cards)


def _group_in_reach(state: State, move: Hit | Swap) -> Group:
    if move.seat >= len(state.seats) or move.group >= len(state.seats[move.seat].groups):
        raise IllegalMove("no-such-group", Message("move-hit-no-such-group"))
    if move.seat != state.turn and not may_hit_rivals(state):
        verb = "hit" if isinstance(move, Hit) else "swap"
        sentence = Message(f"move-{verb}-own-groups-only", count=state.rules.hit_from - 1)
        raise IllegalMove("own-groups-only", sentence)
    return state.seats[move.seat].groups[move.group]


def _why_not_swap(card: Card, group: Group) -> Message:
    noun, label = noun_of(group.kind), say_group(group)
    if not group.wild_slots:
        return Message("move-swap-no-wild", noun=noun, group=label)
    wanted = say_wilds(group)
    return Message("move-swap-does-not-fit", card=say_card(card), noun=noun, wanted=wanted)


def _why_not_fit(move: Hit, group: Group) -> Message:
    card, label, takes = say_card(move.card), say_group(group), say_takes(group)
    if move.end and group.ends_for(move.card):
        return Message("move-hit-wrong-end", card=card, end=move.end, group=label, takes=takes)
    noun = noun_of(group.kind)
    return Message("move-hit-does-not-fit", card=card, noun=noun, group=label, takes=takes)


def skip_targets(state: State) -> list[int]:
    """`skips.missed_turns` repeats this rule for past moves, whose states are not kept."""
    targets = [index for index in state.left_of(state.turn) if not state.seats[index].skipped]
    return targets[:1] if state.rules.skip == "next" else targets


def _discard(state: State, move: Discard) -> State:
    seat = state.seat_to_move
    cards = _hand_without(seat.cards, move.card)
    target = _target(state, move, is_last=not cards)
    seats = state.seats_with(state.turn, replace(seat, cards=cards))
    discards = (*state.discards, move.card)
    state = replace(state, seats=seats, discards=discards, turns=state.turns + 1)
    if not cards:
        return end_hand(state, out=state.turn)
    if target is not None:
        state = state.with_seat(target, skipped=True)
    return end_hand(state, out=None) if is_called_off(state, state.turns) else next_turn(state)


def _target(state: State, move: Discard, is_last: bool) -> int | None:
    """The seat that this discard makes miss a turn, if any."""
    if move.card is not SKIP:
        if move.target is not None:
            raise IllegalMove("bad-target", Message("move-aim-not-a-skip"))
        return None
    targets = skip_targets(state)
    if move.target is None:
        if len(targets) > 1 and not is_last:
            raise IllegalMove("bad-target", Message("move-aim-needed"))
        return targets[0] if targets else None
    if move.target not in targets:
        raise IllegalMove("bad-target", _why_not_skip(state, move.target))
    return move.target


def _why_not_skip(state: State, target: int) -> Message:
    if target == state.turn:
        return Message("move-aim-self")
    if target not in state.playing:
        return Message("move-aim-empty-seat")
    if state.seats[target].skipped:
        return Message("move-aim-already-skipped")
    return Message("move-aim-next-only")


def _hand_without(hand: Cards, *cards: Card) -> Cards:
    """Refuses the move if the hand lacks any of them."""
    left = hand
    for card in cards:
        if card not in left:
            sentence = Message("move-not-in-hand", card=say_card(card), count=hand.count(card))
            raise IllegalMove("not-in-hand", sentence)
        left = without(left, card)
    return left


def _logged(state: State, move: Move, taken: Card | None = None) -> State:
    return replace(state, log=(*state.log, Played(state.turn, str(move), taken)))
