"""A turn takes few taps, and the table helps whoever wants it to."""

from playwright.sync_api import expect

from tests.browser.positions import RIVAL, TO_DRAW, TO_HIT, position, seat
from tests.browser.screens import TALL_PHONE, layout_faults


def played(player, table, count):
    log = player.wait_for(table.code, lambda now: len(now["view"]["log"]) >= count)["view"]["log"]
    return [entry["move"] for entry in log]


def test_a_useless_card_is_drawn_and_thrown_in_two_taps(against_bob, ann):
    table = against_bob({**TO_DRAW, "deck": ["Y12"], "discards": ["G1"]}, {"hints": False})
    table.draw()
    expect(table.button("Discard")).to_have_accessible_description("yellow 12")
    table.press("Discard")
    assert played(ann, table, 2) == ["draw deck", "discard Y12"]


def test_a_double_tap_on_the_discards_takes_the_card_and_throws_none(against_bob, ann):
    table = against_bob(TO_DRAW, {"hints": True})
    table.press(table.pile)
    expect(table.button("Discard")).to_be_enabled()
    table.pile.click(force=True)
    table.press(table.card("red 1"), table.pile)
    assert played(ann, table, 2) == ["draw discard", "discard R1"]


def test_all_that_fit_are_shown_and_then_added_in_one_tap(against_bob, ann):
    mine = seat("R8 W B9 Y1 G12", "set: R5 B5 G5", "set: R9 G9 Y9")
    table = against_bob({**TO_HIT, "seats": [mine, seat("Y2", "run: B3 W Y5 G6", phase=2)]})
    fitting = table.hand.locator("[data-fits=true]")
    expect(fitting).to_have_text(["8", "9", "W"])
    expect(table.group("1.0").locator(".group-adding")).to_have_attribute("data-count", "2")
    table.press("Add all that fit")
    assert played(ann, table, 3) == ["hit W 1.0 high", "hit R8 1.0", "hit B9 0.1"]
    expect(table.prompt).to_contain_text("Pick a card to discard, such as the green 12.")


def test_a_second_tap_does_not_press_the_discard_that_has_come_under_it(against_bob, ann):
    mine = seat("Y5 Y2 B10", "set: R5 B5 G5", "set: R9 G9 Y9")
    table = against_bob({**TO_HIT, "seats": [mine, RIVAL]})
    # Each counts itself as a first tap, as slow ones do, and the two claim the same moment.
    tap = """(button) => button.dispatchEvent(Object.defineProperty(
        new MouseEvent("click", {bubbles: true, detail: 1}), "timeStamp", {value: 0}))"""
    table.button("Add all that fit").evaluate(tap)
    expect(table.button("Discard")).to_be_enabled()
    table.button("Discard").evaluate(tap)
    table.discard("yellow 2")
    assert played(ann, table, 2) == ["hit Y5 0.0", "discard Y2"]


def test_a_turn_that_was_missed_is_told_at_the_next(against_bob, bob):
    table = against_bob(position(TO_DRAW["seats"][0], seat("S R2 G4"), turn=1, deck="G1 G2"))
    bob.play(table.code, "draw deck", "discard S", "draw deck", "discard R2")
    expect(table.prompt).to_contain_text("Your turn. Bob skipped you.")


def test_help_marks_the_nearest_phase_until_it_is_turned_off(against_bob):
    start = position(seat("R5 B5 G5 R8 B8 Y2 Y11"), RIVAL, discards="G8")
    table = against_bob(start, {"hints": True})
    marked = table.hand.locator("[data-in-phase=true]")
    expect(marked).to_have_text(["5", "5", "5", "8", "8"])
    expect(table.prompt).to_contain_text("The green 8 completes your phase")
    lacking = "Your set of 3 has red 8, blue 8, and lacks 1 card"
    expect(table.seat(0).get_by_role("img", name=lacking)).to_be_visible()
    table.press(table.open_menu().get_by_role("group", name="Help").get_by_text("Off"), "Close")
    for _ in ("at once", "after a reload"):
        expect(table.prompt).to_have_text("Your turn. Draw from the deck, or take the green 8.")
        expect(marked).to_have_count(0)
        table.page.reload()


def test_a_rivals_seat_keeps_their_goal_and_their_last_turn(against_bob, ann, bob):
    table = against_bob({**TO_DRAW, "turn": 1})
    turn = table.seat(1).locator(".last-turn").get_by_role("img")
    expect(table.seat(1)).to_contain_text("Needs 2 sets of 3")
    for player, move in [(bob, "draw discard"), (bob, "discard Y1"), (ann, "draw deck")]:
        player.play(table.code, move)
    table.page.reload()
    expect(turn.first).to_have_accessible_name("Took the yellow 12")
    expect(turn.last).to_have_accessible_name("Threw the yellow 1")
    for player, move in [(ann, "discard R1"), (bob, "draw deck"), (bob, "discard Y3")]:
        player.play(table.code, move)
    expect(turn).to_have_count(1)
    expect(turn).to_have_accessible_name("Threw the yellow 3")


def test_large_print_is_kept_and_still_fits(against_bob):
    table = against_bob(TO_HIT, screen=TALL_PHONE)
    size = "(words) => parseFloat(getComputedStyle(words).fontSize)"
    before = table.prompt.evaluate(size)
    table.press(table.open_menu().get_by_role("group", name="Large print").get_by_text("On"))
    table.page.reload()
    assert table.prompt.evaluate(size) > before * 1.15
    assert layout_faults(table.page) == []
