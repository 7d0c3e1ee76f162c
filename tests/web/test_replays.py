import re

import pytest
from sqlalchemy import update

from tensteps.game.records.lines import BadRecord
from tensteps.game.records.reading import read_record
from tensteps.game.records.record import Entrant, Takeover
from tensteps.game.turn.moves import Stop
from tensteps.site.history import replays
from tensteps.store.log import commit
from tensteps.store.schema import events
from tensteps.web import limits
from tests.family_game import NONCE, ann_opens, family_game
from tests.positions import last_card, play_out

pytestmark = pytest.mark.slow

RULES = {"phases": ["parity 3 + parity 3"] * 2}  # Nearly any card fits, so hands are short.
EVERY_VIEW = ["record?game={}", "games/{}", "games/{}/hands/1", "games/{}/luck"]


def ask(player, code, path):
    return player.call("GET", f"/api/tables/{code}/{path}")


def refusals(player, code, game):
    answers = [ask(player, code, path.format(game)) for path in EVERY_VIEW]
    return {(answer.status_code, answer.json()["error"]) for answer in answers}


@pytest.fixture
def code(server, ann):
    """Ann added a nonce, and has played a game out against an AI player."""
    code = server.waiting_room([ann, "normal"], rules=RULES)
    ann.do(code, "nonce", commitment=ann.table(code)["commitment"], nonce="ab" * 16)
    ann.do(code, "start")
    play_out(code, ann)
    return code


@pytest.fixture
def abandoned(server, ann):
    code = server.game([ann, "normal"])
    ann.do(code, "leave")
    return code


def test_anyone_with_the_link_can_download_and_check_a_finished_game(server, ann, code):
    table, answer = ann.table(code), ask(server.watcher, code.lower(), "record")
    assert answer.headers["content-type"] == "text/plain; charset=utf-8"
    assert answer.headers["content-disposition"] == f'attachment; filename="ten-steps-{code}-1.txt"'
    assert re.findall("^secret: (.*)$", answer.text, re.MULTILINE) == [table["secret"]]
    record = read_record(answer.content)
    assert record.commitment == table["commitment"]
    assert [(each.name, each.nonce.hex()) for each in record.entrants] == [
        ("Ann", "ab" * 16),
        ("Comet", ""),
    ]
    assert [each.score for each in record.outcomes] == [each["score"] for each in table["result"]]


def test_nothing_is_shown_until_the_game_is_over(server, ann, bob):
    code = server.waiting_room([ann, bob])
    assert refusals(ann, code, 1) == {(409, "not-over")}
    ann.do(code, "start")
    assert refusals(ann, code, 1) == {(409, "not-over")}
    assert ask(ann, code, "record").status_code == 409


@pytest.mark.parametrize("game", [0, -1, 2, 2**31, 10**15])
def test_a_game_that_was_never_played_is_missing(ann, abandoned, game):
    assert refusals(ann, abandoned, game) == {(404, "no-such-game")}


def test_other_bad_addresses_are_refused(server, ann, abandoned):
    assert refusals(ann, "AAAAAA", 1) == {(404, "no-such-table")}
    assert ask(ann, abandoned, "record?game=x").status_code == 422
    for hand in ("0", "2", "²", "9" * 5000):
        assert ask(ann, abandoned, f"games/1/hands/{hand}").json()["error"] == "no-such-hand"
    never_started = server.waiting_room([ann, "easy"])
    ann.do(never_started, "leave")
    assert ask(ann, never_started, "record").status_code == 404


def test_a_game_outlasts_a_rematch_and_a_restart(server, ann, code):
    first = ask(ann, code, "record").text
    ann.do(code, "rematch")
    assert ask(ann, code, "record").status_code == 409
    assert ask(ann, code, "games/1").json()["games"] == 1
    ann.do(code, "start")
    ann.do(code, "leave")
    server.restart()
    assert ask(ann, code, "record?game=1").text == first
    assert read_record(ask(ann, code, "record").content).game == 2
    assert ask(ann, code, "games/1").json()["games"] == 2


def test_a_game_that_everyone_left_has_a_record_that_passes(ann, abandoned):
    record = read_record(ask(ann, abandoned, "record").content)
    assert not record.is_finished
    assert [entrant.left for entrant in record.entrants] == [True, False]


def test_a_server_that_stacks_the_deck_is_found_out_by_its_own_record(server, ann):
    code = server.table_at(last_card(3, 1, hand=1), [ann, "easy"])
    ann.play(code, "discard Y1")
    with pytest.raises(BadRecord, match="by the secret and the nonces"):
        read_record(ask(ann, code, "record").content)


def test_the_last_step_of_a_replay_is_the_table_as_the_game_left_it(server, ann, code):
    table, game = ann.table(code), ask(ann, code, "games/1").json()
    assert (game["seat"], ask(server.watcher, code, "games/1").json()["seat"]) == (0, None)
    assert game["hands"] == [line["hand"] for line in table["sheet"]]
    hand = ask(ann, code, f"games/1/hands/{game['hands'][-1]}").json()
    deal, draw, *_ = steps = hand["steps"]
    assert hand["whole"]
    assert [len(seat["held"]) for seat in deal["seats"].values()] == [10, 10]
    assert draw["drawn"] in draw["seats"][str(deal["turn"])]["held"]
    assert [step["played"] for step in steps] == [None, *table["view"]["log"]]
    seats = list({at: seat for step in steps for at, seat in step["seats"].items()}.values())
    assert [seat.pop("held") for seat in seats] == table["shown"]
    assert [seat.pop("looks") for seat in seats] == table["groups"]
    assert seats == table["view"]["seats"]


