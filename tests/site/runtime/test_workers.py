import asyncio
import multiprocessing
import os
import time

import pytest

from tensteps.site.runtime.work.workers import Workers
from tests.serving import until


@pytest.fixture(autouse=True)
def kept_workers():
    """These are its own, and do end."""


def test_a_stuck_worker_is_ended_and_replaced(monkeypatch):
    async def get_stuck():
        workers = Workers(1, time_limit=30)
        stuck = await workers.ask(os.getpid, queue=3)
        with monkeypatch.context() as patch:
            patch.setattr(workers, "_time_limit", 0.1)
            asked = [workers.ask(time.sleep, 3600, queue=3) for _ in range(3)]
            assert await asyncio.gather(*asked) == [None] * 3
        fresh = await workers.ask(os.getpid, queue=3)
        workers.close()
        return stuck, fresh

    ended = asyncio.run(get_stuck())
    assert None not in ended and len(set(ended)) == 2
    until(lambda: not {child.pid for child in multiprocessing.active_children()} & set(ended))
