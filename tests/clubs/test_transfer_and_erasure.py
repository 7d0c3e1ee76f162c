"""A site with rows in every table of clubs, talk, pads, notices and pairing: moved, and erased."""

import pytest
from sqlalchemy import select

from tensteps.store.schema import metadata
from tests.clubs.club import Club
from tests.commands import run
from tests.devices.pairing import Code, NewDevice
from tests.pads.notation import Pad, column
from tests.talk.chat import Chat

TABLES = [t for t in metadata.sorted_tables if "0006" <= t.info.get("since", "") <= "0011"]
ONE_PHASE = ["set 3"]

pytestmark = pytest.mark.slow


class Family:
    """Ann's club, in which Bob has done all that a member can."""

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

    def as_seen_by(self, player):
        club = self.club.path
        paths = [club, f"{club}/games", f"{club}/pads", f"{club}/head-to-heads?who={player.id}"]
        paths += ["/api/me/clubs", "/api/me/pads", "/api/me/push"]
        return [player.get(path) for path in paths + [each.path for each in self.chats + self.pads]]


def rows_in(server):
    with server.site.database.reading() as connection:
        return {table.name: set(connection.execute(select(table))) for table in TABLES}


def test_it_all_survives_a_backup_and_a_transfer_each_way(
    serve, server, push, postgresql, tmp_path, ann, bob
):
    family = Family(push, ann, bob)
    assert [name for name, rows in rows_in(server).items() if not rows] == []
    seen, shared = family.as_seen_by(ann), postgresql.new_database()
    copy = tmp_path / "copy.db"
    assert run("backup", copy, "--db", server.db).exit_code == 0
    for source, target, result in [
        (copy, shared, "5 0L 10"),
        (shared, tmp_path / "back.db", "0L 5 5"),
    ]:
        assert run("transfer", target, "--db", source).exit_code == 0
        assert run("audit", "--db", target).exit_code == 0
        moved = serve(db=target)
        ann, bob = ann.on(moved), bob.on(moved)
        assert family.as_seen_by(ann) == seen

        family.pads[0].as_(bob).enter(result)
        family.club.game(ann, bob)
        for chat in family.chats:
            assert chat.say(bob, f"Now it is {result}")["text"] == f"Now it is {result}"
        seen = family.as_seen_by(ann)
        moved.stop()
    standings = {row["name"]: (row["games"], row["wins"]) for row in seen[0]["standings"]}
    assert (standings["Ann"], standings["Bob"]) == ((5, 4), (4, 1))


@pytest.mark.parametrize("has_left", [False, True])
def test_nothing_of_a_deleted_account_stays(server, push, ann, bob, has_left):
    family, traces = Family(push, ann, bob), ("Bob", bob.id, "Back in five")

    def tables_with_traces():
        return [
            name for name, rows in rows_in(server).items() if any(t in str(rows) for t in traces)
        ]

    assert {"club_pairs", "messages", "notices", "pad_seats"} <= set(tables_with_traces())
    if has_left:
        family.club.do(bob, "leave")
    assert bob.call("DELETE", "/api/me").is_success
    assert tables_with_traces() == []
    assert column(family.pads[2].as_(ann).look(), "name") == ["Ann", "Former player", "Gran"]
    assert run("audit", "--db", server.db).exit_code == 0
