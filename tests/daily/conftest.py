import pytest

from tests.daily.days import NOON, store_deal


@pytest.fixture
def server(serve):
    """At noon UTC, with today's deal stored."""
    server = serve(starting_at=NOON)
    store_deal(server)
    return server
