"""The `--backup-…` settings of `serve`, and what is done about them before it starts."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

from typer import Option

from tensteps.cli.options import fail, failing_with

if TYPE_CHECKING:
    from tensteps.cli.backup_schedule import BackupSchedule
    from tensteps.store.maintenance.backup_folder import BackupFolder

DEFAULT_EVERY: Final = "1d"
DEFAULT_KEEP: Final = 14
MOST_KEPT: Final = 1000
_SECONDS: Final = {"s": 1, "m": 60, "h": 3600, "d": 24 * 3600}

BackupDir = Annotated[
    str | None,
    Option(
        envvar="TENSTEPS_BACKUP_DIR",
        metavar="FOLDER",
        help="Back an SQLite database up into this folder, on a schedule and before a migration.",
    ),
]
BackupEvery = Annotated[
    str,
    Option(envvar="TENSTEPS_BACKUP_EVERY", metavar="TIME", help="Such as 30m, 6h or 7d."),
]
BackupKeep = Annotated[
    int, Option(envvar="TENSTEPS_BACKUP_KEEP", metavar="COUNT", help="How many backups to keep.")
]


def schedule_for(db: str, folder: str | None, every: str, keep: int) -> "BackupSchedule | None":
    from tensteps.cli.backup_schedule import BackupSchedule
    from tensteps.store.maintenance.backup_folder import BackupFolder
    from tensteps.store.opening import sqlite_file, without_password

    if not folder:
        if (every, keep) != (DEFAULT_EVERY, DEFAULT_KEEP):
            fail("--backup-every and --backup-keep need --backup-dir, the folder for the backups.")
        return None
    seconds = _seconds(every)
    if not 1 <= keep <= MOST_KEPT:
        fail(f"--backup-keep should be from 1 to {MOST_KEPT}.")
    with failing_with(f"Cannot back up {without_password(db)}"):
        source = sqlite_file(db)
    if source is None:
        fail("--backup-dir is for SQLite files. Back PostgreSQL up with pg_dump.")
    # Unlike those of `Path`, these raise nothing for an unknown ~user or a loop of links.
    path = Path(os.path.realpath(os.path.expanduser(folder)))  # noqa: PTH111
    if source in (path, *path.parents):
        fail("--backup-dir should name a folder, and --db a file.")
    files = BackupFolder(path, source)
    with failing_with("Cannot use --backup-dir"):
        files.prepare()
    return BackupSchedule(files, seconds, keep)


def _seconds(every: str) -> int:
    parts = re.fullmatch(r"([0-9]{1,8})([smhd])", every.strip().lower())
    seconds = int(parts[1]) * _SECONDS[parts[2]] if parts else 0
    if not 1 <= seconds <= 365 * _SECONDS["d"]:
        fail("--backup-every should look like 30m, 6h or 7d, and be from 1s to 365d.")
    return seconds


def back_up_before_migration(files: "BackupFolder") -> Path | None:
    """A copy that the earlier release can open. One is kept for each revision."""
    from tensteps.store.database import Unavailable
    from tensteps.store.maintenance.backup_folder import BackupFolder
    from tensteps.store.maintenance.copying import back_up
    from tensteps.store.opening import revision_before_migration

    source, revision = files.source, None
    with suppress(Unavailable):  # Whatever is wrong with the file, opening it will say so.
        revision = revision_before_migration(str(source))
    if not revision:
        return None
    with failing_with(f"Cannot back up {source} before upgrading it, so it is unchanged"):
        copies = BackupFolder(files.folder, source, label=f"before-upgrade-{revision}")
        return copies.add(back_up, time.time(), keep=1)
