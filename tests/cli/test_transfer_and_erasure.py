"""A site with rows in every SQL table: moved, and erased. A new table needs a row from `Family`."""

import re
from contextlib import closing

import pytest
from sqlalchemy import select

from tensteps.store.opening import open_to_read
from tensteps.store.schema import metadata
from tests.challenges import tries as challenges
from tests.clubs.club import Club
from tests.commands import run
from tests.daily import days
from tests.devices.pairing import Code, NewDevice
from tests.pads.notation import Pad, column
from tests.reviews.games import ONE_SHORT, left, review
from tests.talk.chat import Chat

# A deleted account's id stays for the ledger, and its name in the games that it played.
KEEP_TRACES = ["games", "ledger", "players", "tables"]
ONE_PHASE = ["set 3"]

pytestmark = pytest.mark.slow


@pytest.fixture
def server(serve):
    return serve(starting_at=days.NOON)


class Family:
    """Ann's club, in which Bob has done all that a member can, and has played alone."""

    def __init__(self, push, ann, bob):
        self.club = club = Club.of(ann, bob, usual={"clock": 7200})
        for player in (ann, bob):
            push.subscribe(player).answers.append((429, {"Retry-After": "600"}))
            player.call("PATCH", "/api/me/push", turn=False)
            Code(player)
        NewDevice(ann.server).ask("claim", code="AAAA-AAAA")
        self.table = club.game(bob, ann, "easy")
        self.waiting = ann.post("/api/tables", club=club.code)["code"]
        self.chats = [Chat(club.path), Chat.at(self.table)]
        for chat in self.chats:
            chat.mark_read(bob, chat.say(ann, "שלום 🎉")["id"])
            chat.say(bob, "Back in five")
        ann.call("PUT", f"{club.path}/pinned-link", url="https://call.example/parkers")
        self.pads = [
            Pad.made_by(bob, [ann, bob, "Gran"], club.code, phases=ONE_PHASE) for _ in "ab"
        ]
        for pad in self.pads:
            pad.enter("0L 5 10")
        self.pads[1].do("unlink")
        self.pads.append(Pad(bob, self.pads[1].do("rematch")["code"]))
        self._play_alone(ann, bob)

    def _play_alone(self, ann, bob):
        server = ann.server
        days.store_deal(server)
        days.finish(bob, 45)
        self.daily = days.start(ann)
        challenges.win(bob)
        self.reviewed = server.table_at(ONE_SHORT, [bob, "easy"])
        bob.do(self.reviewed, "hint", simple=True)
        bob.play(self.reviewed, "discard W")
        bob.wait_for(self.reviewed, lambda table: table["view"]["turn"] == 0)
        bob.play(self.reviewed, "draw deck", "discard G12")
        review(bob, left(self.reviewed, bob))
        bob.get("/api/me/progress")
        server.game([bob, "easy"], stake=10)  # For a reserve.

    def as_seen_by(self, player):
        club = self.club.path
        paths = [club, f"{club}/games", f"{club}/pads", f"{club}/head-to-heads?who={player.id}"]
        paths += ["/api/me/clubs", "/api/me/pads", "/api/me/push"]
        paths += ["/api/daily", f"/api/tables/{self.reviewed}/games/1/review"]
        return [player.get(path) for path in paths + [each.path for each in self.chats + self.pads]]


def rows_in(db):
    """As tuples, since the text of a `Row` leaves out the middle of a long value."""
    with closing(open_to_read(str(db))) as database, database.reading() as connection:
        return {
            name: set(map(tuple, connection.execute(select(table))))
            for name, table in metadata.tables.items()
        }


def test_it_all_survives_a_backup_and_a_transfer_each_way(
    serve, server, push, postgresql, tmp_path, ann, bob
):
    family = Family(push, ann, bob)
    ann.call("PATCH", "/api/me", language="de")
    seen, shared = family.as_seen_by(ann), postgresql.new_database()
    copy = tmp_path / "copy.db"
    assert run("backup", copy, "--db", server.db).exit_code == 0
    assert [name for name, rows in rows_in(copy).items() if not rows] == []
    for source, target, result in [
        (copy, shared, "5 0L 10"),
        (shared, tmp_path / "back.db", "0L 5 5"),
    ]:
        assert run("transfer", target, "--db", source).exit_code == 0
        assert rows_in(target) == rows_in(source)
        assert run("audit", "--db", target).exit_code == 0
        moved = serve(db=target, starting_at=server.now())
        ann, bob = ann.on(moved), bob.on(moved)
        assert family.as_seen_by(ann) == seen
        assert [each.get("/api/me")["language"] for each in (ann, bob)] == ["de", None]

        family.pads[0].as_(bob).enter(result)
        family.club.game(ann, bob)
        if target == shared:
            assert days.finish(ann, 50) == family.daily
        assert days.seen(bob)["others"] == {"worse": 0, "same": 0, "better": 1}
        for chat in family.chats:
            assert chat.say(bob, f"Now it is {result}")["text"] == f"Now it is {result}"
        seen = family.as_seen_by(ann)
        moved.stop()
    standings = {row["name"]: (row["games"], row["wins"]) for row in seen[0]["standings"]}
    assert (standings["Ann"], standings["Bob"]) == ((5, 4), (4, 1))


@pytest.mark.parametrize("has_left", [False, True])
def test_nothing_of_a_deleted_account_stays(server, push, ann, bob, has_left):
    family, traces = Family(push, ann, bob), re.compile(rf"\bBob\b|{bob.id}|Back in five")

    def tables_with_traces():
        stored = rows_in(server.db).items()
        return sorted(name for name, rows in stored if traces.search(str(rows)))

    with_a_player = {name for name, table in metadata.tables.items() if "player" in table.c}
    assert with_a_player | {"club_pairs", "messages"} <= set(tables_with_traces())
    if has_left:
        family.club.do(bob, "leave")
    assert bob.call("DELETE", "/api/me").is_success
    assert tables_with_traces() == KEEP_TRACES
    assert column(family.pads[2].as_(ann).look(), "name") == ["Ann", "Former player", "Gran"]
    assert run("audit", "--db", server.db).exit_code == 0
