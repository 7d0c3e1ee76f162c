"""A rematch: the waiting room again, after a game."""

from collections.abc import Mapping

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.table.model import Chair, Change, Player, Table, new_change
from tensteps.table.seats import handicaps, seating
from tensteps.table.seats.account_changes import brought_up_to_date


def rematch(table: Table, now: float, player: str, present: Mapping[str, Player]) -> Change | None:
    """Reopen the waiting room with the same link, seats and terms, or agree if it is open.

    `present` has each seated player who still has an account, as that account is now.
    """
    table.require_not_set_game(Message("refused-set-game-rematch"))
    if table.status == "waiting" and table.game > 1:
        return seating.agree(table, now, player, table.last_played)  # Never to terms not yet seen.
    seat = table.own_seat(player)
    table.require("over")
    if table.state:  # Else an earlier call lapsed, and its game is still to be played.
        for at, chair in enumerate(table.chairs):
            if chair.earlier:
                table = handicaps.without_handicaps(table, at)
        fresh = tuple(
            Chair(c.kind, c.name, c.player, left=c.left, face=c.face) for c in table.chairs
        )
        table = replace(table, game=table.game + 1, chairs=fresh, state=None)
        table = replace(
            table, secret=seating.new_secret(), barred=(), taken_back=(), previous_hand=None
        )
    for at, chair in enumerate(table.chairs):
        if chair.player and (chair.left or chair.player not in present):
            table = seating.freed(table, at)
    for at in table.humans:
        table = brought_up_to_date(table, at, present[table.chairs[at].identity])
    table = replace(table, status="waiting", since=now)
    if table.host not in table.humans:
        table = replace(table, host=seat)
    if table.terms.version != table.last_played:
        return new_change(table, now, "rematch", seat)  # They were changed before that call lapsed.
    return seating.agreed(table, now, seat, "rematch")
