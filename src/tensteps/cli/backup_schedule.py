"""Taking backups while `serve` runs."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from tensteps.store.database import Unavailable
from tensteps.store.maintenance.backup_folder import BackupFolder, Copy

LONGEST_WAIT: Final = 60  # Seconds. The clock is read this often, since a computer may sleep.
RETRY_AFTER: Final = 600
LONGEST_COPY: Final = 3600
_BACKUP: Final = [sys.executable, "-P", "-Xutf8", "-m", "tensteps", "backup"]

logger = logging.getLogger(__name__)


class BackupSchedule:
    def __init__(
        self, files: BackupFolder, every: int, keep: int, now: Callable[[], float] = time.time
    ) -> None:
        self.files = files
        self._every = every
        self._keep = keep
        self._now = now
        self._stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        thread = threading.Thread(target=self._run, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            thread.join(2)  # A drive that has hung must not keep the server from stopping.

    def _run(self) -> None:
        while not self._stopping.wait(self.take_if_due(self._copy_in_a_process)):
            pass

    def take_if_due(self, copy: Copy) -> float:
        """Returns the seconds until it should be called again."""
        try:
            backups, now = self.files.backups(), self._now()
            # A backup from the future means that the clock was put back, so its age is unknown.
            if backups and 0 <= (age := now - backups[-1].taken_at) < self._every:
                return min(self._every - age, LONGEST_WAIT)
            self.files.add(copy, now, self._keep)
            return min(self._every, LONGEST_WAIT)
        except Unavailable as reason:
            if not self._stopping.is_set():
                logger.error("The backup failed, and earlier ones are kept: %s.", reason)
        except Exception:
            logger.exception("The backup failed, and earlier ones are kept")
        return min(self._every, RETRY_AFTER)

    def _copy_in_a_process(self, source: Path, target: Path) -> None:
        """Unlike a thread, a process does not compete for the GIL, and can be killed half way."""
        deadline = time.monotonic() + LONGEST_COPY
        with subprocess.Popen(
            [*_BACKUP, target, "--db", source],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # So that Ctrl-C reaches only the server.
        ) as process:
            while not self._stopping.is_set() and time.monotonic() < deadline:
                try:
                    said = process.communicate(timeout=0.1)[1]
                except subprocess.TimeoutExpired:
                    continue
                if process.returncode:
                    raise Unavailable(_cause(said, source, process.returncode))
                return
            process.kill()
        raise Unavailable(f"it was not done in {LONGEST_COPY} s")


def _cause(said: str, source: Path, status: int) -> str:
    lines = said.strip().splitlines() or [f"`tensteps backup` ended with status {status}"]
    return lines[-1].removeprefix(f"Cannot back up {source}: ").removesuffix(".")
