"""A time limit on queries to PostgreSQL.

A frozen server's kernel still acknowledges packets, so no TCP time-out fires, and the server's own
limits are frozen with it. Only shutting the socket down frees the thread that waits.
"""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Event, Thread, get_ident
from typing import Final

TIME_LIMIT: Final = 4.0  # Seconds for one read, or one transaction.
SOCKET: Final = "socket"  # The key of a connection's `duplicate` in its `info`.

_SLOW: Final = 1.5  # Seconds. A failure that took longer may have been a time-out, as of a connect.
_TICK: Final = 0.25


def duplicate(descriptor: int) -> socket.socket:
    """A handle that stays valid when the driver closes its own, whose number may be used again."""
    return socket.socket(fileno=socket.dup(descriptor))


def shut_down(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


@dataclass(slots=True)
class Job:
    connection: socket.socket | None = None
    age: float = 0  # Counted in ticks, so that a pause of this process does not count.

    @property
    def is_overdue(self) -> bool:
        return self.age > TIME_LIMIT


class Watchdog:
    """Also a circuit breaker: from a time-out until a probe gets a reply, `answering` is clear."""

    def __init__(self) -> None:
        self.answering = Event()
        self.answering.set()
        self._jobs: dict[int, Job] = {}  # By thread.
        self._stopped = Event()
        self._timed_out = Event()

    def start(self, probe: Callable[[], object]) -> None:
        # Daemons, since a probe that is connecting cannot be interrupted.
        Thread(target=self._cut_off_overdue_jobs, name="watchdog", daemon=True).start()
        Thread(target=self._keep_probing, args=[probe], name="probe", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._timed_out.set()

    @contextmanager
    def timing(self) -> Iterator[Job]:
        job = self._jobs[get_ident()] = Job()
        try:
            yield job
        except Exception:
            if job.is_overdue or job.age > _SLOW:
                self.answering.clear()
                self._timed_out.set()
            raise
        finally:
            del self._jobs[get_ident()]

    def watch(self, connection: socket.socket) -> None:
        """If this thread's job is being timed, time it afresh, on this connection."""
        if job := self._jobs.get(get_ident()):
            job.connection, job.age = connection, 0

    def _cut_off_overdue_jobs(self) -> None:
        while not self._stopped.wait(_TICK):
            for job in self._jobs.copy().values():
                job.age += _TICK
                if job.is_overdue and job.connection:
                    shut_down(job.connection)

    def _keep_probing(self, probe: Callable[[], object]) -> None:
        while not self._stopped.is_set():
            self._timed_out.wait()
            self._timed_out.clear()
            if self._stopped.is_set():
                return
            # A prompt refusal is a reply too: callers may as well each try for themselves.
            with suppress(Exception):
                probe()
            if not self._timed_out.is_set():
                self.answering.set()
