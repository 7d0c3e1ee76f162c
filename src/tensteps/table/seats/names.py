"""A player's name in a sentence."""

from typing import Final

from tensteps.game.messages.message import Message

DEFAULT_NAME: Final = "Guest"  # What the client stores for one who gave none, in any language.


def say_player(name: str | None) -> str | Message:
    return Message("default-name") if name == DEFAULT_NAME else name or ""
