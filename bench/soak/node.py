"""One `tensteps serve` behind a relay, and the faults that it can be given."""

import asyncio
import signal
import sys
from pathlib import Path

from bench.soak.relay import Relay
from tests.ports import free_port


class Node:
    def __init__(self, db: str, log: Path) -> None:
        self.lock = asyncio.Lock()  # Held for the length of a fault.
        self._port = free_port()
        self.relay = Relay(self._port)
        self._db = db
        self._log = log
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        """As a supervisor would: a node that finds no database exits, and is started again."""
        command = [sys.executable, "-m", "tensteps", "serve", "--db", self._db]
        command += ["--host", "127.0.0.1", "--port", str(self._port)]
        command += ["--no-rate-limits", "--ai-delay", "0.03"]
        while True:
            with self._log.open("ab") as log:
                self._process = await asyncio.create_subprocess_exec(
                    *command, stdout=asyncio.subprocess.PIPE, stderr=log
                )
            if await self._process.stdout.readline():
                return
            await self._process.wait()

    async def close(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()

    async def kill(self) -> None:
        await self._restart(signal.SIGKILL)

    async def terminate(self) -> None:
        await self._restart(signal.SIGTERM)

    async def pause(self, seconds: float) -> None:
        self._signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        self._signal(signal.SIGCONT)

    async def _restart(self, by: signal.Signals) -> None:
        self._signal(by)
        await self._process.wait()
        await self.start()

    def _signal(self, which: signal.Signals) -> None:
        if (status := self._process.returncode) is not None:
            raise RuntimeError(f"A node ended by itself, with status {status}.")
        self._process.send_signal(which)
