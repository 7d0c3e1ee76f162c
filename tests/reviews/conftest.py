import pytest

from tensteps.site.runtime.work.queued_worker import QueuedWorker


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The names of the work that a worker was given. It is done at once, with no new process."""
    names = []

    async def ask(_, work, *arguments):
        names.append(work.__name__)
        return work(*arguments)

    monkeypatch.setattr(QueuedWorker, "ask", ask)
    return names
