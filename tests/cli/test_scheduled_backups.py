import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tensteps.cli import backup_schedule
from tensteps.cli.backup_schedule import RETRY_AFTER, BackupSchedule
from tensteps.cli.backup_settings import back_up_before_migration
from tensteps.store.maintenance.backup_folder import BackupFolder
from tensteps.store.maintenance.copying import back_up
from tensteps.store.opening import open_database
from tests.commands import one_line, run
from tests.process import Process
from tests.serving import PATIENCE, audited, until

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[1] / "fixtures/site-0001.db"
DAY = 24 * 3600
START = 1_800_000_000


@pytest.fixture
def files(tmp_path):
    open_database(str(tmp_path / "site.db"), create=True).close()
    return BackupFolder(tmp_path / "backups", tmp_path / "site.db")


def start_on(day, files, keep=3):
    """A server that starts on this day, with nothing but the folder to go by."""
    return BackupSchedule(files, DAY, keep, lambda: START + day * DAY).take_if_due(back_up)


def days(files):
    return [(backup.taken_at - START) / DAY for backup in files.backups()]


def revision(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def refusal(*flags):
    return one_line(run("serve", "--port", 0, *flags))


def test_restarts_neither_add_backups_nor_put_them_off(files):
    for day in (0, 0, 0.1, 0.5, 0.9, 1, 1.5, 40, 40, 40.5):
        assert 0 < start_on(day, files) <= 60
    assert days(files) == [0, 1, 40]


def test_only_the_newest_are_kept(files):
    for day in range(12):
        start_on(day, files)
    assert days(files) == [9, 10, 11]
    start_on(12, files, keep=1)
    [kept] = files.folder.iterdir()
    assert days(files) == [12] and not set(kept.name) & set('<>:"/\\|?*')


def test_a_clock_put_back_neither_stops_backups_nor_has_the_new_ones_deleted(files):
    for day in (500, 501, 502, 0, 0.5, 1):
        start_on(day, files)
    assert days(files) == [502, 0, 1]


def test_a_damaged_database_displaces_no_backup(files, caplog):
    start_on(0, files, keep=1)
    before = list(files.folder.iterdir())
    files.source.write_bytes(b"Not a database any more. " * 999)
    assert start_on(1, files, keep=1) == RETRY_AFTER
    assert list(files.folder.iterdir()) == before
    assert "backup failed" in caplog.text and "not a database" in caplog.text


def test_a_disk_that_is_nearly_full_is_left_for_the_moves(files, monkeypatch, caplog):
    start_on(0, files, keep=1)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=9_000_000))
        start_on(1, files, keep=1)
    assert days(files) == [0] and "too full, with 9 MB free" in caplog.text
    start_on(1.5, files, keep=1)
    assert days(files) == [1.5]


def test_no_file_is_deleted_but_this_sites_own(files, tmp_path):
    (tmp_path / "other").mkdir()
    other = BackupFolder(files.folder, Path(shutil.copy(files.source, tmp_path / "other")))
    start_on(0, other)
    start_on(0, files)
    ours = files.backups()[0].path
    for name in ("site.db", "notes.partial", f"{ours.name}.keep", f"Copy of {ours.name}"):
        (files.folder / name).touch()
    strangers = set(files.folder.iterdir()) - {ours}
    Path(f"{ours}.partial").touch()  # As a power cut leaves it.
    start_on(1, files, keep=1)
    assert set(files.folder.iterdir()) == strangers | {files.backups()[0].path}
    assert (days(files), days(other)) == ([1], [0])


def test_stopping_ends_a_backup_half_way_and_leaves_nothing_of_it(files, monkeypatch, caplog):
    endless = "import sys, time; open(sys.argv[1] + '.partial', 'w').close(); time.sleep(600)"
    monkeypatch.setattr(backup_schedule, "_BACKUP", [sys.executable, "-c", endless])
    start_on(-9999, files)
    before = list(files.folder.iterdir())
    with BackupSchedule(files, DAY, keep=1).running():
        until(lambda: list(files.folder.glob("*.partial")))
    until(lambda: list(files.folder.iterdir()) == before)
    assert not caplog.text


