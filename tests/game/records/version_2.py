"""Games that need version 2, and false records of them. Both readers are tried on these cases."""

import re
from functools import cache
from pathlib import Path

from tensteps.game.records.lines import with_check_values
from tensteps.game.records.writing import write_record
from tensteps.game.turn.legal import legal_moves
from tests.game.records.whole_games import AFTER, normal, recorded

FIXTURE = (Path(__file__).parents[2] / "fixtures/record-2.txt").read_text(encoding="utf-8")
EASY = {"phases": ["parity 3 + parity 3"] * 5}  # Nearly any card fits, so hands are short.
TIED = EASY | {"hands": 2, "tie": "playoff"}
PLAYING_ON = {"phases": ["parity 3 + parity 3"] * 3, "places": 3, "head_start": [2, 0, 0, 0, 0]}


def swapper(state):
    swaps = (move for move in legal_moves(state) if move.startswith("swap"))
    return (state.rules.swap and next(swaps, None)) or normal(state)


def idler(state):
    """Seat 0 never lays."""
    return normal(state) if state.turn else legal_moves(state)[-1]


def with_a_playoff():
    games = (recorded(seed, TIED, "ABC") for seed in range(99))
    return next(game for game in games if game.hands[-1].dealt.playoff)


def with_a_takeover_in_a_playoff():
    seed = next(seed for seed in range(99) if len(recorded(seed, TIED, "AB").hands) == 3)
    return recorded(seed, TIED, "AB", script={(3, 1): ["takeover 1 C"]})


@cache
def games():
    """By what is new in each."""

    def scripted(script, rules=EASY, names="ABC", seed=1, **more):
        return recorded(seed, rules, names, script=script, **more)

    return {
        "seven seats": recorded(1, {"phases": ["set 2"]}, "ABCDEFG"),
        "swaps": recorded(1, {"phases": ["run 6", "set 4"], "swap": True}, "ABCD", swapper),
        "a limit of hands": recorded(1, EASY | {"hands": 2}),
        "a playoff": with_a_playoff(),
        "a takeover in a playoff": with_a_takeover_in_a_playoff(),
        "moving on": recorded(1, {"phases": ["run 7", "set 2"], "advance": "always"}, "AB", idler),
        "a head start": recorded(1, EASY | {"head_start": [4, 0, 3], "order": "free"}, "ABCD"),
        "a stop at the deal": scripted({(1, 0): ["stop"]}),
        "a stop in mid-turn": scripted({(2, 1): ["stop"]}),
        "a stop between hands": scripted({(1, AFTER): ["stop"]}),
        "a stop, then everyone left": scripted({(1, 1): ["stop"]}, most_moves=2),
        "takeovers": scripted(
            {(1, 1): ["takeover 1 D"], (1, AFTER): ["takeover 0 E", "takeover 1 F", "stop"]},
            names=["A", "Comet"],
        ),
        "a new seat that is taken over": scripted(
            {(1, AFTER): ["join D"], (2, 0): ["takeover 3 E"], (2, AFTER): ["stop"]}
        ),
        "joins after every dealer": scripted(
            {(hand, AFTER): [f"join J{hand}"] for hand in (1, 2, 3)}, names="AB"
        ),
        "two joins once a seat has its place": scripted(
            {(2, AFTER): ["join F", "join G"]}, PLAYING_ON, "ABCDE"
        ),
    }


def forged(text, old, new, version=2):
    """A file with new check values, and the number of the line of `new` that ends in `!`."""
    plain = re.sub(r"(?m)  +#[0-9a-f]{4}$", "", text)
    changed, count = re.subn(f"(?m){old}", new, plain, count=1)
    assert count, old
    lines = changed.splitlines()
    [at] = (at for at, line in enumerate(lines) if line.endswith("!"))
    return with_check_values([each.rstrip("!") for each in lines[1:]], version).encode(), at + 1


