"""Routes for reviews."""

from typing import Final

from tensteps.web.api.api_route import ApiRoute

ROUTES: Final[list[ApiRoute]] = []
