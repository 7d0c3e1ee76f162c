"""Each release, installed from git, fills a site that today's code must open whole."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests import commands
from tests.ports import free_port
from tests.positions import SHORT, play_until
from tests.process import TENSTEPS
from tests.serving import PATIENCE, Address, Player, audited, holds

ROOT = Path(__file__).parents[2]
RELEASES = {"0.1.0": "4e2be8f"}
LOGIN = {"login": "ann", "password": "a long password"}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=400, **options)


def succeeds(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(params=RELEASES.values(), ids=RELEASES)
def release(request, tmp_path):
    """Its `tensteps` command, with the versions that it pinned and without its browser client."""
    source, venv = tmp_path / "source", tmp_path / "venv"
    succeeds("git", "clone", "--no-checkout", ROOT, source)
    succeeds("git", "-C", source, "checkout", request.param)
    succeeds(sys.executable, "-m", "venv", "--without-pip", venv)
    install = [find_uv_bin(), "pip", "install", "--python", venv / "bin/python"]
    pinned = ["--constraint", source / "constraints.txt", source]
    succeeds(*install, *pinned, env=os.environ | {"HATCH_BUILD_NO_HOOKS": "1"})
    return [venv / "bin/tensteps"]


def serve_command(tensteps, db, port):
    flags = ["--db", db, "--port", str(port), "--ai-delay", "0", "--no-rate-limits"]
    return [*tensteps, "serve", *flags]


@contextmanager
def serving(tensteps, db):
    """Killed at the end, so that whoever opens the site next also has to recover it."""
    port = free_port()
    with subprocess.Popen(serve_command(tensteps, db, port), stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            site = Address(f"http://127.0.0.1:{port}")
            with site.http:
                yield site
        finally:
            process.kill()
            process.wait(PATIENCE)


def is_over(table):
    return table["status"] == "over"


def fill(site):
    """Two players, and their tables at every stage."""
    players = ann, bob = site.player("Ann"), site.player("李小龍")
    ann.post("/api/me/login", **LOGIN)
    codes = {
        "finished": site.game([ann, bob, "easy"], rules=SHORT, stake=5),
        "left": site.game([ann, "normal"], rules={"preset": "family"}),
        "mid-hand": site.game([ann, bob], rules=SHORT | {"phases": ["run 6"] * 3}, stake=20),
        "between hands": site.game([ann, bob], rules=SHORT | {"order": "free"}, stake=7),
        "waiting": site.waiting_room([ann, "human", "expert"], public=True, clock=90),
    }
    play_until(codes["finished"], players, is_over)
    bob.do(codes["finished"], "rematch")
    ann.do(codes["left"], "leave")
    bob.do(codes["mid-hand"], "react", text="Good luck")
    play_until(codes["mid-hand"], players, lambda table: table["seq"] >= 2)
    play_until(codes["between hands"], players, lambda table: table["view"]["step"] == "deal")
    return players, codes


def everything_seen(player, codes):
    paths = ["/api/me", "/api/me/ledger", "/api/me/results", "/api/lobby"]
    paths += [f"/api/tables/{code}" for code in codes.values()]
    past = [f"/api/tables/{codes[name]}" for name in ("finished", "left")]
    paths += [f"{table}/games/1{part}" for table in past for part in ("", "/hands/1", "/luck")]
    seen = {path: player.get(path) for path in paths}
    for answer in seen.values():
        for changes in "waited", "guide":  # With the time, and with the wording.
            answer.pop(changes, None)
        if "ended" in answer:
            del answer["shown"]  # The first release left it null for a past game.
    unfinished = sorted(each["code"] for each in player.get("/api/me/tables")["tables"])
    records = (player.call("GET", f"{table}/record?game=1") for table in past)
    texts = [record.raise_for_status().text for record in records]
    return seen | {"the rest": {"unfinished": unfinished, "records": texts}}


def test_a_site_that_a_release_filled_opens_whole_and_is_then_closed_to_it(
    release, serve, postgresql, tmp_path
):
    """One test, so that the release is installed once."""
    for db in str(tmp_path / "site.db"), postgresql.new_database():
        with serving(release, db) as old:
            players, codes = fill(old)
            then = [everything_seen(player, codes) for player in players]
            too_soon = run(*serve_command(TENSTEPS, db, free_port()))
            assert too_soon.returncode == 1 and "is using it" in too_soon.stderr
        assert commands.run("audit", "--db", db).exit_code == 0
        succeeds(*release, "audit", "--db", db)  # So looking did not upgrade it.

        server = serve(db=db)
        players = [
            Player(server, **server.watcher.post("/api/sign-in", **LOGIN)),
            players[1].on(server),
        ]
        for player, answers in zip(players, then, strict=True):
            now = everything_seen(player, codes)
            for path, answer in answers.items():
                assert {k: v for k, v in answer.items() if not holds(now[path][k], v)} == {}, path
        for stage in "mid-hand", "between hands":
            play_until(codes[stage], players, is_over)
        assert ([player.balance()[1] for player in players], audited(server)) == ([0, 0], [])

        if not server.site.database.is_shared:
            copy = tmp_path / "upgraded.db"  # The file itself is locked while it is served.
            assert commands.run("backup", "--db", db, copy).exit_code == 0
            db = copy
        refused = run(*serve_command(release, db, free_port()))
        assert refused.returncode == 1 and "written by a newer Ten Steps" in refused.stderr
