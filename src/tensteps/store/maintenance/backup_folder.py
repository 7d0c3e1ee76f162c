"""A folder of one site's backups. Their times and order are kept only in their names.

In `site-2026-12-25T163000Z-3fa9c1-12.db`, 3fa9c1 stands for the database's full path, so sites can
share a folder. 12 counts up, so the order holds whatever the clock does.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Final, NamedTuple

from tensteps.store.database import Unavailable
from tensteps.store.engines.sqlite import file_errors_as_unavailable

_TIME: Final = "%Y-%m-%dT%H%M%SZ"  # Windows allows no colon in a name.
_UNFINISHED: Final = r"\.partial(-wal|-shm|-journal)?"
_MB: Final = 1_000_000
SPARE_ROOM: Final = 50 * _MB  # A copy must not fill the disk that moves are written to.

Copy = Callable[[Path, Path], None]


class Backup(NamedTuple):
    number: int
    taken_at: float
    path: Path


class BackupFolder:
    """The backups of `source` that have this `label`. It touches no other file."""

    def __init__(self, folder: Path, source: Path, label: str = "") -> None:
        self.folder = folder
        self.source = source
        self._prefix = "-".join(filter(None, (source.stem, label)))
        self._site = hashlib.sha256(os.fsencode(source)).hexdigest()[:6]
        self._name = rf"{re.escape(self._prefix)}-([\d-]{{10}}T\d{{6}}Z)-{self._site}-(\d+)\.db"

    def prepare(self) -> None:
        """Make the folder if need be, and prove that it can be written to."""
        with file_errors_as_unavailable(self.folder):
            if self.folder.exists() and not self.folder.is_dir():
                raise Unavailable(f"{self.folder} is not a folder")
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Not `tempfile`, which on Windows takes a refusal for a clash and tries for ever.
            probe = self.folder / f".{self._prefix}-{self._site}.probe"
            probe.touch()
            probe.unlink(missing_ok=True)

    def backups(self) -> list[Backup]:
        """The oldest first."""
        found = []
        with file_errors_as_unavailable(self.folder), suppress(FileNotFoundError):
            for path in self.folder.iterdir():
                if (parts := re.fullmatch(self._name, path.name)) and path.is_file():
                    with suppress(ValueError):
                        at = datetime.strptime(parts[1], _TIME).replace(tzinfo=UTC)
                        found.append(Backup(int(parts[2]), at.timestamp(), path))
        return sorted(found)

    def add(self, copy: Copy, now: float, keep: int) -> Path:
        """Take a backup with `copy`, which verifies it. Only then are the oldest deleted."""
        self.prepare()
        self._remove_unfinished()
        self._check_room()
        earlier = self.backups()
        number = earlier[-1].number + 1 if earlier else 1
        at = datetime.fromtimestamp(now, UTC).strftime(_TIME)
        target = self.folder / f"{self._prefix}-{at}-{self._site}-{number}.db"
        try:
            copy(self.source, target)
        finally:
            self._remove_unfinished()
        for old in earlier[::-1][keep - 1 :]:
            if Path(f"{old.path}-server").exists():
                continue  # A server has used it, so it may hold later games.
            # Windows cannot delete a file that is open. It will go with the next backup.
            with suppress(OSError):
                old.path.unlink()
        return target

    def _check_room(self) -> None:
        with file_errors_as_unavailable(self.folder):
            needed = self.source.stat().st_size + SPARE_ROOM
            with suppress(FileNotFoundError):
                needed += Path(f"{self.source}-wal").stat().st_size
            if (free := shutil.disk_usage(self.folder).free) < needed:
                raise Unavailable(
                    f"the disk of {self.folder} is too full, with {free // _MB} MB free "
                    f"of the {needed // _MB + 1} MB needed"
                )

    def _remove_unfinished(self) -> None:
        with file_errors_as_unavailable(self.folder):
            for path in self.folder.iterdir():
                if re.fullmatch(self._name + _UNFINISHED, path.name):
                    with suppress(OSError):
                        path.unlink()