def test_luck_counts_the_wilds_that_the_record_shows(server, ann, code):
    dealt = re.findall("^cards 0: (.*)#", ask(ann, code, "record").text, re.MULTILINE)
    luck, _ = ask(server.watcher, code, "games/1/luck").json()["seats"]
    assert luck["wilds_dealt"]["got"] == "".join(dealt).count("W")
    assert len(luck["deals"]) == len(dealt)


def test_a_record_a_replay_and_luck_follow_latecomers_and_a_stop(server, ann, bob):
    code, cy, *_ = family_game(server, ann, bob)
    places = [each["place"] for each in ann.table(code)["result"]]

    record = read_record(ask(ann, code, "record").content)
    first, second = record.hands
    assert record.entrants[1:] == (
        Entrant("Bob", "human", left=True, nonce=bytes.fromhex(NONCE)),
        Entrant("Comet", "normal"),
    )
    assert Takeover(1, Entrant("Cy", "human", left=True)) in first.split()[0]
    assert second.joined == (Entrant("Di", "human"),)
    assert second.split()[1] == (Takeover(1, Entrant("Ed", "human")), Stop())
    assert [each.place for each in record.outcomes] == places

    earlier = ask(cy, code, "games/1").json()["earlier"][1]
    assert [(each["name"], each["hand"], each["you"]) for each in earlier] == [
        ("Bob", 1, False),
        ("Cy", 2, True),
    ]
    hands = [ask(ann, code, f"games/1/hands/{hand}").json() for hand in (1, 2)]
    assert [(len(each["steps"][0]["seats"]), each["whole"]) for each in hands] == [
        (3, True),
        (4, True),
    ]
    *_, takeover, stop = hands[1]["steps"]
    assert (takeover["takeover"], takeover["played"], stop["stop"]) == (1, None, True)
    assert [seat["place"] for seat in stop["seats"].values()] == places

    luck = ask(ann, code, "games/1/luck").json()["seats"]
    assert [[deal["hand"] for deal in each["deals"]] for each in luck] == [[1, 2], [], [1, 2], [2]]


def test_in_a_rematch_a_latecomer_starts_like_anyone_and_adds_a_nonce(server, ann, bob):
    code, _, di, ed = family_game(server, ann, bob)
    first = ask(ann, code, "record").content
    for player in (ann, di, ed):
        player.do(code, "rematch")
    ed.do(code, "nonce", commitment=ed.table(code)["commitment"], nonce="cd" * 16)
    ann.do(code, "start")
    for player in (ann, di, ed):
        player.do(code, "leave")
    record = read_record(ask(ann, code, "record").content)
    assert [(each.name, each.nonce.hex()) for each in record.entrants] == [
        ("Ann", ""),
        ("Ed", "cd" * 16),
        ("Comet", ""),
        ("Di", ""),
    ]
    assert record.latecomers == []
    assert ask(ann, code, "record?game=1").content == first


def test_a_stop_in_a_hand_is_a_step_of_its_replay_and_moves_no_card(server, ann):
    with ann_opens():
        code = server.game([ann, "normal"], rules=RULES)
    ann.do(code, "stop")
    table = play_out(code, ann)
    [hand] = read_record(ask(ann, code, "record").content).hands
    assert Stop() in hand.split()[0]
    steps = ask(ann, code, "games/1/hands/1").json()["steps"]
    [stop] = (step for step in steps if step["stop"])
    assert (stop["played"], stop["drawn"], stop["skipped"], stop["seats"]) == (None, None, None, {})
    places = [seat["place"] for seat in steps[-1]["seats"].values()]
    assert places == [each["place"] for each in table["result"]]


def test_a_move_that_the_rules_now_refuse_ends_only_its_own_hand(server, ann, code):
    with server.site.database.writing() as connection:
        first = events.c.move.like("draw%")
        rev = min(row.rev for row in connection.execute(events.select().where(first)))
        connection.execute(update(events).filter_by(rev=rev).values(move="choose 1"))
    assert not ask(ann, code, "games/1/hands/1").json()["whole"]
    assert ask(ann, code, "games/1/hands/2").json()["whole"]
    assert ": choose 1 " in ask(ann, code, "record").text


def test_a_halted_table_keeps_its_earlier_games_and_its_secret(server, ann, code):
    ann.do(code, "rematch")
    ann.do(code, "start")
    server.run(commit.halt(server.site.database, code, server.now()))
    server.restart()
    assert ask(ann, code, "record").json()["error"] == "halted"
    assert read_record(ask(ann, code, "record?game=1").content).is_finished
    assert refusals(ann, code, 2) == {(404, "no-such-game")}


def test_luck_has_a_rate_and_a_queue(serve, monkeypatch):
    monkeypatch.setattr(replays, "GAMES_WAITING", (0, 0))
    server = serve(limited=True)
    ann = server.player()
    code = server.game([ann, "easy"])
    ann.do(code, "leave")
    answers = [ask(ann, code, "games/1/luck").json()["error"] for _ in range(2 * limits.LUCK.burst)]
    assert answers[0] == "busy"
    assert "too-many" in answers
    assert ask(ann, code, "games/1/hands/1").is_success
