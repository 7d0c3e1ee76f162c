import codecs
import re
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import pytest
from msgspec.structs import replace

from tensteps.game.records.lines import LARGEST_RECORD, BadRecord, with_check_values
from tensteps.game.records.reading import read_record
from tensteps.game.records.record import Entrant
from tensteps.game.records.versions import RULES_OF_VERSION_1
from tensteps.game.records.writing import write_record
from tensteps.game.rules import PRESETS
from tests.game.records.whole_games import recorded

FIXTURES = Path(__file__).parents[2] / "fixtures"
SHORT = {"phases": ["set 2 + colour 3", "parity 4"]}
GAME = recorded(1, SHORT, names=("Zoë", "Bob"))
TEXT = write_record(GAME)
LINES = TEXT.splitlines()
FILLED = [number for number, line in enumerate(LINES, start=1) if line]


def refusal(file):
    with pytest.raises(BadRecord) as caught:
        read_record(file if isinstance(file, bytes) else "\n".join(file).encode())
    return caught.value


def changed(lines, start, new):
    """The lines with the first that begins so replaced, and that line's number."""
    at = next(at for at, line in enumerate(lines) if line.startswith(start))
    return [*lines[:at], new, *lines[at + 1 :]], at + 1


def test_a_finished_record_of_version_1_opens_for_ever():
    """It has six seats, free order, a reshuffle and a playoff. Never write this file again."""
    record = read_record((FIXTURES / "record-1-finished.txt").read_bytes())
    names = ["Zoë", "李雷", "مريم", "Ann 🎲 #1", "secret: 00ff", "Clover"]
    assert [entrant.name for entrant in record.entrants] == names
    assert [outcome.place for outcome in record.outcomes] == [4, 5, 6, 2, 2, 1]
    assert [outcome.score for outcome in record.outcomes] == [55, 90, 110, 15, 15, 15]


def test_an_unfinished_record_of_version_1_opens_for_ever():
    record = read_record((FIXTURES / "record-1-unfinished.txt").read_bytes())
    assert not record.is_finished
    assert [(outcome.done, outcome.score) for outcome in record.outcomes] == [(1, 15), (1, 0)]


@pytest.mark.parametrize(
    "rules",
    [*({"preset": name} for name in PRESETS), {"places": 3}, {"order": "free", "hit_from": 2}],
    ids=str,
)
def test_a_game_reads_back_as_it_was_written(rules):
    game = recorded(2, rules | SHORT, names="ABCDE")
    assert read_record(write_record(game).encode()) == game


def test_everyone_may_leave_after_any_move():
    for moves in range(sum(len(hand.moves) for hand in GAME.hands)):
        game = recorded(1, SHORT, most_moves=moves)
        text = write_record(game)
        assert "\nresult: unfinished, every human left" in text
        assert read_record(text.encode()) == game


def test_a_check_value_is_the_hash_of_the_lines_so_far():
    so_far = ""
    for line in filter(None, LINES):
        text, check = re.fullmatch(r"(.*?)(?: +#(....))?", line).groups()
        so_far += f"{text}\n"
        bare = text.startswith(("Ten Steps record", "secret: "))
        assert check == (None if bare else sha256(so_far.encode()).hexdigest()[:4])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: ("\n \n" + text.replace("\n", "\n\n\t\n")).encode("utf-8-sig"),
        lambda text: text.replace("\n\n", "\n").encode(),
        lambda text: text.replace("\n", " \t\n  ").encode(),
        lambda text: re.sub("  +", "\t", text).encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_record_that_another_editor_saved_reads_the_same(save):
    assert read_record(save(TEXT)) == GAME


@pytest.mark.slow
def test_a_record_cut_at_any_byte_is_refused_at_its_last_line():
    file = write_record(recorded(1, SHORT, names=("Zoë", "李雷"), most_moves=4)).encode()
    for size in range(1, len(file.rstrip())):
        assert refusal(file[:size]).line == len(file[:size].rstrip().splitlines())


def test_a_record_cut_after_any_line_is_cut_short_and_never_unfinished():
    for number in FILLED[:-1]:
        assert f"line {number}: the record was cut short" in str(refusal(LINES[:number]))


@pytest.mark.slow
def test_a_change_to_any_character_is_refused_at_its_line():
    lines = write_record(recorded(1, SHORT, most_moves=4)).splitlines()
    for at, line in enumerate(lines):
        for column, old in enumerate(line):
            new = f"{line[:column]}{'1' if old == '0' else '0'}{line[column + 1 :]}"
            assert refusal([*lines[:at], new, *lines[at + 1 :]]).line == at + 1


def test_any_line_that_is_removed_repeated_or_moved_is_noticed_there():
    for number, following in pairwise(FILLED):
        before, line, rest = LINES[: number - 1], LINES[number - 1], LINES[number:]
        assert refusal([*before, *rest]).line == following - 1
        assert refusal([*before, line, line, *rest]).line == number + 1
        assert refusal([*before, LINES[following - 1], line, *LINES[following:]]).line == number


