"""Databases as releases left them. Every later release must open them whole.

Beside each is what its server answered at the time. Neither file may ever be rewritten.
`keep_release.py` makes a new pair.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tensteps.game.records.reading import read_record
from tensteps.game.records.writing import write_record
from tensteps.store.maintenance.copying import transfer
from tensteps.store.opening import open_database, open_to_read
from tensteps.table import snapshots
from tests.positions import act
from tests.serving import Player, audited, holds

RELEASED = sorted((Path(__file__).parents[1] / "fixtures").glob("site-*.db"))


@pytest.mark.parametrize("fixture", RELEASED, ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_plays_on(serve, db, fixture, tmp_path):
    then = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    copy = str(shutil.copy(fixture, tmp_path / "site.db"))
    if copy != db:
        with closing(open_to_read(copy)) as old, closing(open_database(db, create=True)) as new:
            transfer(old, new)
    server = serve(starting_at=then["at"])
    signed_in = server.watcher.post("/api/sign-in", login=then["login"], password=then["password"])
    ann, rival = Player(server, **signed_in), Player(server, then["rival"])

    for path, answer in then["answers"].items():
        assert holds(ann.get(path), answer), path
    for code, record in ({then["finished"]: then["record"]} | then.get("more_records", {})).items():
        assert ann.call("GET", f"/api/tables/{code}/record?game=1").text == record
        assert write_record(read_record(record.encode())) == record
    assert rival.do(then["between_hands"], "ready")["view"]["hand"] == 2
    seq = ann.table(then["in_play"])["seq"]
    assert max(act(player, then["in_play"])["seq"] for player in (ann, rival)) > seq
    assert audited(server) == []


def test_a_table_that_uses_nothing_new_is_stored_as_the_first_release_stored_it(tmp_path):
    with closing(sqlite3.connect(shutil.copy(RELEASED[0], tmp_path))) as database:
        stored = [row[0] for row in database.execute("SELECT snapshot FROM tables")]
    again = [snapshots.write_snapshot(snapshots.table_in(each)) for each in stored]
    assert stored and list(map(json.loads, again)) == list(map(json.loads, stored))
