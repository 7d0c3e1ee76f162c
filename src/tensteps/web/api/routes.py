"""Every route of the API but the socket."""

from typing import Final

from tensteps.web.api import (
    advice,
    lesson,
    lobby,
    play,
    player_history,
    players,
    replays,
    rule_previews,
    source,
    tables,
)

ROUTES: Final = [
    *tables.ROUTES,
    *play.ROUTES,
    *lobby.ROUTES,
    *advice.ROUTES,
    *lesson.ROUTES,
    *replays.ROUTES,
    *players.ROUTES,
    *player_history.ROUTES,
    *rule_previews.ROUTES,
    *source.ROUTES,
]
