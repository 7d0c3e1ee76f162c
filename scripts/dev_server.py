"""What `dev` runs: the client's watching build, and a server that restarts on every edit."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Event

from prepare import BUNDLE, CLIENT, LOCALES, ROOT, SERVE, program
from watchfiles import DefaultFilter, watch

DATABASE = ROOT / ".dev.db"
STOP_SECONDS = 10
POLL_MS = 250


def main(arguments: list[str]) -> None:
    os.environ.setdefault("TENSTEPS_DB", str(DATABASE))
    stopping = Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stopping.set())
    with running([program("node"), CLIENT / "build.mjs", "--watch"]) as builder:
        serve_until(stopping, builder, arguments)


def serve_until(stopping: Event, builder: subprocess.Popen[bytes], arguments: list[str]) -> None:
    # The server reads a rebuilt client by itself, so only its own sources restart it.
    sources = DefaultFilter(ignore_paths=[BUNDLE, *LOCALES.glob("*/client")])
    changes = watch(
        ROOT / "src",
        watch_filter=sources,
        stop_event=stopping,
        rust_timeout=POLL_MS,
        yield_on_timeout=True,
    )
    server, said_stopped = None, False
    with ExitStack() as current:
        for changed in changes:
            if builder.poll() is not None:
                sys.exit("The client's build has stopped, for the reason above.")
            if changed:
                say(f"{os.path.relpath(min(path for _, path in changed), ROOT)} changed.")
            if changed or server is None:
                current.close()
                server, said_stopped = current.enter_context(running([*SERVE, *arguments])), False
            elif server.poll() is not None and not said_stopped:
                say("The server has stopped. The next change starts it again, and Ctrl-C quits.")
                said_stopped = True


@contextmanager
def running(command: list[str | Path]) -> Iterator[subprocess.Popen[bytes]]:
    """In a process group of its own, so that whatever it starts is stopped with it."""
    group = None if sys.platform == "win32" else 0
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=group) as process:
        try:
            yield process
        finally:
            stop(process)


def stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
            try:
                process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
