"""Which dates can be played, and what a day's game is."""

import random

import pytest
from sqlalchemy import select, update

from tensteps.game.stats.lengths import minutes
from tensteps.site.daily.dates import begun_date
from tensteps.site.daily.day import draw_deal, read_deal, write_deal
from tensteps.site.daily.streaks import streak_of
from tensteps.store.schema.daily import daily_deals, daily_tries
from tensteps.table.refusals import NotNow
from tests.daily.days import DAY, HOUR, NOON, TODAY, seen, start, store_deal
from tests.serving import edit, refusal


def stored(server, *columns):
    with server.site.database.reading() as connection:
        return connection.execute(select(*columns)).all()


def test_a_date_begins_when_it_does_at_utc_plus_14():
    begins = NOON - 2 * HOUR
    assert begun_date("2027-03-11", begins) == "2027-03-11"
    with pytest.raises(NotNow, match="the latest deal is for 2027-03-10"):
        begun_date("2027-03-11", begins - 0.001)


def test_with_no_date_it_is_utcs(ann):
    table = ann.post("/api/daily")
    assert (table["daily"]["date"], table["code"]) == (TODAY, start(ann))


def test_a_date_that_is_malformed_or_yet_to_come_stores_nothing(server, ann):
    malformed = [
        *("", "today", "2027-3-10", "20270310", "2027-W10-3", "2027-02-30", "0000-01-01"),
        *("2027-03-10T00:00", " 2027-03-10", "2027-03-10\n", "2027-03-\u0661\u0660", "2027-03\0"),
    ]
    for date in malformed:
        assert refusal(ann.call("POST", "/api/daily", date=date)) == (422, "bad-date"), date
    assert refusal(ann.call("POST", "/api/daily", date=20270310)) == (422, "bad-request")
    for path in ("/api/daily", "/api/daily/history"):
        assert refusal(ann.call("GET", f"{path}?date=2027-03-12")) == (409, "not-yet")
    assert refusal(ann.call("POST", "/api/daily", date="9999-12-31")) == (409, "not-yet")
    assert stored(server, daily_deals.c.date) == [(TODAY,)]


def test_any_day_since_1970_can_be_practised(server, ann):
    assert seen(ann, "1970-01-01")["is_over"]
    store_deal(server, "2020-02-29")
    assert ann.table(start(ann, "2020-02-29"))["daily"]["practice"]
    for date in ("1969-12-31", "0001-01-01"):
        assert refusal(ann.call("POST", "/api/daily", date=date)) == (404, "no-such-deal")
        assert refusal(ann.call("GET", f"/api/daily/history?date={date}")) == (404, "no-such-deal")


def test_looking_needs_no_player_and_uses_no_try_and_tells_no_secret(server, ann):
    deal = seen(server.watcher, "2027-03-11")
    assert deal == seen(ann, "2027-03-11")
    assert (len(deal["phases"]), deal["attempt"], deal["par"]) == (3, None, None)
    assert stored(server, daily_tries.c.code) == []
    assert all(secret not in str(deal) for (secret,) in stored(server, daily_deals.c.secret))
    assert refusal(server.watcher.call("POST", "/api/daily")) == (401, "no-player")


def test_two_sites_draw_different_secrets_for_one_date(serve):
    secrets = []
    for site in (serve(starting_at=NOON), serve(starting_at=NOON)):
        seen(site.watcher)
        secrets += stored(site, daily_deals.c.secret)
    assert len(set(secrets)) == 2


def test_a_day_is_about_five_minutes_and_seldom_like_another():
    chance = random.Random(1)
    deals = [draw_deal(TODAY, chance) for _ in range(60)]
    assert {minutes(deal.rules, humans=1, ai=1) for deal in deals} == {5}
    assert len({deal.rules for deal in deals}) > 55 and len({deal.rival for deal in deals}) > 5
    assert all(read_deal(write_deal(deal)) == deal for deal in deals)


def test_a_day_that_a_later_release_drew_is_refused_and_left_alone(server, ann):
    edit(server, update(daily_deals).values(rules='{"jokers": 2}'))
    assert refusal(ann.call("POST", "/api/daily")) == (503, "too-new")


def test_a_day_is_over_when_it_is_at_utc_minus_12(server, ann):
    assert seen(ann)["opens_at"] == NOON + DAY
    server.skip(DAY - 60)
    assert not seen(ann)["is_over"]
    server.skip(60)
    assert seen(ann)["is_over"]


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        ([], 0, 0),
        ([8, 9, 10], 3, 3),
        ([8, 9], 2, 2),
        ([7, 8], 0, 2),
        ([1, 2, 3, 4, 8, 10], 1, 4),
        ([9, 10, 11], 3, 3),
        ([8, 9, 11], 2, 2),
    ],
)
def test_a_streak_lives_until_a_whole_day_is_missed(days, current, best):
    found = streak_of([f"2027-03-{day:02}" for day in days], TODAY)
    assert (found.current, found.best) == (current, best)
