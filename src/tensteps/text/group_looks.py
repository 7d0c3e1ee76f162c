"""A group on the table, in words."""

from functools import lru_cache

from msgspec import Struct

from tensteps.game.groups import Group
from tensteps.game.kinds import Slot
from tensteps.game.messages.message import Message
from tensteps.game.messages.phrases import face_of, say_group, say_takes


class GroupLook(Struct, frozen=True):
    """How to show a group on the table. `takes` says what can be added to it.

    `faces` has, for each card, as much of a card's name as its place settles: "B10", "8", "G" or
    "". It is what a wild there stands for.
    """

    label: Message
    takes: Message
    faces: tuple[str, ...]


@lru_cache(maxsize=4096)
def group_look(group: Group) -> GroupLook:
    takes = Message("takes-label", cards=say_takes(group))
    return GroupLook(say_group(group), takes, tuple(map(write_face, group.slots)))


def write_face(slot: Slot) -> str:
    face = face_of(slot)
    return f"{face.colour or ''}{face.number or ''}"
