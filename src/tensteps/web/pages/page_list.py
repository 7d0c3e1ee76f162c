"""The pages that teach the game, in the order of their links."""

from typing import Final, NamedTuple

from tensteps.game.messages.message import Message


class Page(NamedTuple):
    name: str
    label: Message
    title: Message
    summary: Message
    cards: str  # Fanned out beside the title.
    follows_rules: bool = False  # Its text depends on the rules in its address.

    @property
    def path(self) -> str:
        return f"/{self.name}"


def _page(name: str, cards: str, follows_rules: bool = False) -> Page:
    return Page(
        name,
        Message(f"page-{name}-label"),
        Message(f"page-{name}-title"),
        Message(f"page-{name}-summary"),
        cards,
        follows_rules,
    )


PAGES: Final = (
    _page("rules", "R1 B2 G3 Y4 W", follows_rules=True),
    _page("card", "R7 B7 W G7 Y7", follows_rules=True),
    _page("faq", "B12 G9 S W Y2", follows_rules=True),
    _page("strategy", "G2 G5 W G11 S"),
    _page("history", "R1 B9 G8 Y2"),
)
