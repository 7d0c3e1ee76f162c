"""Telling a table's socket that its chat has changed. Only someone who may read it is told."""

from contextlib import AbstractContextManager

from tensteps.site.runtime.followers.audience import Follower
from tensteps.site.runtime.followers.feeds import Feeds
from tensteps.site.runtime.room import Room
from tensteps.store.feeds import table_topic
from tensteps.table.protocol.frames import ChangedFrame


def following_chat(feeds: Feeds, room: Room, follower: Follower) -> AbstractContextManager[None]:
    """Seats change hands while a socket is open, so each change asks afresh who may be told."""

    def may_read() -> bool:
        return not room.table.terms.public and room.table.seat_of(follower.player) is not None

    def tell() -> None:
        if may_read():
            follower.send(follower.language.json(ChangedFrame()))

    def has_company() -> bool:
        """Most tables have one human, and their chats are not worth polling."""
        return sum(chair.kind == "human" for chair in room.table.chairs) > 1 and may_read()

    return feeds.following(table_topic(room.table.code), tell, is_wanted=has_company)