def test_the_log_gives_the_reason_of_the_process_that_copies(files, caplog):
    files.source.write_bytes(b"Not a database any more. " * 999)
    with BackupSchedule(files, DAY, keep=1).running():
        until(lambda: caplog.text)
    assert "not a database" in caplog.text and files.backups() == []


def test_serve_keeps_taking_backups_that_can_be_served(serve, tmp_path, monkeypatch):
    files = BackupFolder(tmp_path / "new" / "копии", tmp_path / "live.db")
    monkeypatch.setenv("TENSTEPS_BACKUP_DIR", str(files.folder))
    site = Process(files.source, "--backup-every", "1s", "--backup-keep", "1")
    try:
        ann = site.ready().player()
        code = site.game([ann, site.player()], stake=10)
        begun = max((backup.number for backup in files.backups()), default=0) + 1
        until(lambda: [backup.number > begun for backup in files.backups()] == [True])
        if sys.platform != "win32":
            site.process.send_signal(signal.SIGTERM)
            assert site.process.wait(PATIENCE) == 0
    finally:
        site.kill()
    restored = serve(db=files.backups()[-1].path)
    assert ann.on(restored).table(code)["status"] == "playing" and audited(restored) == []


def test_serve_keeps_the_database_as_it_was_before_migrating_it(tmp_path):
    source = Path(shutil.copy(RELEASED, tmp_path / "site.db"))
    site = Process(source, "--backup-dir", tmp_path / "backups")
    try:
        site.ready()
    finally:
        site.kill()
    [way_back] = (tmp_path / "backups").glob("site-before-upgrade-0001-*.db")
    assert revision(way_back) == "0001" != revision(source)


def test_that_copy_is_one_for_each_upgrade_and_is_not_rotated(files, tmp_path):
    assert back_up_before_migration(files) is None
    shutil.copy(RELEASED, files.source)
    *_, way_back = [back_up_before_migration(files) for _ in range(3)]
    for day in range(3):
        start_on(day, files, keep=1)
    assert set(files.folder.iterdir()) == {way_back, files.backups()[0].path}


def test_no_upgrade_is_made_if_that_copy_cannot_be(tmp_path, monkeypatch):
    source = shutil.copy(RELEASED, tmp_path / "site.db")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert "too full" in refusal("--db", source, "--backup-dir", tmp_path / "backups")
    assert revision(source) == "0001"


def test_bad_settings_are_refused_in_one_line_before_anything_is_made(tmp_path):
    (tmp_path / "file").touch()
    db, folder = ["--db", tmp_path / "site.db"], ["--backup-dir", tmp_path / "backups"]
    url = "postgresql://ann:hunter2@127.0.0.1:1/cards"
    assert "pg_dump" in (line := refusal("--db", url, *folder)) and "hunter2" not in line
    assert "not a folder" in refusal(*db, "--backup-dir", tmp_path / "file")
    assert "--backup-dir" in refusal(*db, "--backup-dir", tmp_path / "file" / "below")
    assert "--backup-dir" in refusal(*db, "--backup-dir", tmp_path / "site.db")
    assert "need --backup-dir" in refusal(*db, "--backup-keep", 3)
    for every in ("24", "0s", "-1h", "nan", "366d", "daily"):
        assert "--backup-every" in refusal(*db, *folder, "--backup-every", every)
    for keep in (0, -1, 1001):
        assert "--backup-keep" in refusal(*db, *folder, "--backup-keep", keep)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_backup_that_has_been_served_is_never_deleted(files):
    start_on(0, files, keep=1)
    Path(f"{files.backups()[0].path}-server").touch()
    for day in 1, 2:
        start_on(day, files, keep=1)
    assert days(files) == [0, 2]
