"""The routes of the daily deal, each with the most expensive input known for it."""

from functools import cache
from itertools import count

from sqlalchemy import insert

from bench.load.stalls.cases import case
from bench.load.stalls.routes import call, plain
from bench.load.stalls.scene import Scene
from tensteps.site.daily.dates import days_before, utc_date
from tensteps.store.clubs.changes import MOST_CLUBS, MOST_MEMBERS
from tensteps.store.schema import players
from tensteps.store.schema.clubs import members
from tensteps.store.schema.daily import daily_deals, daily_tallies, daily_tries
from tests.daily.days import finish, store_deal
from tests.serving import Player

TRIES = 100_000
STREAK = 3650
BUSY = "100,000 tries, 980 club-mates and a streak of ten years"

_unused_days = count(10)


@cache
def regular(scene: Scene) -> tuple[Player, str]:
    """A player who has finished a busy day's deal, and its date."""
    server, date = scene.server, utc_date(scene.server.now())
    store_deal(server, date)
    finish(player := server.player(), 0, date)
    clubs = [player.post("/api/clubs", name="Club")["id"] for _ in range(MOST_CLUBS)]
    others = [f"daily-{at}" for at in range(TRIES)]
    # From before the days that other cases draw.
    earlier = [days_before(date, 400 + back) for back in range(STREAK)]
    done = {"practice": False, "code": "AAAAAA", "status": "finished", "margin": 5}
    blank = {"secret": "", "rules": "{}", "rival_level": "normal", "rival_name": "Comet"}
    rows = {
        players: [{"id": id, "name": "\U0001f0cf" * 32, "chips": 0} for id in others],
        members: [
            {"club": clubs[at % MOST_CLUBS], "player": id, "joined_at": 0}
            for at, id in enumerate(others[: MOST_CLUBS * (MOST_MEMBERS - 1)])
        ],
        daily_deals: [{"date": day, **blank} for day in earlier],
        daily_tries: [{"player": id, "date": date, **done} for id in others]
        + [{"player": player.id, "date": day, **done} for day in earlier],
        daily_tallies: [
            {"date": date, "margin": margin, "players": TRIES // 500}
            for margin in range(-250, 251)
            if margin
        ],
    }
    with server.site.database.writing() as connection:
        for table, values in rows.items():
            connection.execute(insert(table), values)
    return player, date


plain("GET /daily")


def as_regular(route: str) -> None:
    @case(route, BUSY)
    def _(scene):
        player, date = regular(scene)
        yield call(player, "GET", f"{route.split()[1]}?date={date}")


as_regular("GET /api/daily")
as_regular("GET /api/daily/history")


@case("POST /api/daily", "a day that has yet to be drawn")
def _(scene):
    date = days_before(utc_date(scene.server.now()), next(_unused_days))
    yield call(scene.server.player(), "POST", "/api/daily", date=date)
