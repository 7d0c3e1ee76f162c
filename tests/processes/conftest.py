import pytest

from tests.process import Process


@pytest.fixture
def launch():
    launched = []

    def start(db, *flags, kind=Process):
        launched.append(kind(db, *flags))
        return launched[-1]

    yield start
    for process in launched:
        process.kill()
