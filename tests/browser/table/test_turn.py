"""Laying, adding, Skips, the few questions, and refusals."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.positions import (
    RIVAL,
    TO_CHOOSE,
    TO_DISCARD,
    TO_DRAW,
    TO_GO_OUT,
    TO_HIT,
    TO_LAY,
    TO_LAY_WILDS,
    TO_SKIP,
    position,
    seat,
)
from tests.browser.screens import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    axe_faults,
    layout_faults,
    resize,
    small_targets,
)
from tests.browser.table_page import centre
from tests.serving import until


def test_one_line_always_says_what_to_do_and_the_goal_is_drawn_as_cards(against_bob):
    start = position(seat("R5 B5 G5 R8 B8 Y2 Y5"), RIVAL, discards="G8")
    table = against_bob(start, {"hints": False})
    goal = table.page.get_by_role("button", name="Your goal is phase 1: 2 sets of 3")
    expect(goal.locator(".pattern i")).to_have_count(6)
    expect(table.prompt).to_have_text("Your turn. Draw from the deck, or take the green 8.")
    table.press("Take the green 8")
    expect(table.prompt).to_contain_text("You have your phase!")
    table.press(*map(table.card, ["red 5", "blue 5", "green 5", "red 8", "blue 8", "green 8"]))
    table.lay()
    expect(table.prompt).to_contain_text("You can add a card to a group.")
    table.press(table.card("yellow 5"))
    expect(table.prompt).to_contain_text("Pick a lit group")
    table.press(table.card("yellow 2"))
    expect(table.prompt).to_contain_text("Press Discard")


def test_the_phase_is_laid_in_two_taps_with_its_cards_shown_first(against_bob, ann):
    table = against_bob(TO_LAY)
    table.press("Lay phase")
    expect(table.question.locator(".card")).to_have_count(7)
    expect(table.hand.locator("[data-left-out=true]")).to_have_count(4)
    assert ann.table(table.code)["seq"] == 0
    table.press("Lay these cards")
    expect(table.seat(0)).to_contain_text("5 ×4")
    expect(table.cards).to_have_count(4)
    ann.wait_for(table.code, lambda now: now["view"]["seats"][0]["groups"])


def test_cards_selected_in_any_order_are_split_into_groups(against_bob, ann):
    table = against_bob(TO_LAY)
    table.press(*map(table.card, ["red 8", "red 5", "blue 8", "yellow 5", "green 8"]))
    table.press("Lay 5 cards")
    expect(table.prompt.get_by_role("alert")).to_be_visible()
    table.press(table.card("blue 5"))
    table.lay()
    laid = ann.wait_for(table.code, lambda now: now["seq"])["view"]["seats"][0]["groups"]
    assert sorted(sorted(group["cards"]) for group in laid) == [
        ["B5", "R5", "Y5"],
        ["B8", "G8", "R8"],
    ]


def test_the_ends_of_a_runs_wilds_are_chosen_in_the_offered_lay_and_in_ones_own(against_bob, ann):
    table = against_bob(TO_LAY_WILDS)
    wilds = table.question.locator("[data-suit=W]")
    table.press("Lay phase", "8 to 11")
    expect(wilds).to_have_text(["8", "11"])
    for screen in (DESKTOP, PHONE):
        resize(table.page, screen)
        assert layout_faults(table.page) + small_targets(table.page) + axe_faults(table.page) == []

    table.press(*map(table.card, ["blue 6", "green 6", "red 6", "red 9", "red 10"]))
    table.press(*table.hand.get_by_role("button", name="wild").all(), "Lay 7 cards")
    expect(wilds).to_have_text(["11", "12"])
    for key in ["Shift+Tab"] * 3 + ["Space"]:
        table.page.keyboard.press(key)
    expect(wilds).to_have_text(["7", "8"])
    table.press("Lay these cards")
    laid = ann.wait_for(table.code, lambda now: now["seq"])["view"]["seats"][0]["groups"]
    assert laid[1]["cards"] == ["W", "W", "R9", "R10"]


def test_a_selected_card_lights_the_groups_that_take_it(against_bob, screen):
    table = against_bob(TO_HIT, screen=screen)
    lit = table.page.get_by_role("button", name="Add to")
    table.press(table.card("blue 9"))
    expect(lit).to_have_accessible_name(re.compile("your 9 ×3"))
    table.press(lit)
    expect(table.group("0.1")).to_contain_text("9 ×4")

    table.press(table.card("wild"))
    expect(lit).to_have_count(4)
    table.press(table.group("1.1"))
    ways = ["Low end as the 2", "High end as the 7", "Cancel"]
    expect(table.question.get_by_role("button")).to_contain_text(ways)
    table.press("Low end as the 2")
    expect(table.group("1.1")).to_contain_text("2 to 6")


def test_a_skip_asks_for_its_target_and_shows_how_each_stands(server, ann, bob, cat, sit):
    table = sit(server.table_at(TO_SKIP, [ann, bob, cat]), ann)
    table.discard("Skip")
    expect(table.button("Bob Phase 1, 10 cards")).to_be_visible()
    table.press("Cat Phase 4, 3 cards")
    expect(table.seat(2).get_by_role("img", name="Misses the next turn")).to_be_visible()


def test_a_last_card_that_is_a_skip_needs_no_target(server, ann, bob, cat, sit):
    last = {**TO_GO_OUT["seats"][0], "cards": ["S"]}
    start = {**TO_SKIP, "seats": [last, *TO_SKIP["seats"][1:]]}
    table = sit(server.table_at(start, [ann, bob, cat]), ann)
    expect(table.prompt).to_contain_text("It is your last, so you go out.")
    table.press(table.card("Skip"))
    expect(table.prompt).to_have_text("Press Discard to throw the Skip and go out.")
    table.press("Discard")
    expect(table.heading).to_have_text("You went out")


@pytest.mark.parametrize(
    ("start", "card", "doubt"),
    [
        (TO_DISCARD, "wild", "A wild stands for any card"),
        (TO_HIT, "blue 9", "It fits a group"),
        (TO_HIT, "wild", "It fits a group"),
        (TO_LAY, "yellow 2", "Your phase is in your hand"),
    ],
    ids=["a wild", "a card that fits", "a wild that fits", "the phase in hand"],
)
def test_a_doubtful_throw_asks_once(against_bob, start, card, doubt):
    table = against_bob(start)
    table.discard(card)
    expect(table.question).to_contain_text(doubt)
    table.press("Cancel")
    expect(table.card(card)).to_be_visible()
    table.press("Discard", "Throw it")
    expect(table.prompt).to_contain_text("Bob’s turn")


def test_a_free_phase_is_chosen_from_those_not_yet_done(against_bob):
    table = against_bob(TO_CHOOSE)
    expect(table.question.get_by_role("button")).to_have_count(9)
    expect(table.question).not_to_contain_text("Phase 2 ")
    table.press("Phase 4 1 run of 7")
    expect(table.deck).to_be_enabled()
    expect(table.seat(0)).to_contain_text("run of 7")


def test_a_double_tap_plays_once(against_bob, ann, screen):
    table = against_bob(TO_DRAW, screen=screen)
    tap = table.page.touchscreen.tap if screen.touch else table.page.mouse.click

    def double_tap(target):
        spot = centre(target)
        tap(**spot)
        tap(**spot)

    double_tap(table.pile)
    expect(table.cards).to_have_count(11)
    table.press(table.card("red 1"))
    double_tap(table.button("Discard"))
    expect(table.prompt).to_contain_text("Bob’s turn")
    expect(table.page.get_by_role("alert")).to_have_count(0)
    assert ann.table(table.code)["seq"] == 2


def test_the_second_half_of_a_double_click_does_not_answer_a_question(against_bob):
    table = against_bob(TO_HIT, screen=DESKTOP)
    table.press(table.card("wild"), table.group("1.1"))
    table.button("Low end as the 2").dispatch_event("click", {"detail": 2})
    table.press("High end as the 7")
    expect(table.group("1.1")).to_contain_text("3 to 7")


def test_discarding_again_answers_the_question_unless_it_is_a_double_tap(against_bob):
    table = against_bob(TO_HIT)
    table.page.clock.set_fixed_time(1000)
    table.press(table.card("wild"), "Discard", "Discard")
    expect(table.button("Throw it")).to_be_visible()
    table.page.clock.set_fixed_time(1001)
    table.press("Discard")
    expect(table.card("wild")).to_have_count(0)


def test_a_refusal_is_explained_beside_the_hand(against_bob):
    table = against_bob(TO_HIT, screen=SMALL_PHONE)
    table.drag(table.card("blue 9"), table.group("1.1"))
    refusal = table.page.get_by_role("alert")
    expect(refusal).to_contain_text("a 2 or a 7")
    expect(refusal).to_be_in_viewport(ratio=1)
    assert 0 < table.hand.bounding_box()["y"] - centre(refusal)["y"] < 120
    assert layout_faults(table.page) == []
    expect(table.card("blue 9")).to_be_visible()


def test_a_refusal_gives_way_when_the_turn_comes(against_bob, bob):
    table = against_bob({**TO_DRAW, "turn": 1})
    table.drag(table.card("red 1"), table.pile)
    expect(table.prompt.get_by_role("alert")).to_have_text("Wait for your turn.")
    bob.play(table.code, "draw deck", "discard Y1")
    expect(table.prompt.get_by_role("status")).to_contain_text("Your turn.")


def test_a_move_shows_at_once_and_rolls_back_if_refused(against_bob):
    table = against_bob(TO_DISCARD, screen=DESKTOP)
    held_up = []

    def slow_line(socket):
        socket.connect_to_server()
        socket.on_message(lambda move: held_up.append(socket))

    table.page.route_web_socket("**/live", slow_line)
    table.page.reload()
    table.discard("red 1")
    expect(table.pile).to_have_accessible_name(re.compile("red 1$"))
    expect(table.cards).to_have_count(10)

    socket = until(lambda: table.page.title() and held_up)[0]
    socket.send(json.dumps({"type": "error", "error": "store", "message": "The disk is full."}))
    expect(table.prompt).to_contain_text("The disk is full.")
    expect(table.pile).to_have_accessible_name(re.compile("yellow 12$"))
    expect(table.cards.first).to_have_accessible_name("red 1")
