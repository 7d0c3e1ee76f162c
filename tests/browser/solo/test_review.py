"""From the results to a mistake on the real table, and playing it again."""

import re

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.screens import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    settle,
    small_targets,
    small_words,
)
from tests.browser.table_page import TablePage
from tests.reviews.games import NOTE, left, review, store_instead, wild_thrown


def coach_of(table):
    return table.page.get_by_role("region", name="The coach’s review")


def test_a_mistake_is_found_from_the_results_and_played_again(server, ann, bob, sit):
    seats = positions.seat("R7 B7 W R8 B8 Y2 B10 R11 G12 Y1 G3"), positions.TO_GO_OUT["seats"][0]
    code = server.table_at(positions.position(*seats, step="play", rules={"hands": 1}), [ann, bob])
    ann.play(code, "discard W")
    bob.play(code, "draw discard", "hit W 1.0", "discard B2")
    table = sit(code, ann)
    page, coach = table.page, coach_of(table)
    table.press(page.get_by_role("link", name=re.compile(r"Your accuracy: \d+ One move")))
    page.route("**/decision?*", lambda route: route.abort(), times=1)  # It asks again by itself.
    table.press("Show me")
    expect(coach).to_contain_text(re.compile("Played.*Throw the wild.*Better.*Throw the"))
    page.reload()
    table.press("Try it again")
    expect(coach).not_to_contain_text("Better")
    table.discard("wild")
    table.press(table.question.locator(".main"))
    expect(coach).to_contain_text("There is a better move")

    table.press("Show the coach’s move")
    better = page.locator("[data-pointed=true]").get_attribute("aria-label")
    table.press("Try it again")
    table.drag(table.card(better), table.pile)
    expect(coach).to_contain_text("That’s it!")
    expect(table.cards).to_have_count(10)
    page.go_back()
    expect(page.get_by_role("heading", name="Moves to learn from")).to_be_visible()
    assert page.evaluate(f"localStorage.getItem('order:{code}')") in (None, "null")


def test_a_rivals_draw_is_tried_by_key_and_hints_are_owned_up_to(server, ann, bob, visit):
    code = wild_thrown(server, ann, bob)
    review(ann, code)
    passed = NOTE | {"index": 1, "move": "draw deck", "better": "draw discard", "top": "W"}
    own = {"seat": 0, "accuracy": 80, "hinted": 2}
    store_instead(server, holders=[own, {"seat": 1, "accuracy": 5, "mistakes": [passed]}])
    page = visit(f"/t/{code}/games/1/review", ann, screen=DESKTOP)
    table = TablePage(page)
    expect(page.get_by_role("status")).to_contain_text("No move was a clear mistake. 2 decisions")
    table.press("Bob 5", "Show me")
    expect(coach_of(table)).to_contain_text(re.compile("as Bob saw it.*Take the wild"))
    expect(page.locator(".seat-name")).to_have_text(["Ann", "Bob"])
    table.button("Try it again").press("Enter")
    page.keyboard.press("t")
    expect(table.button("Done")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.button("Bob 5")).to_have_attribute("aria-pressed", "true")


def crowded_review(server):
    """A game of six with the longest names, in which seat 0 has a note of each kind."""
    players = [server.player(name) for name in (positions.LONGEST_NAMES * 2)[:6]]
    code = server.table_at(positions.CROWDED, players)
    players[0].play(code, "discard W")
    review(players[0], left(code, players[0], *players[:0:-1]))
    reason = {"id": "verbatim", "params": {"text": "These words are as long as any reason. " * 4}}
    note = NOTE | {"hand": 14, "better": "discard S 3", "reason": reason}
    notes = dict.fromkeys(["mistakes", "finds", "tips"], (note,))
    store_instead(server, holders=[{"seat": 0, "accuracy": 100, "hinted": 12, **notes}])
    return code


def test_the_review_of_a_crowded_table_fits_every_screen(server, visit):
    page = visit(f"/t/{crowded_review(server)}/games/1/review")
    table = TablePage(page)
    for button in ("Show me", "Next"):
        expect(table.button(button)).to_be_visible()
        assert faults_on_every_screen(page) + small_words(page, 12) == []
        resize(page, PHONE)
        assert small_targets(page) + axe_faults(page) == []
        table.press(button)
    expect(coach_of(table)).to_contain_text("a good find")
    for screen in (SMALL_PHONE, PHONE):
        resize(page, screen)
        for button in ("Try it again", "Show the coach’s move"):
            settle(page)
            assert page.locator(".seats").evaluate("(all) => all.scrollHeight <= all.clientHeight")
            table.press(button)


def test_a_lay_is_tried_with_the_cards_that_are_chosen(server, ann, bob, visit):
    seats = positions.seat("R5 B5 G5 R8 B8 G8 R1 Y1 W B10 G12"), positions.TO_GO_OUT["seats"][0]
    code = server.table_at(positions.position(*seats, step="play"), [ann, bob])
    ann.play(code, "discard W")
    table = TablePage(visit(f"/t/{left(code, ann, bob)}/games/1/review?note=1", ann))
    expect(coach_of(table)).to_contain_text(re.compile("Played ?Throw the wild"))
    table.press("Try it again")
    table.press(*map(table.card, ("red 5", "blue 5", "green 5", "red 1", "yellow 1", "wild")))
    table.lay()
    expect(table.button("Show the coach’s move")).to_be_visible()
    expect(table.cards).to_have_count(5)
    expect(table.card("red 8")).to_be_visible()
