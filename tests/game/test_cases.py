"""The worked cases: a position, some moves, and what must then be true."""

import json
from pathlib import Path

import pytest

from tensteps import Game
from tests.game.notation import refusal

CASES = [
    case
    for name in ("rules", "house-rules")
    for case in json.loads((Path(__file__).parent / f"cases/{name}.json").read_text())
]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_worked_case(case):
    game = Game.from_position(case["position"])
    for move in case["moves"]:
        if isinstance(move, str):
            game.play(move)
        else:
            assert refusal(game, move["move"]) == move["refused"]
    for path, expected in case["expect"].items():
        found, keys = game.position(), path.split(".")
        for key in keys:
            found = found[int(key) if key.isdigit() else key]
        if keys[2:] == ["cards"]:
            found, expected = sorted(found), sorted(expected)
        assert found == expected, path
