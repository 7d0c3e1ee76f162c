"""The package as it was at an earlier commit, from this clone's history."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """A temporary folder with that commit's `src/tensteps` and `bench/bots`."""
    command = ["git", "archive", "--", commit, "src/tensteps", "bench/bots"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)
    if archive.returncode:
        raise SystemExit(f"git cannot read {commit}. Is this a clone with its whole history?")
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)
