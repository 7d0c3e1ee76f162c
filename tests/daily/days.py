"""Days whose deal is known, and short ways to a result at one."""

from datetime import UTC, datetime

from msgspec.structs import replace

from tensteps.bots.levels import choose
from tensteps.game.position import read_position
from tensteps.game.rules import read_rules, write_rules
from tensteps.site.daily.day import Deal, write_deal
from tensteps.store.daily import deals
from tensteps.table.model import new_change
from tensteps.table.play.starting import seed_of
from tensteps.table.set_games import Rival
from tests.serving import until

TODAY = "2027-03-10"
HOUR = 3600
DAY = 24 * HOUR
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
ONE_HAND = {"phases": ["run 3 + parity 6"], "advance": "always"}


def store_deal(server, date=TODAY, rules=ONE_HAND, par=20):
    """With a `par`, so that no worker is started."""
    deal = Deal(date, date.encode().ljust(32), read_rules(rules), Rival("normal", "Comet"), par)
    server.run(deals.offer(server.site.database, write_deal(deal)))
    return deal


def start(player, date=TODAY, **body):
    return player.post("/api/daily", date=date, **body)["code"]


def seen(player, date=TODAY):
    return player.get(f"/api/daily?date={date}")


def streak(player, date=TODAY):
    found = player.get(f"/api/daily/history?date={date}")["streak"]
    return found["current"], found["best"]


def before_last_card(player, code, margin):
    """Puts the game at its last move, `discard Y1`, which ends it with this margin."""

    def decide(table, now):
        rules = table.terms.rules
        phase, done = len(rules.phases), list(range(1, len(rules.phases)))
        groups = [
            {"kind": "run", "cards": ["R1", "R2", "R3"]},
            {"kind": "parity", "cards": ["B2", "B4", "B6", "G2", "G4", "G6"]},
        ]
        own = {"cards": ["Y1"], "groups": groups, "score": 500, "phase": phase, "done": done}
        rival = {"cards": ["B1"], "score": 495 + margin, "phase": phase, "done": done}
        position = {"rules": write_rules(rules), "step": "discard", "seats": [own, rival]}
        state = read_position(position | {"hand": table.in_play.hand}, seed_of(table))
        return new_change(replace(table, state=state, seq=table.seq + 1), now, "back")

    server = player.server
    server.run(server.run(server.site.rooms.at(code)).change(decide))


def finish(player, margin, date=TODAY, **body):
    """The code of a table at which this player has just got this result."""
    code = start(player, date, **body)
    before_last_card(player, code, margin)
    player.play(code, "discard Y1")
    return code


def play_as(level, player, code):
    """Plays a whole game as this level would, and returns the finished table."""

    def awaited():
        table = player.table(code)
        return (table["view"]["turn"] == 0 or table["view"]["step"] in ("deal", "over")) and table

    while (table := until(awaited))["status"] == "playing":
        if table["view"]["step"] == "deal":
            player.do(code, "ready")
        else:
            move = choose(level, table["view"], table["seq"])
            player.do(code, "moves", seq=table["seq"], move=move)
    return table
