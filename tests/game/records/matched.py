"""Matched games, and false records of them. Both readers are tried on these cases."""

from pathlib import Path

from tests.game.records.version_2 import forged
from tests.game.records.whole_games import normal, recorded

FIXTURE = (Path(__file__).parents[2] / "fixtures/record-2-matched.txt").read_text(encoding="utf-8")


def digger(state):
    """Draws from the deck and throws that card, so that the deck runs out."""
    if state.step == "draw":
        return "draw deck"
    card = state.seat_to_move.cards[-1].name
    return f"discard S {1 - state.turn}" if card == "S" else f"discard {card}"


def with_a_reshuffle(seed):
    def player(state):
        return digger(state) if state.hand == 1 else normal(state)

    return recorded(seed, {"phases": ["set 3"]}, ("Ann", "Comet"), player, dealing="matched")


def impossible():
    """A file, the line at which it is refused, the cause, and the browser's if that differs."""
    line, rest = r"\g<0>", r"(?:.|\n)*?"
    yield *forged(FIXTURE, "^dealing.*", f"{line}!", 1), "version 1 cannot have a matched deal"
    for old, new, *causes in [
        ("^dealing.*", "dealing: standard!", "expected “dealing: matched”"),
        ("^seat 0.*", f"{line}\nnonce 0: {'0' * 32}!", "a matched deal has no"),
        ("^seat 1.*", f"{line}\nseat 2 (easy): Cy!", "a matched deal has only 2 seats"),
        (r"^\d: deal$", f"join 2 (human): Cy!\n{line}", "a matched deal has only 2 seats"),
        ("^turned up.*", "turned up: W!", "by the secret, this line", "by the shuffle, this line"),
        # Dealt as any other game, seat 1 never had the cards that it drew from the bottom.
        (
            rf"^dealing.*\n({rest}^1: discard G12.*)",
            r"\1!",
            "the rules refuse",
            "this player had no",
        ),
    ]:
        yield *forged(FIXTURE, old, new), *causes
