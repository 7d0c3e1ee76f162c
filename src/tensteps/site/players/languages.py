"""The language that was chosen by each sign-in that has called lately.

It is noted whenever a token is checked. So a refusal can be worded without the database, which may
be down, and which a caller who is over a limit must not reach.
"""

from collections import OrderedDict
from typing import Final

from tensteps.text.catalogue import Language
from tensteps.text.negotiation import language_tagged

MOST_KEPT: Final = 10_000


class ChosenLanguages:
    def __init__(self) -> None:
        self._by_digest: OrderedDict[str, Language] = OrderedDict()

    def note(self, digest: str, tag: str | None) -> None:
        """A language whose folder has been removed counts as no choice."""
        self._by_digest.pop(digest, None)
        if language := language_tagged(tag):
            self._by_digest[digest] = language
        if len(self._by_digest) > MOST_KEPT:
            self._by_digest.popitem(last=False)

    def of(self, digest: str) -> Language | None:
        return self._by_digest.get(digest)
