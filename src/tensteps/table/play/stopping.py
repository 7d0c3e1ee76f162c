"""Ending a game early, by agreement. No vote changes `seq`, so none makes a move stale."""

from typing import Final

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.turn.moves import Stop
from tensteps.game.turn.play import play
from tensteps.table import chips
from tensteps.table.model import Change, StopVotes, Table, new_change
from tensteps.table.play.results import finish_game
from tensteps.table.refusals import NotNow, TooMany
from tensteps.table.seats.absence import patience, returned
from tensteps.table.terms import FEWEST_STAKED_HANDS

STOP: Final = "stop"
MOST_PROPOSALS: Final = 5  # By one seat, from one deal to the next.


def vote(table: Table, now: float, player: str, agree: bool = True) -> Change | None:
    """Propose to stop, or agree to it or decline. In a hand, it makes that hand the last."""
    seat, votes = table.own_seat(player), table.stop
    if not agree:
        return _decline(table, now, seat)
    if table.in_play.stopping or seat in votes.agreed:
        return None
    if sentence := why_not_stop(table):
        raise NotNow("no-stop", sentence)
    if not votes.agreed:
        if votes.proposers.count(seat) >= MOST_PROPOSALS:
            raise TooMany("asked-too-often", Message("refused-stop-asked-too-often"))
        votes = StopVotes(at=now, proposers=(*votes.proposers, seat))
    table = replace(returned(table, now, seat), stop=replace(votes, agreed=(*votes.agreed, seat)))
    return new_change(table, now, "vote", seat) if yet_to_agree(table) else stop(table, now)


def _decline(table: Table, now: float, seat: int) -> Change | None:
    table.require("playing")
    if not table.stop.agreed:
        return None
    votes = replace(table.stop, agreed=(), declined_by=seat)
    return new_change(replace(returned(table, now, seat), stop=votes), now, "decline", seat)


def why_not_stop(table: Table) -> Message | None:
    state = table.in_play
    if table.is_set_game:
        return Message("refused-set-game-stop")
    if state.playoff:
        return Message("move-in-playoff")
    if table.terms.stake and len(table.humans) < len(table.chairs):
        return Message("refused-stop-staked-with-ai")
    if table.terms.stake and state.hand < FEWEST_STAKED_HANDS:
        return Message("refused-stop-staked-too-soon", hand=FEWEST_STAKED_HANDS)
    return None


def yet_to_agree(table: Table) -> list[int]:
    """Without a stake, one who has a stand-in keeps nobody from going to bed."""
    voters = [seat for seat in table.humans if table.terms.stake or not table.chairs[seat].covered]
    return [seat for seat in voters if seat not in table.stop.agreed]


def carried_at(table: Table) -> float | None:
    """When the open proposal is carried if nobody else answers it, if ever."""
    if not table.stop.agreed or why_not_stop(table):
        return None
    if not (silent := yet_to_agree(table)):
        return 0  # The last who had not answered has left, or has a stand-in.
    if table.terms.stake or set(silent) & set(table.in_play.playing):
        return None
    # One who has finished has no turn to miss, so no stand-in would ever come.
    return table.stop.at + patience(table)


def stop(table: Table, now: float) -> Change:
    """Carry out a proposal that is agreed."""
    *others, seat = table.stop.agreed
    state = play(table.in_play, Stop())
    table = replace(table, state=state, stop=StopVotes(alone=None if others else seat))
    if state.step == "over":
        table = finish_game(chips.settled(table))
    return new_change(table, now, STOP, seat, str(Stop()))
