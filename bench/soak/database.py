"""A PostgreSQL of the soak's own, with fsync on, and the faults that it can be given."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from tests.postgresql import PostgreSQL
from tests.serving import until

PATIENCE = 60  # Seconds for its processes to end.
_CUT = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND pid != pg_backend_pid()
"""


class Database:
    def __init__(self, programs: Path) -> None:
        self.lock = asyncio.Lock()  # Held for the length of a fault.
        self._cluster = PostgreSQL(programs, durable=True)
        self.url = self._cluster.new_database()
        self._pid_file = Path(self._ask("SHOW data_directory")[0][0], "postmaster.pid")

    def close(self) -> None:
        if not self._pid_file.exists() or not psutil.pid_exists(self._pid()):
            self._cluster.start()  # Only a running cluster can be removed.
        self._cluster.remove()

    async def kill(self) -> None:
        """Every process at once, so that the next start has to recover from the log."""
        await asyncio.to_thread(self._restart, signal.SIGKILL)

    async def shut_down(self) -> None:
        """SIGINT is PostgreSQL's orderly stop. On SIGTERM it would wait for its clients."""
        await asyncio.to_thread(self._restart, signal.SIGINT)

    async def pause(self, seconds: float) -> None:
        family = self._stopped_family()
        try:
            await asyncio.sleep(seconds)
        finally:
            _signal(family, signal.SIGCONT)

    async def cut_nodes(self) -> None:
        await asyncio.to_thread(until, lambda: self._ask(_CUT))

    def _restart(self, by: signal.Signals) -> None:
        family = self._stopped_family()
        _signal(family if by == signal.SIGKILL else family[:1], by)
        _signal(family, signal.SIGCONT)
        if psutil.wait_procs(family, PATIENCE)[1]:
            raise RuntimeError(f"PostgreSQL outlived {by.name} by {PATIENCE} s.")
        self._cluster.start()

    def _stopped_family(self) -> list[psutil.Process]:
        """The postmaster stops first, so that it starts no process that would be missed."""
        postmaster = psutil.Process(self._pid())
        postmaster.suspend()
        children = postmaster.children()
        _signal(children, signal.SIGSTOP)
        return [postmaster, *children]

    def _pid(self) -> int:
        return int(self._pid_file.read_text().split()[0])

    def _ask(self, sql: str) -> list[psycopg.rows.TupleRow]:
        with self._cluster.connect() as connection:
            return connection.execute(sql).fetchall()


def _signal(processes: list[psutil.Process], which: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(which)
