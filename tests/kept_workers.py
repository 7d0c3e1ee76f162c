"""Worker processes that outlast a test, since starting one takes longer than most tests do."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

_spare = defaultdict(list)  # By the number of workers.


class KeptPool:
    """Stands in for a `ProcessPoolExecutor`. It borrows a real one, and gives it back running."""

    def __init__(self, count, *settings, **options):
        self._spare = _spare[count]
        if not self._spare:
            self._spare.append(ProcessPoolExecutor(count, *settings, **options))
        self._pool = self._spare.pop()
        self._processes = {}  # So that none is killed.
        self.submit = self._pool.submit

    def shutdown(self, wait):
        self._spare.append(self._pool)
