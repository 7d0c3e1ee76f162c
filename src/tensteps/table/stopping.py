"""Ending a game early, by agreement. No vote changes `seq`, so none makes a move stale."""

from typing import Final

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.turn.moves import Stop
from tensteps.game.turn.play import play
from tensteps.table import chips
from tensteps.table.absence import returned
from tensteps.table.model import Change, StopVotes, Table, new_change
from tensteps.table.refusals import NotNow, TooMany
from tensteps.table.results import finish_game
from tensteps.table.terms import FEWEST_STAKED_HANDS

STOP: Final = "stop"
MOST_PROPOSALS: Final = 5  # By one seat, from one deal to the next.


def vote(table: Table, now: float, player: str, agree: bool = True) -> Change | None:
    """Propose to stop, or agree to it or decline. In a hand, it makes that hand the last."""
    seat, votes = table.own_seat(player), table.stop
    if table.in_play.stopping or (seat in votes.agreed if agree else not votes.agreed):
        return None
    if not agree:
        votes = replace(votes, agreed=(), declined_by=seat)
        return new_change(replace(returned(table, now, seat), stop=votes), now, "decline", seat)
    if sentence := why_not_stop(table):
        raise NotNow("no-stop", sentence)
    if not votes.agreed:
        if votes.proposers.count(seat) >= MOST_PROPOSALS:
            raise TooMany("asked-too-often", Message("refused-stop-asked-too-often"))
        votes = StopVotes(proposers=(*votes.proposers, seat))
    table = replace(returned(table, now, seat), stop=replace(votes, agreed=(*votes.agreed, seat)))
    return stop(table, now) if is_agreed(table) else new_change(table, now, "vote", seat)


def why_not_stop(table: Table) -> Message | None:
    state = table.in_play
    if state.playoff:
        return Message("move-in-playoff")
    if table.terms.stake and len(table.humans) < len(table.chairs):
        return Message("refused-stop-staked-with-ai")
    if table.terms.stake and state.hand < FEWEST_STAKED_HANDS:
        return Message("refused-stop-staked-too-soon", hand=FEWEST_STAKED_HANDS)
    return None


def is_proposed(table: Table) -> bool:
    return bool(table.stop.agreed) and not why_not_stop(table)


def yet_to_agree(table: Table) -> list[int]:
    """Without a stake, one who has finished or is away keeps nobody from going to bed."""
    voters = table.humans
    if not table.terms.stake:
        voters = [seat for seat in table.in_play.playing if not table.chairs[seat].is_played_by_ai]
    return [seat for seat in voters if seat not in table.stop.agreed]


def is_agreed(table: Table) -> bool:
    return is_proposed(table) and not yet_to_agree(table)


def stop(table: Table, now: float) -> Change:
    """Carry out a proposal that is agreed."""
    seat, state = table.stop.agreed[-1], play(table.in_play, Stop())
    table = replace(table, state=state, stop=StopVotes(was_alone=len(table.humans) == 1))
    if state.step == "over":
        table = finish_game(chips.settled(table))
    return new_change(table, now, STOP, seat, str(Stop()))
