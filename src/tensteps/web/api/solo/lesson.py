"""The route that gives the lesson."""

from typing import Final

from tensteps.table.lesson import steps
from tensteps.web.api.api_route import ApiRoute
from tensteps.web.caller import Caller


async def lesson(caller: Caller) -> steps.Lesson:
    """The whole lesson. It is the same for everyone, and needs no player."""
    return steps.lesson()


ROUTES: Final = [ApiRoute("GET", "/lesson", lesson)]
