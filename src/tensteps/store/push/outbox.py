"""Notices that wait to be sent. Each is written in the transaction of the event that it tells of.

Enqueuing passes over rows that another transaction is deleting or claiming, instead of waiting for
them. So it has no place in the order of locks.
"""

import secrets
from collections.abc import Collection
from typing import Any, Final, Literal, NamedTuple

from sqlalchemy import Connection, Row, delete, exists, insert, select

from tensteps.game.messages.message import Message
from tensteps.store.database import by_driver
from tensteps.store.schema import players as accounts
from tensteps.store.schema import tokens
from tensteps.store.schema.push import muted_kinds, notices, subscriptions
from tensteps.text.catalogue import ENGLISH
from tensteps.text.negotiation import language_tagged

Kind = Literal["turn", "club_game", "message"]

# In characters. JSON takes up to 6 bytes for one, and a payload has room for under 4,000.
LONGEST_TITLE: Final = 100
LONGEST_BODY: Final = 400


class Notice(NamedTuple):
    """It is about a table, a club, or a club's table, and opens the table if it names one."""

    kind: Kind
    title: Message
    body: Message | str  # A string is what a player wrote, and is sent as it is.
    at: float
    table: str | None = None  # Its code.
    club: str | None = None  # Its id. Only members are sent this notice.
    sender: str | None = None  # The player who caused it, and who is not told.
    subject: str | None = None  # What exactly it tells of, such as one message.
    life: float = 24 * 3600  # Seconds for which it is worth sending.


def enqueue(connection: Connection, players: Collection[str], notice: Notice) -> None:
    """For each subscription that wants this kind. It replaces an unsent one with the same tag."""
    is_muted = exists().where(
        muted_kinds.c.token == subscriptions.c.token, muted_kinds.c.kind == notice.kind
    )
    wanting = connection.execute(
        select(subscriptions.c.id, subscriptions.c.language, accounts.c.language.label("chosen"))
        .select_from(subscriptions.join(tokens).join(accounts))
        .where(tokens.c.player.in_(set(players) - {notice.sender}), ~is_muted)
        .with_for_update(read=True, key_share=True, skip_locked=True, of=subscriptions)
    ).all()
    if not wanting:
        return
    tag = f"{notice.kind}:{notice.table or notice.club}"
    earlier = (
        select(notices.c.id)
        .where(notices.c.subscription.in_([each.id for each in wanting]), notices.c.tag == tag)
        .with_for_update(skip_locked=True)
    )
    connection.execute(delete(notices).where(notices.c.id.in_(earlier)))
    connection.execute(insert(notices), [_row(notice, tag, each) for each in wanting])


def subscribed(connection: Connection, players: Collection[str]) -> set[str]:
    """Which of these players have any subscription. It is cheap enough to ask during a move."""
    marks = ", ".join(["?" if connection.dialect.name == "sqlite" else "%s"] * len(players))
    sql = f"SELECT player FROM tokens JOIN subscriptions ON token = hash WHERE player IN ({marks})"
    return {player for (player,) in by_driver(connection, sql, tuple(players))}


def withdraw(connection: Connection, subject: str) -> None:
    connection.execute(delete(notices).filter_by(subject=subject))


def withdraw_from(connection: Connection, sender: str) -> None:
    connection.execute(delete(notices).filter_by(sender=sender))


def cancel(connection: Connection, player: str, club: str) -> None:
    """Drop a club's notices to someone who is no longer a member."""
    theirs = select(subscriptions.c.id).join(tokens).where(tokens.c.player == player)
    connection.execute(
        delete(notices).where(notices.c.subscription.in_(theirs), notices.c.club == club)
    )


def _row(notice: Notice, tag: str, subscription: Row[Any, Any, Any]) -> dict[str, object]:
    language = language_tagged(subscription.chosen) or language_tagged(subscription.language)
    say = (language or ENGLISH).say
    body = notice.body if isinstance(notice.body, str) else say(notice.body)
    return {
        "id": secrets.token_hex(12),
        "subscription": subscription.id,
        "kind": notice.kind,
        "tag": tag,
        "title": _cut(say(notice.title), LONGEST_TITLE),
        "body": _cut(body, LONGEST_BODY),
        "code": notice.table,
        "club": notice.club,
        "sender": notice.sender,
        "subject": notice.subject,
        "expires_at": notice.at + notice.life,
        "due": 0,  # At once, whatever the clock of the node that claims it.
        "tries": 0,
    }


def _cut(words: str, longest: int) -> str:
    return words if len(words) <= longest else f"{words[: longest - 1]}…"
