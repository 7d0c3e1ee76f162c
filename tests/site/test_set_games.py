import pytest
from sqlalchemy import func, select

from tensteps.site.runtime import log_entries
from tensteps.store.schema import events, hands
from tensteps.table.refusals import NotNow, TooFewChips
from tests.serving import audited
from tests.set_games import open_set_game, set_game


def rows(server, table):
    with server.site.database.writing() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_set_game_opens_dealt_and_staked_in_one_event(server, ann):
    code = open_set_game(server, ann, set_game(stake=20, challenge=3))
    assert rows(server, hands) == 1
    assert ann.balance()[1] == 20
    assert audited(server) == []
    server.restart()
    table = ann.table(code)
    assert (table["status"], table["challenge"], table["daily"]) == ("playing", 3, None)
    assert [seat["name"] for seat in table["seats"]] == ["Ann", "Pebble"]


def test_a_stake_that_is_not_covered_opens_nothing(server, ann):
    for number in range(ann.balance()[0] // 100):
        open_set_game(server, ann, set_game(stake=100, challenge=2 + number))
    before = rows(server, hands)
    with pytest.raises(TooFewChips, match="100 chips"):
        open_set_game(server, ann, set_game(stake=100, challenge=1))
    assert rows(server, hands) == before


def test_an_attachment_can_refuse_the_opening(server, ann, monkeypatch):
    class Refusing:
        def refusal(self, connection):
            return NotNow("tried", None)

    monkeypatch.setattr(log_entries.challenges, "attachments", lambda *_: [Refusing()])
    with pytest.raises(NotNow) as refused:
        open_set_game(server, ann, set_game(challenge=3))
    assert (refused.value.code, rows(server, events)) == ("tried", 0)
