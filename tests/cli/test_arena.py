import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tensteps.cli import main
from tensteps.game.lists import LISTS

SHORT = '{"phases": ["set 3 + set 3"]}'


def arena(*arguments):
    options = ["--rules", SHORT, "--jobs", "1", "--games", "4"]
    return CliRunner().invoke(main, ["arena", *options, *arguments], env={"COLUMNS": "200"})


def results(*arguments):
    return json.loads(arena(*arguments, "--json").stdout)


def python(program):
    return shlex.join([sys.executable, "-c", program])


def test_the_table_gives_each_bot_its_share_interval_and_times():
    printed = arena("normal", "normal", "--seed", "3").stdout
    assert "4 games, seed 3" in printed
    assert len(re.findall(r"normal +50\.0% +15\.0%–85\.0% +0 +[\d.]+ +[\d.]+", printed)) == 2


def test_json_has_the_same_results_and_a_seed_repeats_them():
    first, again = (results("easy", "normal", "expert", "--games", "6") for _ in range(2))
    assert (first["games"], first["seed"], first["unfinished"]) == (6, 0, 0)
    assert [bot["bot"] for bot in first["bots"]] == ["easy", "normal", "expert"]
    assert sum(bot["wins"] for bot in first["bots"]) == pytest.approx(6, abs=0.02)
    assert all(bot["low"] <= bot["share"] <= bot["high"] for bot in first["bots"])
    assert [bot["decisions"] for bot in again["bots"]] == [b["decisions"] for b in first["bots"]]


def test_a_named_list_plays_as_its_phases_do():
    named, written = (
        results("normal", "easy", "--games", "1", "--rules", rules)["bots"]
        for rules in ("Gentle", json.dumps({"phases": LISTS["gentle"]}))
    )
    assert [bot["decisions"] for bot in named] == [bot["decisions"] for bot in written]


def test_eight_bots_play_by_house_rules():
    rules = '{"swap": true, "hands": 1, "head_start": [0, 2]}'
    match = results(*["normal"] * 8, "--rules", rules, "--games", "8")
    assert [(bot["wins"], bot["forfeits"]) for bot in match["bots"]] == [(1, 0)] * 8


@pytest.mark.slow
def test_a_level_behind_the_protocol_plays_as_it_does_inside():
    outside = python("from tensteps.cli import main; main()") + " bot normal"
    first, second = results(outside, "normal", "--jobs", "2")["bots"]
    assert (first["wins"], first["forfeits"], first["decisions"]) == (2, 0, second["decisions"])


@pytest.mark.parametrize("rules", [[], ["--rules", '{"swap": true, "hands": 2}']])
def test_the_twenty_line_bot_in_the_docs_plays_without_a_forfeit(tmp_path, rules):
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(program.splitlines()) <= 20
    (script := tmp_path / "my bot.py").write_text(program)
    mine = results(str(script), "easy", "--games", "10", *rules)["bots"][0]
    assert mine["forfeits"] == 0 < mine["wins"]


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("input(); raise SystemExit(3)", "stopped without a move, with exit status 3"),
        ("input(); print('discard R5')", "played 'discard R5', which is illegal (wrong-step)"),
        ("while True: print('[bold]' * 999)", "which is illegal (bad-move)"),
        ("import os; os.write(1, b'\\xff\\n')", "which is illegal (bad-move)"),
    ],
)
def test_a_bot_that_crashes_or_moves_illegally_forfeits_with_a_message(program, cause):
    result = arena(python(program), "normal", "easy", "--games", "3", "--json")
    bots = json.loads(result.stdout)["bots"]
    assert [(bot["wins"], bot["forfeits"]) for bot in bots] == [(0, 3), (1.5, 0), (1.5, 0)]
    assert "forfeits game 1" in result.stderr
    assert cause in result.stderr


def test_a_bot_that_hangs_forfeits_and_is_not_waited_for_in_every_game():
    hanging = python("import threading; threading.Event().wait()")
    result = arena(hanging, "normal", "--timeout", "0.02", "--games", "500", "--json")
    assert json.loads(result.stdout)["bots"][0]["forfeits"] == 500
    assert result.stderr.count("gave no move in 0.06 s") == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["normal"], "name 2 to 8 bots"),
        (["normal"] * 9, "name 2 to 8 bots"),
        (["easy", "easy", "--rules", '{"head_start": [0, 0, 1]}'], "there are only 2 seats"),
        (["normal", "exprt"], "'exprt' is neither a level (easy, normal, expert) nor a command"),
        (["normal", "python 'bot"], "No closing quotation"),
        (["normal", "easy", "--games", "0"], "--games"),
        (["normal", "easy", "--rules", "chess"], "family, masters, gentle"),
        (["normal", "easy", "--rules", "{order: free}"], "rules: this is not JSON"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments, cause):
    result = arena(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr
