"""What the results tell about a game, from its score sheet."""

import json
from collections import Counter

import pytest

from tests.client.evaluating import evaluated


def game(hands, places, decided_by="first-to-finish", left=(), taken=(), no_win=None, **rules):
    """A game from its sheet. Hands are parted by "|", and each has an entry for every seat.

    An entry is the seat's points, then "+" if it climbed, "=" if it laid but did not climb, and
    "!" if it went out. "^" moved on without laying, and "-" sat out. A hand that begins with
    "playoff" is one.
    """
    sheet, scores, done = [], Counter(), Counter(dict(enumerate(rules.get("head_start", []))))
    for number, hand in enumerate(filter(None, hands.split("|")), start=1):
        entries, lines = hand.replace("playoff", "").split(), []
        for seat, entry in enumerate(entries):
            points, climbed = int(entry.strip("+=!^-") or 0), "+" in entry or "^" in entry
            scores[seat] += points
            laid = "+" in entry or "=" in entry
            line = {"phase": done[seat] + 1, "climbed": climbed, "laid": laid}
            lines.append(None if entry == "-" else line | {"points": points, "score": scores[seat]})
            done[seat] += climbed
        out = next((seat for seat, entry in enumerate(entries) if "!" in entry), None)
        sheet.append({"hand": number, "playoff": "playoff" in hand, "out": out, "seats": lines})
    return {
        "sheet": sheet,
        "result": [
            {"place": place, "score": scores[at], "done": done[at], "no_win": place == 1 and no_win}
            for at, place in enumerate(places)
        ],
        "seats": [
            {"left_early": at in left, "took_over": at in taken} for at in range(len(places))
        ],
        "terms": {"rules": rules},
        "decided_by": decided_by,
    }


def told(kind, seat, **facts):
    return {"kind": kind, "seat": seat, **facts}


COMEBACK = "50 0+! | 50 0+! | 0+! 60 | 0+! 60 | 0+! 60"

CASES = {
    "a plain game of one hand has none": (game("0+! 60", [1, 2]), []),
    "nor has a game that everyone left in its first hand": (game("", [None, None], None), []),
    "a comeback comes first, and one player gets two at most": (
        game(COMEBACK, [1, 2]),
        [told("comeback", 0, behind=2, unit="phases", hand=2), told("streak", 0, hands=3)],
    ),
    "a seat that was left has none, and its records pass to nobody": (
        game(COMEBACK, [1, 2], left=[0]),
        [],
    ),
    "nor has a seat that was taken over": (game(COMEBACK, [1, 2], taken=[0]), []),
    "a first place that earns no win is no comeback": (
        game(COMEBACK, [1, 2], no_win="stopped-alone"),
        [told("streak", 0, hands=3), told("outs", 0, times=3)],
    ),
    "nor is staying level on a head start": (
        game("5 0+! | 5 0+! | 0+! 60", [1, 2], "most-phases", head_start=[2, 0]),
        [],
    ),
    "but catching up with one is": (
        game("5+ 0+! | 0+! 60 | 0+! 60", [1, 2], "fewest-points", head_start=[0, 2]),
        [told("comeback", 0, behind=2, unit="phases", hand=1), told("flawless", 0, hands=3)],
    ),
    "moving on without laying makes no run of phases, and a comeback is then in points": (
        game("70^ 0+! | 0+! 40^ | 0+! 40^", [1, 2], "points", advance="always"),
        [told("comeback", 0, behind=70, unit="points", hand=1), told("close", 0, margin=10)],
    ),
    "a game that nobody won has no comeback, and no loser with the fewest points": (
        game(COMEBACK, [None, None], None, left=[1]),
        [told("streak", 0, hands=3), told("outs", 0, times=3)],
    ),
    "where the lowest score wins, a comeback is in points": (
        game("70 0+! | 0+! 80", [1, 2], "lowest-score", winner="lowest-score"),
        [told("comeback", 0, behind=70, unit="points", hand=1), told("close", 0, margin=10)],
    ),
    "a margin counts if points decided": (
        game("0+! 5+", [1, 2], "points"),
        [told("close", 0, margin=5)],
    ),
    "but not if phases did": (game("0+! 5", [1, 2]), []),
    "a record that is shared is nobody's": (
        game("0+! 5+ 95 | 5+ 0+! 95 | 0+! 5+ 10 | 5+ 0+! 10", [1, 1, 3], None),
        [],
    ),
    "a playoff is no ambush, and no missed phase": (
        game("0+! 5+ 9 | 5+ 0+! 9 | 0+! 5+ 9 | playoff 0=! 0 0", [1, 2, 3], "playoff"),
        [told("outs", 0, times=3)],
    ),
    "sitting out after finishing spoils no run, and wins no prize for few points": (
        game("20+ 0+! 9 | 20+ 9 0+! | 0+! 9= 9 | - 0+! 9 | - 0+! 9", [1, 2, 3]),
        [told("flawless", 0, hands=3), told("outs", 1, times=3)],
    ),
    "a loser may have the fewest points": (
        game("30+ 0+! | 0+! 10 | 30 0+! | 0+! 10", [1, 2]),
        [told("thrifty", 1, points=20)],
    ),
    "going out before two rivals have laid is an ambush": (
        game("50 0+! 95", [2, 1, 3]),
        [told("ambush", 1, hand=1), told("heavy", 2, points=95, hand=1)],
    ),
    "a hand that was called off is not": (game("50 60 70 | 0+! 5= 70", [1, 2, 3]), []),
    "a phase that was laid and had to be played again counts as a try": (
        game("10 20 | 10= 20 | 10= 20 | 0+! 20", [1, 2]),
        [told("persistent", 0, phase=1, tries=4)],
    ),
    "there are three at most, about different players": (
        game("0+! 95 50 50 | 0+! 5 5+ 50 | 0+! 5 5 50 | 0+! 5 5 5+", [1, 4, 2, 3]),
        [
            told("flawless", 0, hands=4),
            told("persistent", 3, phase=1, tries=4),
            told("heavy", 1, points=95, hand=1),
        ],
    ),
}


@pytest.fixture(scope="module")
def found():
    """Every case in one run of Node."""
    games = json.dumps([each for each, _ in CASES.values()], separators=(",", ":"))
    [lists] = evaluated("screens/table/results/highlights.ts", f"{games}.map(highlightsOf)")
    return dict(zip(CASES, lists, strict=True))


@pytest.mark.parametrize("case", CASES)
def test_highlights(found, case):
    assert found[case] == CASES[case][1]
