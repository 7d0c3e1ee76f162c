"""Starting the servers that are measured, and reading what they use."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]


class Server:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = psutil.Process(process.pid)
        assert process.stdout
        self.url = next(
            found[0] for line in process.stdout if (found := re.search(r"http\S+", line))
        )

    @property
    def family(self) -> list[psutil.Process]:
        """With its workers or, where `node` is only a launcher, the real one."""
        return [self.process, *self.process.children(recursive=True)]

    def cpu(self) -> float:
        """Seconds, user and system."""
        return sum(sum(each.cpu_times()[:2]) for each in self.family)

    def memory(self) -> int:
        return sum(each.memory_info().rss for each in self.family)


@contextmanager
def _running(*command: str | Path, **env: str) -> Iterator[Server]:
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | env
    ) as child:
        try:
            yield Server(child)
        finally:
            for each in psutil.Process(child.pid).children():
                each.terminate()
            child.terminate()


@contextmanager
def ten_steps(*flags: str, db: str | None = None, checkout: Path = ROOT) -> Iterator[Server]:
    with scratch() as folder:
        serve = ["-m", "tensteps", "serve", "--port", "0", "--no-rate-limits", *flags]
        serve += ["--db", db or str(Path(folder, "site.db"))]
        with _running(sys.executable, *serve, PYTHONPATH=str(checkout / "src")) as server:
            yield server


def scratch() -> tempfile.TemporaryDirectory[str]:
    """In the working folder, since /tmp is often memory, where a durable write costs nothing."""
    return tempfile.TemporaryDirectory(prefix=".bench-", dir=".")


@contextmanager
def boardgame_io() -> Iterator[Server]:
    folder = Path(tempfile.gettempdir(), f"tensteps-bench-peer-{os.getuid()}")
    shutil.copytree(Path(__file__).with_name("boardgame"), folder, dirs_exist_ok=True)
    if not (folder / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    with _running("node", folder / "server.cjs", NODE_ENV="production") as server:
        yield server
