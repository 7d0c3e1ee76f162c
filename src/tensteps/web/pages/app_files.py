"""The files of the client. Their names change with their content, so the build lists them."""

from functools import lru_cache

from msgspec import Struct, json

from tensteps.web.static import MANIFEST, asset


class AppFiles(Struct, frozen=True):
    """For one language. The first three are the core, which every screen needs."""

    styles: str
    words: str
    script: str
    parts: dict[str, list[str]]  # The files of each part that is loaded when it is wanted.
    listing: str  # The file that has `parts` for the client.
    screens: dict[str, str]  # The part that draws each screen, unless the core does.

    def files_of(self, screen: str, *, is_known: bool) -> list[str]:
        """What a screen wants beyond the core. Only a stranger's home screen has no parts."""
        if screen in self.screens:
            return [self.listing, *self.parts[self.screens[screen]]]
        return [] if screen == "home" and not is_known else [self.listing]


def app_files(language: str) -> AppFiles:
    by_language = _decoded(asset(MANIFEST).content)
    return by_language.get(language) or by_language["en"]


@lru_cache(maxsize=1)
def _decoded(manifest: bytes) -> dict[str, AppFiles]:
    return json.decode(manifest, type=dict[str, AppFiles])
