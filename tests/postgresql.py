"""A real PostgreSQL of the tests' own, in a temporary folder and on a free loopback port."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.ports import free_port


def find_programs():
    """The folder with initdb in it: from the setting, pg_config, PATH or Debian's layout."""
    folders = [os.environ.get("TENSTEPS_PG_BIN")]
    if shutil.which("pg_config"):
        asked = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders.append(asked.stdout.strip())
    folders.append((initdb := shutil.which("initdb")) and Path(initdb).parent)
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((Path(f) for f in folders if f and (Path(f) / "initdb").exists()), None)


class PostgreSQL:
    def __init__(self, programs, durable=False):
        self._programs = programs
        self._durable = durable
        self._paused = []
        # PostgreSQL refuses to run as root, and its user cannot reach pytest's own folders.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="tensteps-pg-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._url = f"postgresql://tensteps@127.0.0.1:{self.port}/postgres"
        self._run("initdb", "--no-sync", "--auth=trust", "--username=tensteps", "--encoding=UTF8")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder / "cluster", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync={self._durable}"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)

    def stop(self):
        """As abruptly as a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def restart(self):
        self.stop()
        self.start()

    def pause(self):
        """Freeze every process of this cluster. The kernel still acknowledges packets."""
        postmaster = (self._folder / "cluster" / "postmaster.pid").read_text().split()[0]
        os.kill(int(postmaster), signal.SIGSTOP)  # First, so that it starts no more children.
        children = subprocess.run(["pgrep", "-P", postmaster], capture_output=True, check=True)
        self._paused = [*map(int, children.stdout.split()), int(postmaster)]
        self._signal(signal.SIGSTOP)

    def resume(self):
        self._signal(signal.SIGCONT)
        self._paused = []

    def _signal(self, number):
        for process in self._paused:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    @contextmanager
    def paused(self):
        self.pause()
        try:
            yield
        finally:
            self.resume()

    def remove(self):
        self.resume()
        self.stop()
        shutil.rmtree(self._folder)

    def connect(self):
        return psycopg.connect(self._url, autocommit=True)

    def new_database(self):
        """The URL of an empty schema, which is made far sooner than a whole database."""
        name = f"site_{secrets.token_hex(4)}"
        with self.connect() as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self._url}?options=-csearch_path%3D{name}"

    def whole_database(self, encoding="UTF8"):
        """The URL of an empty database, which needs no `options`."""
        name = f"site_{secrets.token_hex(4)}"
        with self.connect() as connection:
            connection.execute(
                f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0"
            )
        return f"{self._url.rpartition('/')[0]}/{name}"
