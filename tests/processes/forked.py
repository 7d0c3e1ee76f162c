"""`tensteps serve` for a test that starts it many times. Each start is forked from one process
that has only imported the code, since importing takes most of a start."""

import multiprocessing
from contextlib import suppress

import httpx

from tensteps.cli import main
from tests.process import TENSTEPS, Process
from tests.serving import PATIENCE, until

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__])


def _serve(*words):
    main(words)


class ForkedProcess(Process):
    def start(self):
        words = [*self._command[len(TENSTEPS) :], "--port", str(self.port)]
        self.process = _forks.Process(target=_serve, args=words)
        self.process.start()

    def ready(self):
        until(self._answers)
        return self

    def _answers(self):
        with suppress(httpx.TransportError):
            return self.http.get("/healthz", headers={"Connection": "close"}).is_success
        return False

    def kill(self):
        self.process.kill()
        self.process.join(PATIENCE)
