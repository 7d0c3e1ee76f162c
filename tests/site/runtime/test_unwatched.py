"""AI players finish a game slowly while nobody is looking."""

import pytest

from tensteps.site.runtime import unwatched_pace
from tensteps.table.play.timers import DAY
from tests.positions import last_card, opening
from tests.serving import audited, next_frame, until


@pytest.fixture
def slow(monkeypatch):
    """So slow that only `skip` gets a test past a pause."""
    monkeypatch.setattr(unwatched_pace, "MOVES_A_SECOND", 1 / 1000)


@pytest.fixture
def deserted(slow, server, ann, bob):
    code = server.table_at(opening(2), [ann, bob], stake=10)
    server.skip(8 * DAY)
    return code


def seq_of(server, code):
    return server.site.rooms.loaded[code].table.seq


def test_an_unwatched_game_makes_one_move_after_each_long_pause(server, deserted):
    until(lambda: seq_of(server, deserted) == 1)
    server.skip(900)
    assert seq_of(server, deserted) == 1
    server.restart()
    server.skip(101)
    until(lambda: seq_of(server, deserted) == 2)


def test_it_goes_at_the_usual_pace_for_a_watcher(server, deserted):
    with server.watcher.socket(deserted) as socket:
        while next_frame(socket)["seq"] < 10:
            pass


def test_and_for_a_program_that_keeps_asking(server, ann, deserted):
    ann.wait_for(deserted, lambda table: table["seq"] > 10)


def test_ai_players_do_not_keep_a_human_without_a_socket_waiting(slow, server, ann):
    code = server.table_at(opening(3, turn=1, dealer=0), [ann, "easy", "easy"])
    until(lambda: seq_of(server, code) == 4)


def test_a_staked_game_that_nobody_ever_looks_at_is_settled(server, ann, bob):
    server.table_at(last_card(3, 1) | {"step": "draw"}, [ann, bob], stake=10)
    server.skip(8 * DAY)
    until(lambda: ann.balance()[1] == 0)
    assert (ann.balance()[0] + bob.balance()[0], audited(server)) == (2000, [])


def test_unwatched_games_share_a_few_moves_a_second():
    pace = unwatched_pace.UnwatchedPace(ai_delay=0.5)
    assert pace.pause("first") == pace.pause("first") == 5
    for _ in range(2):
        pauses = [pace.pause(str(table)) for table in range(400)]
    assert sum(1 / pause for pause in pauses) <= unwatched_pace.MOVES_A_SECOND
    assert max(pace.pause(str(table)) for table in range(20_000)) == unwatched_pace.LONGEST_PAUSE
