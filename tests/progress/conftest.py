import pytest

from tensteps.site.reviews.reviews import Reviews


@pytest.fixture(autouse=True)
def asked_for(monkeypatch):
    """The codes of the games whose reviews were asked for. None is made, so no worker starts."""
    codes = []
    monkeypatch.setattr(
        Reviews, "ask_for", lambda _, games, requester: codes.extend(each.code for each in games)
    )
    return codes
