"""The bot protocol, from the arena's side: another program is asked for its moves."""

import atexit
import os
import shlex
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from typing import Final

import msgspec

from tensteps.game.turn.moves import LONGEST_MOVE
from tensteps.game.view import View

START_UP: Final = 3  # A program's first answer may take this many times the usual limit.
MOST_HANGS: Final = 3  # After so many, it is not waited for again.


class Forfeit(Exception):
    """A bot's failure to answer. The message goes on from its name: "… crashed"."""


def command_of(text: str) -> list[str]:
    """The program and its arguments. Raises ValueError if there is no such program."""
    words = [text] if os.path.isfile(text) else shlex.split(text, posix=os.name == "posix")  # noqa: PTH113
    if words and words[0].endswith(".py") and Path(words[0]).is_file():
        return [sys.executable, *words]
    if not words or not shutil.which(words[0]):
        raise ValueError("no such program")
    return words


class ExternalBot:
    """Starts its program when first asked, and again after a failure."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self._command, self._timeout, self._hangs = command, timeout, 0
        self._process: Popen[bytes] | None = None
        self._asker: ThreadPoolExecutor | None = None

    def __call__(self, view: View, seed: int) -> str:
        if self._hangs >= MOST_HANGS:
            raise Forfeit(f"hung {MOST_HANGS} times, and was not asked again")
        patience = self._timeout * (1 if self._process else START_UP)
        process, asker = self._started()
        try:
            # In a thread, since writing blocks too if the program has stopped reading.
            answer = asker.submit(_ask, process, view).result(patience)
        except TimeoutError:
            self._hangs += 1
            self.stop()
            raise Forfeit(f"gave no move in {patience:g} s (does it flush its output?)") from None
        if not answer:
            with suppress(TimeoutExpired):
                process.wait(1)
            self.stop()
            raise Forfeit(f"stopped without a move, with exit status {process.returncode}")
        return answer.decode(errors="replace").strip()

    def _started(self) -> tuple[Popen[bytes], ThreadPoolExecutor]:
        if not (self._process and self._asker):
            # In a group of its own, so that stopping it stops whatever it has started.
            group = 0 if os.name == "posix" else None
            try:
                self._process = Popen(self._command, stdin=PIPE, stdout=PIPE, process_group=group)
            except OSError as error:
                raise Forfeit(f"could not be started: {error.strerror}") from None
            self._asker = ThreadPoolExecutor(1)
            atexit.register(self.stop)
        return self._process, self._asker

    def stop(self) -> None:
        if not (self._process and self._asker):
            return
        with suppress(OSError), self._process:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
        self._asker.shutdown(wait=False)
        self._process = self._asker = None
        atexit.unregister(self.stop)


def _ask(process: Popen[bytes], view: View) -> bytes:
    """The program's next line, or nothing if it has gone."""
    assert process.stdin and process.stdout
    with suppress(OSError):  # It may have answered before it went.
        process.stdin.write(msgspec.json.encode(view) + b"\n")
        process.stdin.flush()
    return process.stdout.readline(LONGEST_MOVE + 2)
