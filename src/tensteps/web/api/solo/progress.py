"""The route for a player's progress."""

from typing import Final

from tensteps.site.progress.views import ProgressView
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.replays import requester_of
from tensteps.web.caller import Caller
from tensteps.web.limits import PROGRESS


async def progress(caller: Caller) -> ProgressView:
    """What the caller's finished games add up to. While some are `uncounted`, ask again."""
    player = caller.player.id
    caller.limits.spend(PROGRESS, player)
    return await caller.site.progress.of(player, requester_of(caller))


ROUTES: Final = [ApiRoute("GET", "/me/progress", progress)]
