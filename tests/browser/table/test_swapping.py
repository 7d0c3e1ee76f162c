"""Swapping a card for a laid wild, by tap, by drag and by keyboard."""

from playwright.sync_api import expect

from tests.browser.positions import TO_SWAP, seat
from tests.browser.screens import DESKTOP

NOT_DOWN = {**TO_SWAP, "seats": [seat("G5 R2 B10"), TO_SWAP["seats"][1]]}


def played(player, table, count):
    now = player.wait_for(table.code, lambda now: now["seq"] >= count)
    return [entry["move"] for entry in now["view"]["log"]]


def test_a_seat_that_is_not_down_sees_a_swap_and_drags_to_make_it(against_bob, bob, sit):
    table = against_bob(NOT_DOWN, screen=DESKTOP, motion=True)
    rival = sit(table.code, bob)
    run = table.group("1.1")
    expect(table.prompt).to_contain_text("You can swap the green 5 for a wild.")
    expect(table.card("green 5")).to_have_accessible_description("can be swapped for a wild")
    expect(run.locator("[data-ringed]")).to_have_text("5")
    table.press(table.card("red 2"), run)
    expect(table.prompt).to_contain_text("To take a wild from that run you need")
    table.drag(table.card("green 5"), run)
    expect(table.card("wild")).to_be_visible()
    expect(run).to_have_accessible_description("blue 3, wild, green 5, green 6; takes a 2 or a 7")
    said = "Ann swapped the green 5 for a wild in your group."
    expect(rival.prompt).to_contain_text(said)
    expect(rival.page.get_by_role("log", name="Announcements")).to_contain_text(said)
    expect(rival.seat(0).get_by_role("img", name="Swapped the green 5 for a wild")).to_be_visible()


def test_a_card_that_could_be_added_or_swapped_asks_which(against_bob, ann):
    table = against_bob(
        {**TO_SWAP, "seats": [seat("B8 Y8 G12 R1", "set: R5 B5 G5"), TO_SWAP["seats"][1]]}
    )
    table.press(table.card("blue 8"), table.group("1.0"), "Add it and leave the wild")
    expect(table.group("1.0")).to_contain_text("8 ×4")
    table.drag(table.card("yellow 8"), table.group("1.0"))
    table.press("Swap it and take the wild")
    assert played(ann, table, 2) == ["hit B8 1.0", "swap Y8 1.0"]


def test_a_card_that_could_only_be_swapped_is_thrown_without_a_question(against_bob, ann):
    table = against_bob(NOT_DOWN)
    expect(table.button("Discard")).to_be_disabled()
    table.discard("green 5")
    assert played(ann, table, 1) == ["discard G5"]


def test_a_swap_is_made_by_keyboard(against_bob, ann):
    table = against_bob(TO_SWAP, screen=DESKTOP)
    table.card("yellow 4").press("Space")
    expect(table.group("1.1")).to_have_accessible_name("Swap for the wild in Bob’s 3 to 6")
    table.page.keyboard.press("w")
    expect(table.hand).to_have_attribute("aria-busy", "false")
    table.card("blue 8").press("Space")
    table.page.keyboard.press("w")
    expect(table.question).to_be_visible()
    table.page.keyboard.press("w")
    assert played(ann, table, 2) == ["swap Y4 1.1", "swap B8 1.0"]
    expect(table.open_menu()).to_contain_text("A adds, W swaps, X discards")


def test_one_tap_swaps_and_adds_to_go_out(against_bob):
    table = against_bob({**TO_SWAP, "seats": [seat("Y4 B9", "set: R9 G9 Y9"), TO_SWAP["seats"][1]]})
    expect(table.prompt).to_contain_text("Swap and add, and you go out!")
    table.press("Swap and add")
    expect(table.heading).to_have_text("You went out")


def test_a_hinted_swap_marks_its_group_and_asks_nothing(against_bob, ann):
    # The 8 could be added, but the wild that it wins lets the 1 go too.
    mine = seat("B8 R1 G12", "set: R5 B5 G5", "set: R9 G9 Y9")
    table = against_bob({**TO_SWAP, "seats": [mine, TO_SWAP["seats"][1]]}, {"hints": True})
    table.press("Hint")
    expect(table.prompt).to_contain_text("Swap the blue 8 for the wild in Bob’s group.")
    table.press(table.page.locator(".group[data-hinted=true]"))
    assert played(ann, table, 1) == ["swap B8 1.0"]


def test_a_replay_tells_a_swap_and_marks_the_wild_in_the_hand(server, ann, bob, visit):
    code = server.table_at(NOT_DOWN, [ann, bob])
    ann.play(code, "swap G5 1.1")
    ann.do(code, "leave")
    bob.do(code, "leave")
    page = visit(f"/t/{code}/games/1")
    page.get_by_role("button", name="Next move").tap()
    expect(page.get_by_role("status")).to_contain_text("Ann swapped the green 5 for a wild in Bob")
    held = page.get_by_role("img", name="In Ann’s hand: red 2, blue 10, wild")
    expect(held.locator("[data-drawn=true]")).to_have_text("W")
