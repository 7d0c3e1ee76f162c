import pytest

from tensteps.site.reviews.reviews import Reviews


@pytest.fixture
def server(serve):
    """Its rivals never move, so that a test can set the position."""
    return serve(ai_delay=10**7)


@pytest.fixture(autouse=True)
def reviews_asked(monkeypatch):
    """The games that were sent for review. None is reviewed, which would start a worker."""
    asked = []
    monkeypatch.setattr(Reviews, "ask_for", lambda self, games, requester: asked.extend(games))
    return asked
