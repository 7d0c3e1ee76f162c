"""The few things that a player can say at a table. Each is stored as an id."""

from typing import Final, get_args

from msgspec.structs import replace

from tensteps.game.messages.message import Message, say_list
from tensteps.table.model import Change, Reaction, ReactionId, Table, new_change
from tensteps.table.refusals import Invalid
from tensteps.text.catalogue import LANGUAGES

REACTIONS: Final[dict[ReactionId, Message]] = {
    id: Message(f"reaction-{id}") for id in get_args(ReactionId)
}
# What the first release took and stored. These hold however the catalogue is reworded.
_RELEASED: Final[dict[str | None, ReactionId]] = {
    "Well played": "well-played",
    "Good luck": "good-luck",
    "Thanks": "thanks",
    "Ouch": "ouch",
    "So close": "so-close",
    "Good game": "good-game",
}


def react(table: Table, now: float, player: str, text: str) -> Change:
    """Show a reaction to the table. `text` is its id, or its phrase in any language."""
    seat = table.own_seat(player)
    reaction = Reaction(seat, table.rev + 1, _RELEASED.get(text) or _id_of(text))
    return new_change(replace(table, reaction=reaction), now, "react", seat)


def say_reaction(reaction: Reaction) -> Message:
    return REACTIONS[reaction.id or _RELEASED[reaction.text]]


def _id_of(text: str) -> ReactionId:
    for id, phrase in REACTIONS.items():
        if text == id or any(text == language.say(phrase) for language in LANGUAGES.values()):
            return id
    choices = say_list(REACTIONS.values(), "or")
    raise Invalid("bad-reaction", Message("refused-bad-reaction", reactions=choices))