def test_a_line_is_counted_as_an_editor_shows_it():
    lines, number = changed(["", "", *LINES], "seat 1", LINES[19].replace("Bob", "Bo"))
    assert refusal("\r\n".join(lines).encode("utf-16")).line == number


def test_no_second_record_may_follow_the_end():
    assert refusal(LINES + LINES).line == len(LINES) + 1


@pytest.mark.parametrize(
    ("start", "new", "cause"),
    [
        ("secret", f"secret: {'0' * 64}", "does not match the commitment"),
        ("phase 2", "phase 2: run 13", "at most 10 cards"),
        ("rule tie", "rule tie: duel", "choose from share, playoff"),
        ("rule tie", "rule later_on: 2", "no rule “later_on”"),
        ("rule tie", "rule skip: next", "given already"),
        ("seat 1", "seat 2 (human): Bob", "expected seat 1"),
        ("cards 0", "cards 0: W W W W W W W W R1 R1", "by the secret and the nonces"),
        ("0: draw", "1: draw deck", "a move by seat 0"),
        ("0: draw", "0: discard R1", "Start your turn by drawing"),
        ("0: draw", "0: pass", "A move starts with"),
        ("score 0", "score 0: phase 1 done, points 1, total 1", "by the moves"),
        ("result", "result: unfinished, every human left", "“result: finished”"),
        ("final 1", "final 1: place 1, phases 2, total 1", "by the moves"),
    ],
)
def test_new_check_values_do_not_make_a_false_game_true(start, new, cause):
    lines, number = changed([line.split("  #")[0] for line in LINES], start, new)
    error = refusal(with_check_values(lines[1:]).encode())
    assert error.line == number
    assert cause in str(error)


def test_an_unknown_move_between_hands_is_not_taken_for_the_deal():
    lines = [line.split("  #")[0] for line in LINES]
    deal = next(line for line in lines if line.strip().endswith(": deal"))
    lines, number = changed(lines, deal, deal.replace("deal", "pass"))
    assert f"line {number}: the rules refuse" in str(refusal(with_check_values(lines[1:]).encode()))


def test_a_value_that_version_1_lacks_needs_version_2(monkeypatch):
    game = recorded(1, {"order": "free"}, most_moves=4)
    as_version_1 = write_record(game)
    monkeypatch.setitem(RULES_OF_VERSION_1, "order", ["fixed"])
    assert write_record(game).startswith("Ten Steps record, version 2\n")
    assert read_record(write_record(game).encode()) == game
    assert "version 1 cannot have this rule" in str(refusal(as_version_1.encode()))


def test_a_rule_of_a_later_release_asks_for_an_upgrade():
    lines, _ = changed([line.split("  #")[0] for line in LINES], "rule tie", "rule later_on: 2")
    assert "no rule “later_on”: upgrade" in str(
        refusal(with_check_values(lines[1:], version=2).encode())
    )


def test_a_server_that_ignored_a_nonce_is_found_out():
    bob = Entrant("Bob", "human", nonce=b"x" * 16)
    text = write_record(replace(GAME, entrants=(GAME.entrants[0], bob)))
    assert "by the secret and the nonces" in str(refusal(text.encode()))


def test_an_ai_seat_may_not_have_a_nonce():
    entrants = (replace(GAME.entrants[0], kind="expert"), GAME.entrants[1])
    text = write_record(replace(GAME, entrants=entrants))
    assert "an AI seat has a nonce" in str(refusal(text.encode()))


@pytest.mark.parametrize("end", ["\n", "\r", "\x0b", "\x0c", "\x1e", "\x85", "\u2028", "\u2029"])
def test_no_name_can_forge_a_line(end):
    text = write_record(recorded(1, SHORT, names=(f"A{end}secret: 00", "secret: 00"), most_moves=0))
    assert [line for line in text.splitlines() if line.startswith("secret")] == [LINES[5]]
    assert read_record(text.encode()).entrants[0].name == "A\ufffdsecret: 00"


@pytest.mark.parametrize(
    "name", ["#1a2b", "a  #1a2b", '"\\', "x): y", "👨\u200d💻", "e\u0301\ufeff"]
)
def test_a_name_stays_as_it_was_typed(name):
    text = write_record(recorded(1, SHORT, names=(name, "Bob"), most_moves=0))
    assert read_record(text.encode()).entrants[0].name == name


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "line 1: this is not a record"),
        (b"\xff\xfe\x00\xd8\x00", "line 1: this is not a record"),
        (b"Ten Steps record, version 3\nanything", "version 3, and this release reads up to"),
    ],
)
def test_other_files_are_told_what_they_are(file, cause):
    assert cause in str(refusal(file))


def test_a_record_may_be_as_large_as_the_limit_and_no_larger():
    file = TEXT.encode().ljust(LARGEST_RECORD)
    assert read_record(file) == GAME
    assert "at most 16,000,000 bytes" in str(refusal(file + b" "))
