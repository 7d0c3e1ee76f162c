"""What a challenge is played for, and that it is paid for once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tensteps.site.challenges import challenges
from tensteps.store.log import commit
from tensteps.table.seats.absence import ABANDONED_AFTER
from tests.challenges.tries import (
    before_last_card,
    finish,
    leave_with,
    lose,
    seen,
    start,
    store_wins,
    win,
)
from tests.commands import run
from tests.serving import audited, refusal


def stake(player, number=1):
    shown = seen(player, number)
    return shown["stake"], shown["no_stake"]


def played_for(player, code):
    return player.table(code)["terms"]["stake"]


def halt(server, code):
    server.run(commit.halt(server.site.database, code, server.now()))


@pytest.fixture
def read_too_early(server, monkeypatch):
    """Has a player's next request go by how things stand now, as one that is overtaken does."""

    def arrange(player):
        real = challenges.achievements_of
        early = [server.run(real(server.site.database, player.id))]

        async def stale_once(*arguments):
            return early.pop() if early else await real(*arguments)

        return lambda: monkeypatch.setattr(challenges, "achievements_of", stale_once)

    return arrange


def test_it_is_staked_until_it_is_first_won(server, ann):
    lose(ann)
    assert (ann.balance(), stake(ann)) == ((995, 0), (5, None))
    win(ann)
    assert (ann.balance(), stake(ann)) == ((1000, 0), (0, "won"))
    win(ann)
    assert (ann.balance(), audited(server)) == ((1000, 0), [])


def test_a_head_start_allows_no_stake(ann):
    store_wins(ann, *[0] * 8)
    assert (stake(ann, 9), played_for(ann, start(ann, 9))) == ((0, "rules"), 0)


def test_with_two_rivals_a_player_must_cover_both(server, ann):
    store_wins(ann, *[0] * 7)
    leave_with(ann, 35)
    assert stake(ann, 8) == (0, "short")
    leave_with(ann, 36)
    start(ann, 8, stake=18)
    assert (ann.balance(), stake(ann, 8)) == ((36, 36), (18, None))


def test_one_whose_chips_are_held_at_another_table_plays_for_none_and_still_moves_on(server, ann):
    leave_with(ann, 100)
    server.game([ann, "easy"], stake=96)
    assert stake(ann) == (0, "short")
    win(ann)
    assert (ann.balance(), seen(ann, 2)["status"], audited(server)) == ((100, 96), "open", [])


def test_a_table_keeps_its_stake_when_chips_come_back(ann):
    leave_with(ann, 0)
    code = start(ann, stake=0)
    ann.post("/api/me/top-up")
    assert (stake(ann), start(ann, stake=0)) == ((0, "short"), code)


@pytest.mark.parametrize(("chips", "shown"), [(4, 5), (5, 0), (1000, 100)])
def test_no_stake_is_played_but_the_one_that_was_shown(ann, chips, shown):
    leave_with(ann, chips)
    answer = ann.call("POST", "/api/challenges", number=1, stake=shown)
    assert (refusal(answer), seen(ann)["table"]) == ((409, "stake-changed"), None)


def test_chips_that_go_while_it_opens_leave_it_unstaked(ann, read_too_early):
    overtake = read_too_early(ann)
    leave_with(ann, 4)
    overtake()
    assert played_for(ann, start(ann)) == 0


def test_a_request_that_another_overtakes_gets_the_others_table(ann, read_too_early):
    overtake = read_too_early(ann)
    code = start(ann)
    overtake()
    assert (start(ann), ann.balance()) == (code, (1000, 5))


def test_a_request_that_a_win_overtakes_is_not_staked(ann, read_too_early):
    overtake = read_too_early(ann)
    win(ann)
    overtake()
    assert played_for(ann, start(ann)) == 0


def test_leaving_is_free_in_the_first_hand(ann):
    ann.do(start(ann), "leave")
    assert (ann.balance(), stake(ann)) == ((1000, 0), (5, None))


def test_a_staked_try_that_is_forgotten_is_no_win_and_frees_its_challenge(server, ann):
    before_last_card(ann, code := start(ann), (20, 50))
    server.skip(ABANDONED_AFTER + 1)
    ann.wait_for(code, lambda table: table["status"] == "over")
    assert (seen(ann)["status"], seen(ann)["table"], ann.balance()) == ("open", None, (1000, 0))


def test_a_halted_table_makes_way_and_is_not_resumed_to_be_paid_again(server, ann):
    halt(server, halted := start(ann))
    code = start(ann)
    assert code != halted
    assert "at another table" in run("resume", halted, "--db", server.db).output
    finish(ann, code)
    assert "at another table" in run("resume", halted, "--db", server.db).output
    assert (ann.balance(), audited(server)) == ((1005, 0), [])


def test_a_halted_table_that_is_resumed_is_the_try_again(server, ann):
    halt(server, halted := start(ann))
    ann.do(start(ann), "leave")
    assert run("resume", halted, "--db", server.db).exit_code == 0
    server.restart()
    assert win(ann) == halted
    assert (seen(ann)["status"], ann.balance()) == ("won", (1005, 0))


@pytest.mark.slow
def test_two_nodes_that_are_asked_at_once_open_one_table(serve, postgresql):
    nodes = [serve(db=(db := postgresql.new_database()), ai_delay=10**7)]
    nodes.append(serve(db=db, ai_delay=10**7))
    ann = nodes[0].player()
    with ThreadPoolExecutor(8) as tabs:
        (code,) = set(tabs.map(start, [ann.on(node) for node in nodes] * 4))
    finish(ann, code)
    assert (ann.balance(), stake(ann.on(nodes[1]))) == ((1005, 0), (0, "won"))
    assert audited(nodes[0]) == []
