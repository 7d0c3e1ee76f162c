"""Playing by keyboard and by screen reader."""

from playwright.sync_api import expect

from tests.browser.positions import RIVAL, TO_DRAW, position, seat
from tests.browser.screens import DESKTOP


def test_a_game_is_won_and_played_again_by_keyboard_alone(server, ann, sit):
    start = position(
        seat("R5 B5 G5 R8 B8 Y2"), RIVAL, deck="G8", rules={"phases": ["set 3 + set 3"]}
    )
    table = sit(server.table_at(start, [ann, "normal"]), ann, screen=DESKTOP)
    keys = table.page.keyboard

    def tab_to_and_press(target):
        expect(target).to_be_enabled()
        for _ in range(40):
            if target.evaluate("(control) => control === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError("Tab never reaches it.")

    tab_to_and_press(table.deck)
    tab_to_and_press(table.button("Lay phase"))
    expect(table.button("Lay these cards")).to_be_focused()
    keys.press("Enter")
    expect(table.prompt).to_contain_text("It is your last")
    expect(table.card("yellow 2")).to_be_focused()
    keys.press("Space")
    tab_to_and_press(table.button("Discard"))
    expect(table.heading).to_be_focused()
    tab_to_and_press(table.button("Rematch"))
    expect(table.cards).to_have_count(10)


def test_keys_draw_move_add_and_discard_cards(against_bob, ann):
    start = position(seat("Y5 Y2 B10", "set: R5 B5 G5", "set: R9 G9 Y9"), RIVAL, deck="R1")
    table = against_bob(start, screen=DESKTOP)
    keys = table.page.keyboard
    expect(table.deck).to_be_enabled()
    keys.press("d")
    expect(table.card("red 1")).to_be_focused()
    keys.press("Shift+Home")
    assert table.card_names() == ["red 1", "yellow 2", "yellow 5", "blue 10"]
    for key in ["ArrowRight", "ArrowRight", "Space", "a"]:
        keys.press(key)
    expect(table.prompt).to_contain_text("Pick a card")
    for key in ["End", "Space", "x"]:
        keys.press(key)
    expect(table.prompt).to_contain_text("Bob’s turn")
    played = [entry["move"] for entry in ann.table(table.code)["view"]["log"]]
    assert played == ["draw deck", "hit Y5 0.0", "discard B10"]


def test_every_move_is_announced(against_bob, bob):
    table = against_bob({**TO_DRAW, "turn": 1})
    bob.play(table.code, "draw discard", "discard Y1")
    table.draw()
    expect(table.page.get_by_role("log", name="Announcements").locator("p")).to_have_text(
        ["Bob took the yellow 12.", "Bob threw the yellow 1.", "You drew the green 9."]
    )
