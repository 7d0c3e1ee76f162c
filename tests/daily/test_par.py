import pytest

from tensteps.store.daily import deals
from tests.daily.days import finish, play_as, seen, start, store_deal

DATE = "2027-03-11"


@pytest.mark.slow
def test_one_who_plays_as_the_expert_does_is_level_with_par(server, ann):
    rules = {"phases": ["run 3 + parity 6", "set 3 + run 4"], "advance": "always"}
    store_deal(server, DATE, rules, par=None)
    own, rival = play_as("expert", ann, start(ann, DATE))["result"]
    deal = seen(ann, DATE)
    assert deal["par"] == deal["attempt"]["margin"] == rival["score"] - own["score"] != 0
    assert server.site.daily_deals._pars._worker._pool is None


def test_par_is_asked_for_until_a_worker_answers_and_never_again(server, ann, monkeypatch):
    answers = []

    async def ask(*_, queue):
        return answers.pop() if answers else None

    monkeypatch.setattr(server.site.daily_deals._pars._worker, "ask", ask)
    store_deal(server, DATE, par=None)
    finish(ann, 10, DATE)
    assert seen(ann, DATE)["par"] is None
    answers += [99, 0]
    assert [seen(ann, DATE)["par"] for _ in range(2)] == [0, 0] and answers == [99]
    server.run(deals.offer_par(server.site.database, DATE, 50))
    assert seen(ann, DATE)["par"] == 0
