import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tensteps import Game
from tensteps.bots.levels import LEVELS, choose
from tensteps.bots.protocol import view_from
from tensteps.cli import main
from tests.bots.playing import odd_game, turns
from tests.game.notation import after, seat, table

GAME = Game(seed=1)
VIEW = GAME.view(GAME.view()["turn"])


def bot(*arguments, lines):
    return CliRunner().invoke(main, ["bot", *arguments], input=lines)


def written(*views):
    return "".join(json.dumps(view) + "\n" for view in views)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_one_process_answers_views_of_any_seats_and_games(level):
    views = list(turns(Game({"order": "free", "phases": ["set 3"] * 2}, 3, seed=2)))
    views += [odd_game(seed).view(0) for seed in range(30)]
    result = bot(level, "--seed", "9", lines=written(*views))
    assert result.stdout.splitlines() == [choose(level, view, 9) for view in views]
    assert result.exit_code == 0


def test_a_view_with_house_rules_a_latecomer_a_stop_and_swaps_in_its_log_is_read_whole():
    seats = seat("R1", "set R5 B5 G5"), *(seat(f"B{number}") for number in range(1, 7))
    game = table(*seats, rules={"swap": True, "hands": 5, "head_start": [0, 2]})
    after(game, "discard R1", "join", "deal", "stop")
    views = list(turns(game))
    assert any(line["move"].startswith("swap") for line in views[-1]["log"])
    assert [view_from(json.dumps(view).encode()) for view in views] == views


def test_a_move_is_sent_before_the_next_view_is_read():
    command = [sys.executable, "-c", "from tensteps.cli import main; main()", "bot", "normal"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        print(json.dumps(VIEW), file=run.stdin, flush=True)
        assert run.stdout.readline() == choose("normal", VIEW) + "\n"
    assert run.returncode == 0


def test_blank_lines_windows_text_presets_and_unknown_fields_do_no_harm():
    seats = [each | {"name": "Ada"} for each in VIEW["seats"]]
    loose = VIEW | {"rules": {"preset": "ten-steps"}, "seats": seats, "clock": 30}
    result = bot("Normal", lines=f"\ufeff{json.dumps(loose)}\r\n\r\n{json.dumps(VIEW)}")
    assert result.stdout.splitlines() == [choose("normal", VIEW)] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw deck", "expected a whole view on one line, as JSON"),
        (json.dumps(VIEW, indent=2), "expected a whole view on one line"),
        ("[" * 100_000, "expected a whole view on one line"),
        ("x" * 1_000_001, "at most 1,000,000 bytes"),
        ("[]", "view: Expected `object`"),
        (json.dumps(GAME.position()), "view.deck: Expected `int`"),
        (json.dumps(GAME.view()), "this view is a watcher's"),
        (json.dumps(GAME.view(1 - VIEW["seat"])), f"seat {VIEW['seat']} is to move"),
        (json.dumps(VIEW | {"seat": 5}), "view.seat: there is no such seat"),
        (json.dumps(VIEW | {"cards": ["R13"]}), "view.cards: 'R13' is not a card"),
        (json.dumps(VIEW | {"cards": ["R1"] * 3}), "one R1 too many"),
        (json.dumps(VIEW | {"rules": {"skip": "all"}}), "view.rules.skip"),
        (json.dumps(VIEW | {"step": "over"}), "the game is over"),
        (json.dumps(VIEW | {"log": [{"seat": 0, "move": "fly"}]}), "view.log[0]: A move starts"),
        (
            json.dumps(VIEW | {"log": [{"seat": 4, "move": "draw deck"}]}),
            "view.log[0]: there is no",
        ),
        (json.dumps(VIEW | {"log": [{"seat": 0, "move": "draw discard"}]}), "view.log[0]"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_line_ends_the_bot_with_its_number_and_the_cause(line, cause):
    result = bot("expert", lines=written(VIEW) + line + "\n")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)
    assert result.stderr.startswith("Error: line 2: ")
    assert cause in result.stderr


def test_an_unknown_level_is_refused_with_the_choices():
    result = bot("hard", lines="")
    assert result.exit_code == 2
    assert "expert" in result.stderr
