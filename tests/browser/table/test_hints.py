"""What is hinted is what gets played."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tensteps.game.rules import PRESETS
from tests.browser.positions import RIVAL, TO_LAY, position, seat
from tests.browser.screens import DESKTOP, PHONE

# Late in a hand, when the expert lays at once. It puts the wilds low, where the server would not,
# and skips the second rival. Phase 3 is the same in every preset.
LATE = position(
    seat("R6 G6 B6 W W W S R6 R5 R11", phase=3),
    RIVAL,
    seat("Y2 B1 R1", "run: Y4 G5 B6 G7 Y8 G9 Y10", phase=4),
    deck="R10 G1 G2 W G12 Y12",
    discards="S",
    turns=60,
)
KEYS = {"draw deck": "d", "draw discard": "t", "lay": "l", "hit": "a", "discard": "x"}


def by_keys(table, move):
    table.page.keyboard.press(next(key for words, key in KEYS.items() if move.startswith(words)))
    if asks(move):
        expect(table.question).to_be_visible()
        table.page.keyboard.press("Enter")


def by_taps(table, move):
    table.press(table.page.locator("[data-hinted=true]"))
    if asks(move):
        table.press(table.question.locator("[data-hinted=true], .main"))


def by_enter(table, move):
    for _ in range(1 + asks(move)):
        table.page.keyboard.press("Enter")


def asks(move):
    return bool(re.match(r"lay|discard S \d", move))


def follow_hints(table, player, play, turns, kind):
    """The moves that were hinted, each of which was then found to be the move played."""
    if kind == "expert":
        table.open_menu("Expert", "Close")
    hinted = []
    while sum(move.startswith("discard") for move in hinted) < turns:
        with table.page.expect_response("**/hint") as answer:
            table.press("Hint")
        hint = answer.value.json()
        expect(table.prompt).to_contain_text(hint["reason"])
        play(table, hint["move"])
        hinted.append(hint["move"])
        log = player.wait_for(table.code, lambda now: now["seq"] > hint["seq"])["view"]["log"]  # noqa: B023
        assert [entry["move"] for entry in log if entry["seat"] == 0] == hinted
    return hinted


WAYS = [(by_keys, DESKTOP, "expert"), (by_taps, PHONE, "simple")]


@pytest.mark.parametrize(("preset", "way"), list(zip(PRESETS, cycle(WAYS))), ids=list(PRESETS))
def test_the_hinted_move_is_the_move_played(server, ann, sit, preset, way):
    play, screen, kind = way
    turns = 2 if preset == "family" else 1  # There, adding waits for the second.
    code = server.table_at({**LATE, "rules": {"preset": preset}}, [ann, "normal", "normal"])
    hinted = follow_hints(sit(code, ann, screen=screen), ann, play, turns, kind)
    assert {move.split()[0] for move in hinted} == {"draw", "lay", "hit", "discard"}


def test_a_first_hint_is_a_simple_one_and_the_experts_is_a_setting_that_is_kept(server, ann, sit):
    table = sit(server.table_at(TO_LAY, [ann, "normal"]), ann)
    table.press("Hint")
    expect(table.prompt).to_contain_text("Lay your phase. You have all its cards.")
    table.open_menu("Expert", "Close")
    table.page.reload()
    table.press("Hint")
    expect(table.prompt).to_contain_text("Lay later")


def test_enter_alone_plays_a_hint(server, ann, sit):
    start = position(
        seat("R3 B4 G5 Y6 R7 B8 G9 Y10 R12 B12"),
        RIVAL,
        discards="B11",
        rules={"order": "free"},
        step="choose",
        turns=60,
    )
    table = sit(server.table_at(start, [ann, "normal"]), ann, screen=DESKTOP)
    assert follow_hints(table, ann, by_enter, turns=1, kind="expert")[:2] == [
        "choose 6",
        "draw discard",
    ]


@pytest.mark.parametrize("hinted", [False, True])
def test_a_skip_that_calls_the_hand_off_takes_nobodys_turn(server, ann, bob, cat, sit, hinted):
    mine = seat("S S", "set: R5 B5 Y5", "set: R9 B9 R9")
    start = position(mine, RIVAL, LATE["seats"][2], step="play", turns=149)
    table = sit(server.table_at(start, [ann, bob, cat], hints=True), ann, screen=DESKTOP)
    if hinted:
        table.press("Hint")
        expect(table.prompt).to_contain_text("Throw the Skip. The hand is called off after this")
    else:
        table.press(table.card("Skip"))
        expect(table.prompt).to_contain_text("to throw the Skip and end the hand.")
    table.press("Discard")
    expect(table.heading).to_have_text("Nobody went out")
    said = table.page.get_by_role("log", name="Announcements")
    expect(said).to_have_text("You played a Skip.")
