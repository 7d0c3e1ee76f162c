"""Every route of the API."""

from typing import Final

from tensteps.web.api import languages, player_history, players, source
from tensteps.web.api.family import clubs, pads, pairings, push, slow_games, talk
from tensteps.web.api.games import advice, live_table, lobby, play, replays, rule_previews, tables
from tensteps.web.api.solo import challenges, daily, lesson, progress, reviews

SOCKETS: Final = [*live_table.ROUTES, *clubs.SOCKETS, *pads.SOCKETS]
ROUTES: Final = [
    *tables.ROUTES,
    *play.ROUTES,
    *lobby.ROUTES,
    *advice.ROUTES,
    *lesson.ROUTES,
    *replays.ROUTES,
    *reviews.ROUTES,
    *daily.ROUTES,
    *challenges.ROUTES,
    *progress.ROUTES,
    *players.ROUTES,
    *languages.ROUTES,
    *player_history.ROUTES,
    *pairings.ROUTES,
    *push.ROUTES,
    *clubs.ROUTES,
    *talk.ROUTES,
    *pads.ROUTES,
    *slow_games.ROUTES,
    *rule_previews.ROUTES,
    *source.ROUTES,
]
