"""One decision of a finished game, to look at or to try again. This runs in the worker."""

from itertools import islice
from typing import Final, NamedTuple

from msgspec import UNSET
from msgspec.structs import asdict, replace

from tensteps.bots.coach.verdicts import Attempt
from tensteps.game.messages.message import Message
from tensteps.game.state import Played
from tensteps.game.view import view_of
from tensteps.site.advice import arrange
from tensteps.site.history.past_games import hands_in
from tensteps.site.reviews.holders import chairs_of, holders_by_entry
from tensteps.store.past_games import PastHands
from tensteps.table.model import Table
from tensteps.table.protocol.offers import offered_lay, offers
from tensteps.table.protocol.table_view import TableView, whole
from tensteps.table.refusals import Forbidden, NotFound
from tensteps.table.seal import is_sealed
from tensteps.table.snapshots import info_in

_SHORTCUTS: Final = ("add_all", "spare", "nearest", "completes")


class Decision(NamedTuple):
    hand: PastHands
    entry: int
    asker: str | None
    asked_at: float


def as_seen(decision: Decision, lay: str | None) -> TableView:
    """The table as the seat to move saw it. `lay` has the cards that its offer is to be made of."""
    table, _ = _table_and_move(decision)
    seat, everyone = table.in_play.turn, list(range(len(table.chairs)))
    offered = offers(table, seat)
    if offered and offered.lay and lay is not None:
        offered.lay = offered_lay(arrange(table, seat, lay.split()))
    return replace(
        whole(table, None, table.since, connected=everyone),
        seat=seat,
        view=view_of(table.in_play, seat),
        # These play several moves at once, or would give the answer away.
        offers=offered and replace(offered, **dict.fromkeys(_SHORTCUTS, UNSET)),
    )


def tried(decision: Decision, move: str | None) -> Attempt:
    """With no move, the one that was played."""
    # Imported late: only the worker pays for NumPy.
    from tensteps.bots.coach.judging import judge_attempt

    table, played = _table_and_move(decision)
    return judge_attempt(table.in_play, played if move is None else move)


def _table_and_move(decision: Decision) -> tuple[Table, str]:
    ended, [hand] = info_in(decision.hand.snapshot), hands_in(decision.hand)
    moments = zip(hand.entries, hand.states(), holders_by_entry(ended, hand), strict=False)
    entry, state, holders = next(islice(moments, decision.entry, None), (None, hand.dealt, ()))
    if not isinstance(entry, Played):
        raise NotFound("no-such-decision", Message("review-no-such-decision"))
    chairs = chairs_of(ended, holders)
    is_own = decision.asker is not None and chairs[state.turn].player == decision.asker
    if is_sealed(ended, decision.asked_at) and not is_own:
        raise Forbidden("sealed", Message("review-rival-sealed"))
    table = replace(
        Table(**asdict(ended), state=state),
        status="playing",
        chairs=chairs,
        host=None,
        sheet=tuple(row for row in ended.sheet if row.hand < state.hand),
        result=None,
        standings=(),
        reaction=None,
    )
    return table, entry.move
