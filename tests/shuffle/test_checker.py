"""The checker that browsers get shares no code with the engine, and must agree with it."""

import json
import random
import re
import subprocess
import sys
from base64 import b64encode
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from tensteps.game.errors import InvalidRules
from tensteps.game.records.lines import LARGEST_RECORD, with_check_values
from tensteps.game.records.reading import read_record
from tensteps.game.records.writing import write_record
from tensteps.game.rules import PLAYERS, PRESETS
from tensteps.game.shuffle import commitment_to
from tensteps.game.turn.legal import legal_moves
from tests.docs.test_matched_deal_page import VECTORS
from tests.game import mailed
from tests.game.mailed import FINISHED, resealed
from tests.game.records import matched, version_2
from tests.game.records.whole_games import normal, recorded

pytestmark = pytest.mark.slow

NODE = Path(sys.executable).with_name("node")
RUNNER = Path(__file__).with_name("run_checker.mjs")
RULES = [*({"preset": name} for name in PRESETS), {"places": 3}, {"places": 3, "order": "free"}]


def checked(files):
    files = [file.encode() if isinstance(file, str) else file for file in files]
    asked = json.dumps([b64encode(file).decode() for file in files]).encode()
    run = subprocess.run([NODE, RUNNER], input=asked, stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def played(number):
    """Nobody lays in the first or the second hand, so that the deck runs out."""
    rng, seats = random.Random(number), PLAYERS[number % len(PLAYERS)]

    def player(state):
        if state.hand != 1 + number % 2 or state.step == "choose":
            return normal(state)
        moves = legal_moves(state)
        if state.step == "draw":
            return "draw deck" if rng.random() < 0.95 else rng.choice(moves)
        return rng.choice([move for move in moves if move.startswith("discard")])

    rules = RULES[number % len(RULES)] | {"phases": ["set 3", "run 7"]}
    return recorded(number, rules, "ABCDEFGH"[:seats], player)


def reshuffles(game):
    steps = (step for hand in game.hands for step in pairwise(hand.states()))
    return sum(len(after.deck) > len(before.deck) for before, after in steps)


def test_it_deals_draws_and_reshuffles_as_the_engine_does():
    playing_on = recorded(3, {"places": 3, "phases": ["set 3", "run 9"]}, "ABCDE")
    games = [read_record(FINISHED.encode()), playing_on, *map(played, range(10))]
    for game, report in zip(games, checked(map(write_record, games)), strict=True):
        assert report["passed"], report["words"]
        assert report["reshuffles"] == reshuffles(game)
    assert {len(game.entrants) for game in games if reshuffles(game)} == set(PLAYERS)
    deals = [hand.dealt for game in games for hand in game.hands]
    assert {deal.playoff for deal in deals if len(deal.playing) < len(deal.seats)} == {True, False}


def test_everyone_may_leave_after_any_move():
    games = (recorded(1, {"phases": ["set 2", "set 3"]}, most_moves=moves) for moves in range(60))
    assert all(report["passed"] for report in checked(map(write_record, games)))


@pytest.mark.parametrize("nonce", [None, "ab" * 16])
def test_it_checks_the_record_of_a_real_table(server, ann, nonce):
    code = server.waiting_room([ann, "easy"])
    if nonce:
        ann.do(code, "nonce", commitment=ann.table(code)["commitment"], nonce=nonce)
    ann.do(code, "start")
    ann.do(code, "leave")
    [report] = checked([ann.call("GET", f"/api/tables/{code}/record").content])
    assert report["passed"]
    assert ("Nobody added a random number" in report["words"]) == (nonce is None)


def test_new_check_values_do_not_hide_any_altered_card_nonce_secret_dealer_or_score():
    """Every card that the record names is changed in turn, so none may go unchecked."""
    card = r"\b(?:[RBGY]\d+|W|S)\b"
    digit = (
        r"(?<=nonce \d: ).|(?<=^secret: ).|(?<=dealer )\d|(?<=points )\d|(?<=total )\d|(?<=out: )\d"
    )
    forgeries = []
    for found in re.finditer(f"{card}|{digit}", FINISHED, re.MULTILINE):
        old = found[0]
        new = "G7" if old[0] in "RBYWS" else "R2" if old[0] == "G" else "12"[old == "1"]
        forgeries.append(resealed(FINISHED[: found.start()] + new + FINISHED[found.end() :]))
    secret = bytes(32)
    both = f"commitment: {commitment_to(secret)}\nsecret: {secret.hex()}"
    forgeries.append(resealed(re.sub("commitment: .*\nsecret: .*", both, FINISHED)))
    for gone in ("nonce 2: .*\n", "cards 2: .*\n", "5: draw deck.*\n", "5: discard.*\n"):
        forgeries.append(resealed(re.sub(gone, "", FINISHED, count=1)))
    forgeries.append(resealed(FINISHED.replace("seat 2 (human)", "seat 2 (easy)")))
    honest, *reports = checked([resealed(FINISHED), *forgeries])
    assert honest["passed"] and len(forgeries) > 300
    passed = [text for text, report in zip(forgeries, reports, strict=True) if report["passed"]]
    assert list(map(first_change, passed)) == []


def first_change(forgery):
    lines = zip(forgery.splitlines(), FINISHED.splitlines(), strict=False)
    return next((new, old) for new, old in lines if new != old)


@cache
def names_in(text):
    """Of each seat's first holder, and of the latecomers."""
    record = read_record(text.encode())
    first = [*record.entrants, *(each for hand in record.hands for each in hand.joined)]
    return [each.name for each in first], [each.name for each in record.latecomers]


def test_it_reads_a_record_that_came_through_mail():
    cases = list(mailed.readable())
    reports = checked(file for _, _, file in cases)
    assert [
        (title, report["words"])
        for (title, text, _), report in zip(cases, reports, strict=True)
        if not report["passed"] or (report["names"], report["latecomers"]) != names_in(text)
    ] == []


def test_it_passes_all_that_version_2_adds_and_says_who_added_no_nonce():
    texts = [version_2.FIXTURE, *map(write_record, version_2.games().values())]
    for text, report in zip(texts, checked(texts), strict=True):
        assert report["passed"], report["words"]
        assert (report["names"], report["latecomers"]) == names_in(text)
        assert ("came late, and added no" in report["words"]) == bool(report["latecomers"])


def test_it_meets_the_vectors_of_the_matched_deal():
    command = [NODE, RUNNER.with_name("run_vectors.mjs")]
    answer = subprocess.check_output(command, input=json.dumps(VECTORS).encode())
    assert json.loads(answer) == VECTORS


def test_it_follows_a_matched_deal_from_both_ends_and_says_who_chose_the_secret():
    games = [read_record(matched.FIXTURE.encode()), *map(matched.with_a_reshuffle, range(3))]
    for game, report in zip(games, checked(map(write_record, games)), strict=True):
        assert report["passed"], report["words"]
        assert report["reshuffles"] == reshuffles(game)
        assert "opposite ends" in report["words"] and "server alone chose it" in report["words"]
        assert "before the game" not in report["words"]


def test_it_passes_honest_games_under_any_mix_of_the_rules_that_it_repeats():
    rng, games = random.Random(1), []
    options = {"order": "free", "finish": "go-out", "places": 3, "tie": "playoff", "swap": True}
    options |= {"hands": 2, "advance": "always", "head_start": [1], "winner": "lowest-score"}
    while len(games) < 40:
        rules = {"phases": ["parity 3 + parity 3"] * 2} | dict(rng.sample([*options.items()], 3))
        with suppress(InvalidRules):
            names = "ABCDEFGH"[: rng.choice(PLAYERS)]
            games.append(recorded(len(games), rules, names, version_2.swapper))
    reports = checked(map(write_record, games))
    assert [report["words"] for report in reports if not report["passed"]] == []


def test_it_refuses_what_cannot_have_happened_where_the_command_does():
    cases = [*version_2.impossible(), *matched.impossible()]
    for (_, line, *causes), report in zip(cases, checked(case[0] for case in cases), strict=True):
        assert f"Line {line}: " in report["words"] and causes[-1] in report["words"]


def test_a_refusal_gives_the_line_and_the_cause_that_the_command_gives():
    cases = [*mailed.damaged(), *mailed.altered()]
    reports = checked(file for _, file, _, _ in cases)
    for (title, _, line, cause), report in zip(cases, reports, strict=True):
        said = report["words"]
        assert not report["passed"] and f"Line {line}: " in said and cause in said, title
        assert ("altered" in said) == (cause == "altered"), title


def test_it_checks_a_record_of_version_2_whose_rule_is_new_to_it():
    lines = re.sub(r"(?m)  +#[0-9a-f]{4}$", "", FINISHED).splitlines()[1:]
    lines.insert(lines.index("rule order: free"), "rule later_on: true")
    [report] = checked([with_check_values(lines, version=2)])
    assert report["passed"]


def test_a_record_may_be_as_large_as_the_limit_and_no_larger():
    file = FINISHED.encode().ljust(LARGEST_RECORD)
    largest, larger = checked([file, file + b" "])
    assert largest["passed"] and "at most 16,000,000 bytes" in larger["words"]
