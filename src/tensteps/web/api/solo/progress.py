"""The route for a player's progress."""

from typing import Final

from tensteps.site.progress.views import ProgressView
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.api.solo.rates import charge_for_look
from tensteps.web.caller import Caller


async def progress(caller: Caller) -> ProgressView:
    """What the caller's finished games add up to. While some are `uncounted`, ask again."""
    player = caller.player.id
    charge_for_look(caller)
    return await caller.site.progress.of(player, caller.requester)


ROUTES: Final = [ApiRoute("GET", "/me/progress", progress)]
