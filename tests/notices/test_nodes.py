"""Notices, and who is looking, with several nodes on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tensteps.site.runtime.followers import feeds
from tensteps.store import feeds as stored_feeds
from tensteps.store.engines import announcements
from tests.notices.games import game, set_hidden
from tests.serving import next_frame, until
from tests.slow_games.turns import take_turn

TOPIC = "club:ours"


@pytest.fixture
def db(postgresql):
    return postgresql.new_database()


@pytest.fixture
def other(serve, server, db, push):
    push.allow_at(other := serve(db=db))
    return other


def on_loop(server, work):
    async def call():
        return work()

    return server.run(call())


def at_once(work, *items):
    with ThreadPoolExecutor() as threads:
        return list(threads.map(work, items))


def test_nodes_agree_on_one_key_and_send_each_notice_once(server, other, push, ann, bob):
    keys = at_once(lambda player: player.get("/api/me/push")["key"], ann, ann.on(other))
    phones = [push.subscribe(ann.on(node)) for node in (server, other) * 3]
    codes = [game(server, ann, bob) for _ in range(3)]
    at_once(lambda node: node.run(node.site.delivery.send_due()), server, other)
    for phone in phones:
        assert sorted(each["code"] for each in phone.notices()) == sorted(codes)
        assert {post.signature[1] for post in phone.posts} == set(keys) == {keys[0]}


def test_looking_counts_on_any_node(server, other, push, ann, bob):
    code = game(server, ann, bob)
    phone = push.subscribe(bob)
    audiences = [node.run(node.site.rooms.at(code)).audience for node in (server, other)]
    with bob.on(other).socket(code) as socket:
        next_frame(socket)
        for is_hidden in (False, True):
            set_hidden(socket, is_hidden)
            until(lambda hidden=is_hidden: audiences[0].is_looking_elsewhere(1) != hidden)
            take_turn(ann, code)
            assert len(phone.notices()) == is_hidden
            take_turn(bob, code)


def test_a_new_node_learns_who_is_here_and_forgets_a_silent_node(server, serve, db, monkeypatch):
    monkeypatch.setattr("tensteps.site.runtime.cluster.REPORT_EVERY", 3600)
    first = serve(db=db)
    present = first.site.node.feeds.presence(TOPIC, "ann")
    on_loop(first, present.__enter__)
    until(lambda: server.site.node.feeds.here(TOPIC))
    new = serve(db=db)
    until(lambda: new.site.node.feeds.here(TOPIC) == {"ann"})
    later = feeds.monotonic() + feeds.REPORT_LIFE + 1
    monkeypatch.setattr(feeds, "monotonic", lambda: later)
    new.run(new.site.node.feeds.report_presence())
    assert new.site.node.feeds.here(TOPIC) == set()
    on_loop(first, lambda: present.__exit__(None, None, None))


def test_a_change_that_went_unannounced_is_found_by_reading_again(server, monkeypatch):
    monkeypatch.setattr(announcements, "announce", lambda *_: None)
    wakes, its_feeds = [], server.site.node.feeds
    with its_feeds.following(TOPIC, lambda: wakes.append(TOPIC)):
        with server.site.database.writing() as connection:
            stored_feeds.touch(connection, TOPIC)
        for _ in range(2):
            server.run(its_feeds.reread())
    assert wakes == [TOPIC]
