"""The push notice of a message. The outbox passes over its author, and whoever is looking."""

from sqlalchemy import Connection, select

from tensteps.game.messages.message import Message
from tensteps.store.clubs import members
from tensteps.store.clubs.members import Club
from tensteps.store.push import outbox
from tensteps.store.push.outbox import Notice
from tensteps.store.schema import players
from tensteps.store.talk.chats import Chat
from tensteps.table.seats.names import say_player


def enqueue(connection: Connection, chat: Chat, id: int, text: str, at: float) -> None:
    place, author = chat
    name = say_player(connection.scalars(select(players.c.name).filter_by(id=author)).one())
    if isinstance(place, Club):
        title = Message("notice-message-in-club", name=name, club=place.name)
        told, table, club = members.member_ids(connection, place.id), None, place.id
    else:
        title = Message("notice-message-at-table", name=name)
        told, table, club = [place.chairs[seat].identity for seat in place.humans], place.code, None
    notice = Notice("message", title, text, at, table, club, author, _subject(chat.topic, id))
    outbox.enqueue(connection, told, notice)


def withdraw(connection: Connection, topic: str, id: int) -> None:
    outbox.withdraw(connection, _subject(topic, id))


def _subject(topic: str, id: int) -> str:
    return f"message:{topic}:{id}"
