"""A table in a club: the club's usual terms, becoming a club, and how a game counts there."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from tensteps.game.messages.message import Message
from tensteps.game.rules import write_rules
from tensteps.table.model import Change, NoWin, Table, TableInfo, Terms, new_change
from tensteps.table.refusals import Invalid, NotNow
from tensteps.table.terms import TermsRequest


class Finisher(NamedTuple):
    """How someone ended a game, at a table or on a score pad."""

    name: str
    player: str | None  # None for an AI player, and for a plain name on a pad.
    place: int | None
    score: int | None
    is_ai: bool = False
    left_early: bool = False
    no_win: NoWin | None = None

    @property
    def who(self) -> str | None:
        """What a club's standings know them by. None for someone whose account has gone."""
        if self.player or not self.name:
            return self.player
        return f"ai:{self.name}" if self.is_ai else f"name:{self.name.casefold()}"

    @property
    def has_won(self) -> bool:
        return self.place == 1 and not (self.left_early or self.no_win)

    @property
    def rank(self) -> float:
        """Whoever left early comes last, wherever a stand-in then took their seat."""
        return inf if self.place is None or self.left_early else self.place

    def is_ahead_of(self, rival: "Finisher") -> bool:
        """A first place that earns no win puts nobody behind it."""
        return self.rank < rival.rank and not self.no_win


def finishers(table: TableInfo) -> Iterator[Finisher]:
    """Everyone who had a seat in the game that has just ended."""
    assert table.result
    for chair, finish in zip(table.chairs, table.result, strict=True):
        yield Finisher(
            finish.name,
            chair.player,
            finish.place,
            finish.score,
            is_ai=chair.kind != "human",
            left_early=chair.left_early,
            no_win=finish.no_win,
        )
        for holder in chair.earlier:
            is_ai = holder.kind != "human"
            yield Finisher(holder.name, holder.player, None, None, is_ai, left_early=True)


def as_usual(terms: Terms) -> TermsRequest:
    """What a club keeps of these terms. Handicaps name seats, so they stay with one table."""
    rules = dict(write_rules(replace(terms.rules, head_start=())))
    return TermsRequest(
        rules=rules, stake=terms.stake, clock=terms.clock, hints=terms.hints, pace=terms.pace
    )


def require_private(asked: TermsRequest) -> None:
    if asked.public is True:
        raise Invalid("club-is-private", Message("refused-club-table-public"))


def require_fit_for_club(table: TableInfo, player: str) -> None:
    """Anyone with a seat may make a club of a private table, between its games."""
    table.own_seat(player)
    table.require_not_set_game(Message("refused-set-game-club"))
    if table.terms.public:
        raise NotNow("public", Message("refused-club-from-public-table"))
    if table.status == "playing" or not table.standings:
        raise NotNow("not-over", Message("refused-club-before-end"))


def join_club(table: Table, now: float, club: str) -> Change | None:
    """Count this table's games in a club from now on. It never refuses: the club exists by now."""
    if table.club == club:
        return None
    terms = replace(table.terms, public=False)
    return new_change(replace(table, club=club, terms=terms), now, "club")