def impossible():
    """A file, the line at which it is refused, the cause, and the browser's if that differs."""
    texts = {title: write_record(game) for title, game in games().items()}
    line, dealt, deal = r"\g<0>", "^turned up.*", r"^\d: deal$"
    for title, old, cause in [
        ("seven seats", "^seat 6.*", "more than 6 seats"),
        ("swaps", "^rule swap.*", "this rule"),
        ("a limit of hands", "^rule hands.*", "this rule"),
        ("moving on", "^rule advance.*", "this rule"),
        ("a head start", "^rule head_start.*", "this rule"),
        ("a stop in mid-turn", "^stop", "a stop"),
        ("a stop between hands", "^stop", "a stop"),
        ("takeovers", "^takeover.*", "a latecomer"),
        ("joins after every dealer", "^join.*", "a latecomer"),
    ]:
        yield *forged(texts[title], old, f"{line}!", 1), f"version 1 cannot have {cause}"
    rest = r"(?:.|\n)*?"
    ninth = "seat 7 (easy): H\nseat 8 (easy): I!"
    for title, old, new, *causes in [
        ("seven seats", "^seat 6.*\n.*", f"{line}\n{ninth}", "at most 8 seats"),
        (None, "^join 7.*", f"{line}\njoin 8 (human): I!", "at most 8 seats"),
        (None, "^join 7.*", "join 6 (human): I!", "should be seat 7"),
        (None, "^join 7.*", "join 7 (easy): I!", "the person who came late"),
        (None, "^join 7.*", f"{line}\nnonce 7: {'0' * 32}!", "a latecomer adds no"),
        (None, "^join 7.*", f"{line}\nstop!", "expected a move", "expected the next deal"),
        (None, dealt, f"{line}\njoin 7 (human): I!", "only between hands"),
        (None, dealt, f"{line}\ntakeover 0 (human): I!", "a person still has seat 0"),
        (None, dealt, f"{line}\ntakeover 7 (human): I!", "seat 7 is not in play"),
        (None, "^takeover 1.*", f"{line}\ntakeover 1 (human): I!", "a person still has seat 1"),
        (None, "^stop", "stop\nstop!", "stopped already"),
        (None, "^stop", "stop now!", "expected “stop”"),
        (None, "^result", "takeover 1 (human): I!\nresult", "seat 1 is not in play"),
        (None, "^result", "0: deal!\nresult", "“result: finished”", "expected the result"),
        (None, r"^(\d): draw.*", r"\1: stop!", "“stop” is not a seat’s move"),
        (None, r"^(\d): draw.*", r"\1: join!", "“join” is not a seat’s move"),
        (None, "^rule head_start.*", "rule head_start: [0, 0, 0, 0, 0, 0, 0, 1]!", "no seat 7"),
        (None, "^rule head_start.*", "rule head_start: 1!", "a head start for each seat"),
        ("moving on", r"^(\d): deal", r"\1: stop!", "not a seat’s move", "expected the next deal"),
        ("moving on", r"^(\d): deal", r"\1: join!", "not a seat’s move", "expected the next deal"),
        ("a playoff", rf"{deal}(?=\n.*playoff)", f"join 3 (human): I!\n{line}", "playoff"),
        ("a playoff", rf"\(playoff\){rest}up.*", f"{line}\nstop!", "playoff"),
        (
            "a limit of hands",
            rf"hands: 2({rest})({deal})",
            r"hands: 1\1\2!",
            "by the moves",
            "expected the result",
        ),
        (None, rf"^stop\n({rest})(^result.*)", r"\1\2!", "unfinished", "nothing has ended"),
        (None, r"^out: 4", "stop!\nout: 4", "should be “out: 4”"),
        (None, rf"^rule head_start.*({rest}^score 3.*)", r"\1!", "phase 1 not laid"),
        (None, r"^(final 7.*phases) 0(.*)", r"\1 1\2!", "phases 0"),
        ("moving on", rf"^rule advance.*({rest}^score 0.*)", r"\1!", "phase 1 not laid"),
        (
            "a limit of hands",
            rf"^rule hands.*({rest}^result.*)",
            r"\1!",
            "unfinished",
            "nothing has",
        ),
        ("a limit of hands", "^result", "stop!\nresult", "the rules refuse", "nothing to stop"),
        ("swaps", rf"^rule swap.*({rest}: swap.*)", r"\1!", "the rules refuse", "no swaps"),
        ("swaps", r"(: swap \w+) .*", r"\1 7.0!", "the rules refuse", "no wild there"),
    ]:
        yield *forged(texts[title] if title else FIXTURE, old, new), *causes
