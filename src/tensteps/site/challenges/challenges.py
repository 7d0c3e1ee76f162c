"""Listing a player's challenges, and starting one."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from tensteps.game.messages.message import Message
from tensteps.site.challenges.definitions import CHALLENGES
from tensteps.site.challenges.views import ChallengeList, list_for, view_for
from tensteps.site.history.replays import GameId
from tensteps.site.lobby import Lobby
from tensteps.site.players.accounts import GRANT
from tensteps.site.reviews.reviews import Reviews
from tensteps.site.runtime.node import Node
from tensteps.site.runtime.room import Room
from tensteps.site.runtime.rooms import Rooms
from tensteps.site.runtime.work.fair_queue import Requester, busy
from tensteps.store.challenges.achievements import Achievements, achievements_of, unreviewed_wins
from tensteps.store.challenges.tries import TriedElsewhere
from tensteps.table.model import Pace, Player, Terms
from tensteps.table.refusals import Forbidden, NotNow, TooFewChips
from tensteps.table.set_games import Rival, SetGame

MOST_REVIEWS_ASKED: Final = 10  # By one reading of the list.
_MOST_OPENINGS: Final = 4  # One fails only if another of the player's requests got in first.


class Challenges:
    def __init__(self, node: Node, rooms: Rooms, lobby: Lobby, reviews: Reviews) -> None:
        self._database = node.database
        self._rooms = rooms
        self._lobby = lobby
        self._reviews = reviews

    async def listed(self, requester: Requester) -> ChallengeList:
        """A stranger sees them as a new player would. Wins that lack a review are sent for one."""
        if (player := requester.player) is None:
            return list_for(Achievements(won={}, unfinished={}, free_chips=GRANT))
        if codes := await unreviewed_wins(self._database, player, MOST_REVIEWS_ASKED):
            self._reviews.ask_for([GameId(code, 1) for code in codes], requester)
        return list_for(await achievements_of(self._database, player))

    async def start(
        self,
        player: Player,
        number: int,
        shown_stake: int | None,
        pace: Pace,
        before_opening: Callable[[], None],
    ) -> Room:
        """The player's unfinished table for it, or a new one, which `before_opening` may refuse."""
        for _ in range(_MOST_OPENINGS):
            view = view_for(await achievements_of(self._database, player.id), number)
            if view.status == "locked":
                raise Forbidden("locked", Message("refused-challenge-locked", before=number - 1))
            if shown_stake not in (None, view.stake):
                raise NotNow("stake-changed", Message("refused-stake-changed", stake=view.stake))
            if view.table:
                return await self._rooms.at(view.table)
            before_opening()
            with suppress(TriedElsewhere, TooFewChips):
                return await self._lobby.open_set_game(player, _game(number, view.stake, pace))
        raise busy()


def _game(number: int, stake: int, pace: Pace) -> SetGame:
    challenge = CHALLENGES[number - 1]
    rivals = tuple(Rival(member.level, member.name) for member in challenge.cast)
    return SetGame(Terms(challenge.rules, stake, pace=pace), rivals, challenge=number)
