"""Judging the decisions of one hand, and a move that is tried again."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Final

from tensteps.bots import normal
from tensteps.bots.coach.accuracy import is_oversight, share_earned
from tensteps.bots.coach.reasons import reason
from tensteps.bots.coach.summary import MOST_FINDS, MOST_MISTAKES, MOST_TIPS, costliest
from tensteps.bots.coach.values import MoveValues
from tensteps.bots.coach.verdicts import Attempt, Note, SeatHand
from tensteps.bots.hints.facts import discard_calls_off_the_hand
from tensteps.bots.observation import Observation, read_view
from tensteps.game.messages.message import Message
from tensteps.game.records.record import Hand
from tensteps.game.state import Played, State
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import Lay, Move, read_move, read_seat_move
from tensteps.game.turn.play import play
from tensteps.game.view import view_of

MOST_TURNS: Final = 120  # Of all seats in one hand. Later ones are not judged.
# Losses and gains, in phases.
SAME: Final = 0.004
NEAR: Final = 0.03
LEAST_OVERSIGHT: Final = 0.05
LEAST_MISJUDGEMENT: Final = 0.08
LEAST_MISREADING: Final = 0.12  # Of what a rival holds, which is the least sure.
LEAST_FIND: Final = 0.06
LEAST_TIP: Final = 0.1


@dataclass
class _Tally:
    earned: float = 0
    possible: float = 0
    hinted: float = 0
    mistakes: list[Note] = field(default_factory=list)
    finds: list[Note] = field(default_factory=list)
    tips: list[Note] = field(default_factory=list)


def judge_hand(
    hand: Hand, hinted: Collection[int] = (), not_own: Collection[int] = ()
) -> tuple[SeatHand, ...]:
    """A part for each seat. `hinted` and `not_own` are indexes in the hand's entries."""
    tallies, helped = [_Tally() for _ in hand.dealt.seats], set(_covered(hand, hinted))
    # The states are one more than the entries, or fewer if today's rules refuse one of the moves.
    states = list(hand.states())[:-1]
    for index, (entry, state) in enumerate(zip(hand.entries, states, strict=False)):
        is_judged = index not in not_own and state.turns < MOST_TURNS
        if isinstance(entry, Played) and is_judged and (obs := _decision(state)):
            _judge(tallies[obs.seat], obs, index, entry.move, index in helped)
    return tuple(
        SeatHand(
            tally.earned,
            tally.possible,
            costliest(tally.mistakes, MOST_MISTAKES),
            costliest(tally.finds, MOST_FINDS),
            costliest(tally.tips, MOST_TIPS),
            tally.hinted,
        )
        for tally in tallies
    )


def _covered(hand: Hand, hinted: Collection[int]) -> Iterator[int]:
    """A hint after the draw sets the course of the turn, so it covers the moves up to its end."""
    goes_on = False
    for index, entry in enumerate(hand.entries):
        if isinstance(entry, Played) and (goes_on or index in hinted):
            yield index
            goes_on = entry.move.startswith(("lay", "hit", "swap"))


def _decision(state: State) -> Observation | None:
    """What the seat to move can see. None if it has no choice, or none that the coach judges."""
    if state.step not in ("draw", "play", "discard") or len(legal_moves(state)) == 1:
        return None
    obs = read_view(view_of(state, state.turn))
    ends_anyway = state.step != "draw" and (len(obs.cards) == 1 or discard_calls_off_the_hand(obs))
    return None if ends_anyway else obs


def _judge(tally: _Tally, obs: Observation, index: int, played: str, is_hinted: bool) -> None:
    move, obvious = read_move(played), normal.move(obs)
    values = MoveValues(obs, [move, obvious])
    if is_hinted:
        tally.hinted += values.weight
        return
    tally.possible += values.weight
    loss = values.loss(move)
    why = reason(obs, values.best, move) if loss > SAME else None
    tally.earned += values.weight * (1 if isinstance(move, Lay) else share_earned(loss, why))

    def note(other: Move, cost: float, said: Message) -> Note:
        return Note(obs.view["hand"], index, played, str(other), round(cost, 3), said)

    if why and isinstance(move, Lay):
        if loss >= LEAST_TIP:
            tally.tips.append(note(values.best, loss, why))
    elif why and loss >= _least_shown(why):
        tally.mistakes.append(note(values.best, loss, why))
    gain = values.loss(obvious) - loss
    if loss < NEAR / 2 and gain >= LEAST_FIND and (said := reason(obs, move, obvious)):
        tally.finds.append(note(obvious, gain, said))


def _least_shown(why: Message) -> float:
    if why.id in ("coach-feeds-set", "coach-feeds-colour", "coach-aim-ahead"):
        return LEAST_MISREADING
    return LEAST_OVERSIGHT if is_oversight(why) else LEAST_MISJUDGEMENT


def judge_attempt(state: State, move: str) -> Attempt:
    """For the seat to move. Raises IllegalMove if the rules refuse the move."""
    tried = read_seat_move(move)
    play(state, tried)
    if not (obs := _decision(state)):
        return Attempt("as-good", str(tried), 0, Message("coach-not-judged"))
    values = MoveValues(obs, [tried, normal.move(obs)])
    best, loss = str(values.best), round(values.loss(tried), 3)
    if loss <= SAME:
        return Attempt("best", str(tried), 0, Message("coach-best"))
    if loss < NEAR:
        return Attempt("as-good", best, loss, Message("coach-as-good"))
    if isinstance(tried, Lay):
        return Attempt("as-good", best, 0, Message("coach-lay-is-fine"))
    why = reason(obs, values.best, tried) or Message("coach-prefers-another")
    return Attempt("worse", best, loss, why)
