"""Judging the decisions of one hand, and a move that is tried again."""

from collections.abc import Collection

from tensteps.bots import normal
from tensteps.bots.coach.summary import MOST_MISTAKES, costliest
from tensteps.bots.coach.verdicts import Attempt, Note, SeatHand
from tensteps.bots.observation import read_view
from tensteps.game.cards import without
from tensteps.game.finder.search import missing
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import say_card
from tensteps.game.records.record import Hand
from tensteps.game.state import Played, State
from tensteps.game.turn.moves import Discard, read_move, read_seat_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of


def judge_hand(
    hand: Hand, hinted: Collection[int] = (), not_own: Collection[int] = ()
) -> tuple[SeatHand, ...]:
    """A part for each seat. `hinted` and `not_own` are indexes in the hand's entries."""
    earned, possible = [0.0] * len(hand.dealt.seats), [0.0] * len(hand.dealt.seats)
    notes: list[list[Note]] = [[] for _ in hand.dealt.seats]
    for index, (entry, state) in enumerate(zip(hand.entries, hand.states(), strict=False)):
        if isinstance(entry, Played) and index not in not_own and entry.move.startswith("discard"):
            attempt = judge_attempt(state, entry.move)
            possible[entry.seat] += 1
            earned[entry.seat] += index not in hinted and attempt.grade != "worse"
            if index not in hinted and attempt.grade == "worse":
                said = attempt.best, attempt.cost, attempt.reason
                notes[entry.seat].append(Note(state.hand, index, entry.move, *said))
    return tuple(
        SeatHand(*sums, costliest(each, MOST_MISTAKES))
        for *sums, each in zip(earned, possible, notes, strict=True)
    )


def judge_attempt(state: State, move: str) -> Attempt:
    """For the seat to move. Raises IllegalMove if the rules refuse the move."""
    play(state, read_seat_move(move))
    obs, tried = read_view(view_of(state, state.turn)), read_move(move)
    best = normal.move(obs)
    if isinstance(tried, Discard) and isinstance(best, Discard) and not obs.is_down:
        short, least = (missing(without(obs.cards, m.card), obs.phase) for m in (tried, best))
        if short > least:
            reason = Message("coach-needed", card=say_card(tried.card), other=say_card(best.card))
            return Attempt("worse", str(best), 0.2, reason)
    if tried == best:
        return Attempt("best", str(best), 0, Message("coach-best"))
    return Attempt("as-good", str(best), 0, Message("coach-as-good"))
