"""Keeps what this release stores, as fixtures: `python -m tests.store.keep_release`.

A site is filled through its API alone. Its database is kept with what its server answered, and
with the records of its finished games. `test_released.py` opens them in every later release.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tests.daily.days import play_as
from tests.positions import SHORT, play_out, play_until
from tests.push_service import PushService
from tests.serving import Server, audited

FIXTURES = Path(__file__).parents[1] / "fixtures"
LOGIN = {"login": "ann", "password": "ten steps up"}
DAY = 24 * 3600
MAY_CHANGE = {"guide", "label", "offers", "reactions", "minutes", "other_devices"}


def fill_tables(server, ann, bob, cat, club):
    """Their codes, by how far they have come."""
    house = {"swap": True, "hands": 2, "head_start": [1, 0, 0]}
    codes = {
        "finished": server.game([ann, bob, "easy"], rules=SHORT, stake=5, club=club),
        "house_rules": server.game([ann, cat, "normal"], rules=house, hints=True),
        "stopped": server.game([ann, bob], rules=SHORT),
        "in_play": server.game([ann, bob], rules={"preset": "family"}, stake=20),
        "between_hands": server.game([ann, bob], rules=SHORT | {"order": "free"}),
        "slow": server.game([ann, cat], rules=SHORT, clock=DAY, club=club),
        "paused": server.game([ann, cat], rules=SHORT, clock=90),
        "waiting": server.waiting_room([ann, "human", "expert"], public=True, clock=90),
    }
    ann.do(codes["paused"], "pause")
    play_out(codes["finished"], ann, bob)
    play_until(codes["house_rules"], [cat], lambda table: table["view"]["turn"] == 0)
    ann.do(codes["house_rules"], "hint")
    play_out(codes["house_rules"], ann, cat)
    for stage in "stopped", "between_hands":
        play_until(codes[stage], [ann, bob], lambda table: table["view"]["step"] == "deal")
    for player in ann, bob:
        player.do(codes["stopped"], "stop")
    ann.do(codes["between_hands"], "ready")
    bob.do(codes["in_play"], "react", text="good-luck")
    play_until(codes["in_play"], [ann, bob], lambda table: table["seq"] >= 3)
    play_until(codes["slow"], [ann, cat], lambda table: table["seq"] >= 3)
    cat.do(codes["slow"], "messages", text="Bis morgen 🌙")
    return codes


def fill_club(ann, bob, cat):
    """The codes of a club and of its score pad."""
    club = ann.post("/api/clubs", name="Les Dimanches", usual={"hints": True})["code"]
    for member in bob, cat:
        member.post(f"/api/clubs/{club}/join")
    said = bob.post(f"/api/clubs/{club}/messages", text="¿Jugamos el domingo?")["messages"][-1]
    seats = [{"name": "Ann", "player": ann.id}, {"name": "Oma"}]
    pad = ann.post("/api/pads", seats=seats, rules={"phases": ["set 3"] * 2}, club=club)["code"]
    hand = [{"laid": True, "points": 0}, {"laid": False, "points": 45}]
    for path, body in {
        f"/api/clubs/{club}/read-mark": {"up_to": said["id"]},
        f"/api/clubs/{club}/pinned-link": {"url": "https://example.org/call"},
        f"/api/pads/{pad}/hands/1": {"seats": hand},
        f"/api/pads/{pad}/hands/2": {"seats": hand},
    }.items():
        ann.call("PUT", path, **body).raise_for_status()
    return club, pad


def play_alone(ann, date):
    codes = {
        "daily": ann.post("/api/daily", date=date)["code"],
        "challenge": ann.post("/api/challenges", number=1)["code"],
    }
    for code in codes.values():
        play_as("expert", ann, code)
    return codes


def promised(answer, again):
    """What an answer shares with one that was given later, and in another language."""
    if isinstance(answer, list):
        return [promised(*pair) for pair in zip(answer, again, strict=True)]
    if not isinstance(answer, dict):
        return answer
    return {
        name: promised(value, again[name])
        for name, value in answer.items()
        if name not in MAY_CHANGE and (has_fields(value) or value == again[name])
    }


def has_fields(value):
    return isinstance(value, dict) or (isinstance(value, list) and any(map(has_fields, value)))


def fill(server, push):
    """What a later release needs to check this site."""
    ann, bob, cat = map(server.player, ["Ann", "李小龍", "مريم"])
    ann.post("/api/me/login", **LOGIN)
    ann.call("PATCH", "/api/me", face="owl").raise_for_status()
    date = f"{datetime.fromtimestamp(server.now(), UTC):%Y-%m-%d}"
    ended = play_alone(ann, date)
    server.skip(3 * DAY)  # The day is then over everywhere, and its game is no longer sealed.
    club, pad = fill_club(ann, bob, cat)
    codes = fill_tables(server, ann, bob, cat, club)
    ended |= {stage: codes[stage] for stage in ("finished", "house_rules", "stopped")}
    push.subscribe(listener := server.player("Dee"))
    listener.call("PATCH", "/api/me/push", message=False).raise_for_status()

    paths = [f"/api/tables/{code}/games/1/review" for code in ended.values()]
    paths += [f"/api/tables/{code}" for code in (codes | ended).values()]
    paths += [f"/api/me/{part}" for part in ("ledger", "results", "clubs", "progress")]
    paths += [f"/api/clubs/{club}{part}" for part in ("", "/games", "/messages")]
    paths += [f"/api/tables/{codes['slow']}/messages", f"/api/pads/{pad}"]
    paths += ["/api/me", f"/api/daily?date={date}"]
    answers = {path: ann.get(path) for path in paths}
    server.skip(2)
    ann.call("PATCH", "/api/me", language="de").raise_for_status()
    answers = {path: promised(answer, ann.get(path)) for path, answer in answers.items()}
    answers["/api/me"]["language"] = "de"
    answers["/api/challenges"] = {"next": ann.get("/api/challenges")["next"]}
    records = {
        code: ann.call("GET", f"/api/tables/{code}/record?game=1").raise_for_status().text
        for code in ended.values()
    }
    assert audited(server) == []
    return (
        LOGIN
        | codes
        | {
            "at": server.now(),
            "rival": bob.token,
            "record": records.pop(codes["finished"]),
            "more_records": records,
            "answers": answers,
        }
    )


def main():
    with tempfile.TemporaryDirectory() as folder, closing(PushService()) as push:
        server = Server(Path(folder) / "site.db")
        try:
            push.allow_at(server)
            then = fill(server, push)
        finally:
            server.stop()
        with closing(sqlite3.connect(server.db)) as database:
            [(migration,)] = database.execute("SELECT version_num FROM alembic_version")
            kept = FIXTURES / f"site-{migration}.db"
            database.execute("VACUUM INTO ?", [str(kept)])  # It refuses to overwrite a fixture.
    text = json.dumps(then, ensure_ascii=False, separators=(",", ":"))
    kept.with_suffix(".json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
