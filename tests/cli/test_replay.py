from pathlib import Path

import pytest
from typer.testing import CliRunner

from tensteps.cli import main
from tensteps.game.records.writing import write_record
from tests.game import mailed
from tests.game.records import version_2

FIXTURES = Path(__file__).parents[1] / "fixtures"
FINISHED = FIXTURES / "record-1-finished.txt"


def replay(path, charset="utf-8"):
    return CliRunner(charset=charset).invoke(main, ["replay", str(path)])


def test_a_record_prints_its_score_sheet_its_result_and_what_to_compare():
    run = replay(FINISHED)
    rows = [" ".join(line.split()) for line in run.stdout.splitlines()]
    assert run.exit_code == 0
    assert rows[3:7] == [
        "1 5* 20* 50 10* 15* 0*",
        "2 50 70 60 5* 0* 15*",
        "playoff - - - 0 0 0",
        "total 55 90 110 15 15 15",
    ]
    assert "place 5: seat 1, 1 phase, 90 points: 李雷" in rows
    assert "Clover won." in rows
    assert "commitment: 67050eeb5f95abf57449d92629dcf69f80c26247e207ad006a862d1e4e6498ff" in rows
    assert "nonce 1: none" in rows


def test_a_head_start_latecomers_and_a_stop_are_told_where_they_happened():
    run = replay(FIXTURES / "record-2.txt")
    rows = [" ".join(line.split()) for line in run.stdout.splitlines()]
    assert rows[3:5] == ["1 95 60 0* 80 110 90 50 -", "2 85 65 55 5* 0* 95 125 85"]
    assert rows[8:14] == [
        "At the start: seat 3 had a head start of 1 phase.",
        "In hand 1: 李雷 took over seat 1 from Comet.",
        "After hand 1: stop took over seat 2 from Cy.",
        "Before hand 2: Hal joined in seat 7, with 0 phases and 110 points.",
        "In hand 2: the table agreed to stop.",
        "",
    ]
    assert "place 4: seat 1, 0 phases, 125 points: 李雷" in rows
    assert [row[6] for row in rows if row.startswith("nonce")] == list("023456")
    assert rows[-1].startswith("A latecomer adds no nonce")


@pytest.mark.parametrize(
    ("title", "told"),
    [
        ("a limit of hands", "After hand 2: the game had reached its limit of hands."),
        ("a stop between hands", "After hand 1: the table agreed to stop."),
        ("moving on", "* marks a phase laid. Everyone moved on"),
    ],
)
def test_a_sheet_that_the_climb_does_not_explain_says_why(tmp_path, title, told):
    game = version_2.games()[title]
    (tmp_path / "game.txt").write_text(write_record(game), encoding="utf-8")
    printed = replay(tmp_path / "game.txt").stdout
    assert told in printed and "latecomer" not in printed
    laid = sum(each.move.startswith("lay") for hand in game.hands for each in hand.moves)
    assert printed.count("*") == laid + 1


def test_a_playoff_is_called_what_the_sheet_calls_it(tmp_path):
    game = version_2.games()["a takeover in a playoff"]
    (tmp_path / "game.txt").write_text(write_record(game), encoding="utf-8")
    assert "In the playoff: C took over seat 1 from B." in replay(tmp_path / "game.txt").stdout


def test_a_matched_deal_is_named_with_what_it_leaves_unproved():
    said = " ".join(replay(FIXTURES / "record-2-matched.txt").stdout.split())
    assert "It is a matched deal" in said and "the site alone chose the secret" in said
    assert "nonce 0" not in said and "before the game" not in said


def test_a_game_that_everyone_left_passes_and_says_so():
    run = replay(FIXTURES / "record-1-unfinished.txt")
    assert run.exit_code == 0
    assert "The game is unfinished: every human left." in run.stdout


def test_a_terminal_without_a_name_s_script_still_gets_the_result():
    run = replay(FINISHED, charset="ascii")
    assert run.exit_code == 0
    assert "90 points: ??" in run.stdout


def test_a_record_in_a_quoted_reply_prints_the_same(tmp_path):
    path = tmp_path / "mail.txt"
    path.write_text(mailed.in_a_reply(mailed.FINISHED), encoding="utf-8-sig", newline="\r\n")
    assert replay(path).stdout == replay(FINISHED).stdout != ""


def test_an_altered_record_fails_with_its_line(tmp_path):
    path = tmp_path / "game.txt"
    path.write_bytes(FINISHED.read_bytes().replace(b"Clover", b"Mallory"))
    run = replay(path)
    assert (run.exit_code, run.stdout) == (1, "")
    assert run.stderr.startswith(f"{path}: line 28: this line was altered")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "Cannot read"),
        (".", "Cannot read"),
        ("huge", "at most"),
        ("nul", "not a record"),
    ],
)
def test_a_file_that_is_no_record_gets_one_line(tmp_path, name, cause):
    (tmp_path / "nul").write_bytes(bytes(100))
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(10**8)
    run = replay(tmp_path / name)
    assert run.exit_code == 1
    assert cause in run.stderr
    assert run.stderr.count("\n") == 1
