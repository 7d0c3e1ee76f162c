"""The address of each of the client's screens.

The shell's routes, the sitemap, `noindex` and the client's router all come from this table.
"""

from typing import Final, NamedTuple


class Screen(NamedTuple):
    name: str
    path: str  # Each `{parameter}` is one segment.
    indexed: bool = False  # In the sitemap. Any other screen is marked `noindex`.


SCREENS: Final = (
    Screen("home", "/", indexed=True),
    Screen("learn", "/learn", indexed=True),
    Screen("daily", "/daily", indexed=True),
    Screen("challenges", "/challenges"),
    Screen("new", "/new"),
    Screen("lobby", "/lobby"),
    Screen("profile", "/me"),
    Screen("table", "/t/{code}"),
    Screen("replay", "/t/{code}/games/{game}"),
    Screen("review", "/t/{code}/games/{game}/review"),
    Screen("tv", "/t/{code}/tv"),
    Screen("newClub", "/c"),
    Screen("club", "/c/{code}"),
    Screen("newPad", "/pad", indexed=True),
    Screen("pad", "/pad/{code}"),
    Screen("padTv", "/pad/{code}/tv"),
    Screen("pair", "/pair"),
)
