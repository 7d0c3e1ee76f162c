"""Taps, drags and the order of the hand."""

from playwright.sync_api import expect

from tests.browser.positions import TO_DISCARD, TO_DRAW, TO_HIT
from tests.browser.screens import DESKTOP


def test_a_tap_selects_a_card_and_discard_throws_it(against_bob, ann, screen):
    table = against_bob(TO_DISCARD, screen=screen)
    expect(table.button("Discard")).to_be_disabled()
    table.press(table.card("red 1"), table.card("blue 2"))
    expect(table.hand.get_by_role("button", pressed=True)).to_have_accessible_name("blue 2")
    table.press("Discard")
    expect(table.prompt).to_contain_text("Bob’s turn")
    assert ann.table(table.code)["view"]["discards"][-1] == "B2"


def test_cards_are_dragged_to_a_group_and_to_the_discards(against_bob, ann, screen):
    table = against_bob(TO_HIT, screen=screen, motion=True)
    with table.dragging(table.card("red 7"), table.group("1.1")):
        expect(table.group("1.1")).to_have_attribute("data-lit", "true")
        expect(table.group("1.0")).to_have_attribute("data-lit", "false")
        table.expect_carried_over(table.group("1.1"))
    expect(table.group("1.1")).to_contain_text("3 to 7")
    table.drag(table.card("blue 9"), table.group("0.1"))
    expect(table.group("0.1")).to_contain_text("9 ×4")
    table.drag(table.card("yellow 2"), table.pile)
    table.press("Throw it")
    expect(table.prompt).to_contain_text("Bob’s turn")
    played = [entry["move"] for entry in ann.table(table.code)["view"]["log"]]
    assert [move.split()[:2] for move in played] == [
        ["hit", "R7"],
        ["hit", "B9"],
        ["discard", "Y2"],
    ]


def test_a_card_can_be_drawn_by_dragging_it_to_the_hand(against_bob, ann, screen):
    table = against_bob(TO_DRAW, screen=screen)
    table.drag(table.deck, table.menu_button)
    table.drag(table.pile, table.hand)
    expect(table.card("yellow 12")).to_be_visible()
    assert [entry["move"] for entry in ann.table(table.code)["view"]["log"]] == ["draw discard"]


def test_a_drag_reorders_the_hand_and_a_bad_drop_changes_nothing(against_bob, ann, screen):
    table = against_bob(TO_DISCARD, screen=screen)
    *rest, last = table.card_names()
    table.drag(table.cards.last, table.cards.first)
    expect(table.cards.first).to_have_accessible_name(last)
    table.drag(table.cards.first, table.menu_button)
    expect(table.page.locator(".floating-card")).to_have_count(0)
    assert table.card_names() == [last, *rest]
    expect(table.hand.get_by_role("button", pressed=True)).to_have_count(0)
    assert ann.table(table.code)["seq"] == 0


def test_a_rivals_move_does_not_interrupt_a_drag(against_bob, bob, screen):
    table = against_bob({**TO_DRAW, "turn": 1}, screen=screen)
    with table.dragging(table.card("wild"), table.cards.first):
        bob.play(table.code, "draw deck", "discard Y1")
        expect(table.deck).to_be_enabled()
        expect(table.page.locator(".dragged")).to_be_visible()
    expect(table.page.locator(".dragged")).to_have_count(0)
    assert table.card_names()[0] == "wild"


def test_the_order_survives_a_draw_a_reload_and_a_reconnection(against_bob, server):
    table = against_bob(TO_DRAW)
    table.drag(table.card("wild"), table.card("green 3"))
    expect(table.cards.nth(2)).to_have_accessible_name("wild")
    order = [*table.card_names(), "green 9"]
    table.draw()
    assert table.card_names() == order

    table.page.reload()
    expect(table.card("green 9")).to_have_accessible_description("just drawn")
    expect(table.hand.locator("[data-drawn=true]")).to_have_count(1)
    assert table.card_names() == order

    server.stop()
    expect(table.prompt).to_contain_text("Reconnecting")
    server.start()
    expect(table.prompt).to_contain_text("Pick a card")
    assert table.card_names() == order


def test_the_hand_sorts_by_colour_and_by_number_and_a_draw_keeps_it_sorted(against_bob):
    table = against_bob({**TO_HIT, "step": "draw", "deck": ["B1"]}, screen=DESKTOP)
    table.press("Sort by colour")
    table.draw()
    assert table.card_names() == ["red 7", "blue 1", "blue 9", "yellow 2", "wild"]
    table.press("Sort by number")
    assert table.card_names() == ["blue 1", "yellow 2", "red 7", "blue 9", "wild"]


def test_sorting_in_one_game_leaves_the_hand_in_another_as_it_was(against_bob, server, ann, bob):
    table = against_bob(TO_DRAW)
    first = table.page.url
    table.draw()
    order = table.card_names()
    table.page.goto(f"/t/{server.table_at(TO_DRAW, [ann, bob])}")
    table.press("Sort by colour")
    table.page.goto(first)
    expect(table.cards).to_have_count(11)
    assert table.card_names() == order
