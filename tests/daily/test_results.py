"""A result against par, the day's other players, and club-mates."""

import pytest
from sqlalchemy import select

from tensteps.store.schema.daily import daily_tries
from tests.clubs.club import Club
from tests.daily.days import finish, seen, start


@pytest.fixture
def db(either_db):
    return either_db


def mates(player):
    return [(each["name"], each["margin"]) for each in seen(player)["club_mates"]]


def test_others_are_counted_without_the_player_and_told_only_after_the_try(server, ann, bob):
    Club.of(ann, bob)
    finish(bob, 45)
    for margin in (-10, 0, 45, 50):
        finish(server.player(), margin)
    start(ann)
    deal = seen(ann)
    assert (deal["par"], deal["others"], deal["club_mates"]) == (None, None, [])
    assert ann.get("/api/daily/history")["days"][0]["par"] is None
    finish(ann, 45)
    deal = seen(ann)
    assert (deal["par"], deal["others"]) == (20, {"worse": 2, "same": 2, "better": 1})


def test_club_mates_are_those_of_now_once_each_and_by_their_names_of_now(server, ann, bob, cat):
    dan, eve = server.player("Dan"), server.player("Eve")
    club = Club.of(ann, bob, cat, dan)
    Club.of(bob, ann, name="Work")
    codes = [finish(*each) for each in ((ann, 0), (bob, 5), (cat, 30), (dan, -20), (eve, 90))]
    assert mates(ann) == [("Cat", 30), ("Bob", 5), ("Dan", -20)]
    assert not any(code in str(seen(ann)) for code in codes[1:])
    assert bob.call("PATCH", "/api/me", name="Rob").is_success
    club.do(cat, "leave")
    assert dan.call("DELETE", "/api/me").is_success
    assert (mates(ann), mates(cat)) == ([("Rob", 5)], [])
    with server.site.database.reading() as connection:
        assert dan.id not in connection.scalars(select(daily_tries.c.player)).all()
