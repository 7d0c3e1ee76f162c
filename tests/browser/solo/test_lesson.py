"""The lesson can be followed from its own words, and cannot be failed."""

from playwright.sync_api import expect

from tests.browser.screens import (
    PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    small_targets,
    small_words,
)
from tests.browser.table_page import TablePage
from tests.serving import Player

# Each heading, and what its text says to tap.
STEPS = [
    ("Your goal", ["Next"]),
    ("Your cards", ["Next"]),
    ("Draw", ["Draw from the deck"]),
    ("A set", ["Next"]),
    ("Discard", ["green 6", "Discard"]),
    ("Take a discard", ["Take the yellow 1"]),
    ("Two 1s", ["blue 7", "Discard"]),
    ("Your turn", ["Draw from the deck"]),
    ("A wild", ["Next"]),
    ("Lay your phase", ["Lay phase", "Lay these cards"]),
    ("Your phase is down", ["yellow 8", "Discard"]),
    ("Your turn", ["Draw from the deck"]),
    ("Add a card", ["yellow 11", "Add to your 11 ×3"]),
    ("A run", ["blue 4", "the rival's run"]),
    ("A Skip", ["Skip", "Discard"]),
    ("Your turn again", ["Draw from the deck"]),
    ("A quicker way", ["red 10", "Add all that fit"]),
    ("Go out", ["Discard"]),
]


def opened(visit):
    page = visit(None)
    page.add_init_script("const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms / 20)")
    page.goto("/learn")
    return TablePage(page)


def heading(table):
    return table.page.get_by_role("region", name="Lesson").get_by_role("heading")


def follow(table, steps):
    for title, taps in steps:
        expect(heading(table)).to_have_text(title)
        table.press(*(table.group("1.1") if tap == "the rival's run" else tap for tap in taps))


def assert_fits(page):
    assert (small_targets(page), axe_faults(page), small_words(page, 14)) == ([], [], [])
    assert faults_on_every_screen(page) == []
    resize(page, PHONE)


def test_the_lesson_ends_in_a_short_game_against_an_easy_rival(visit, server):
    table = opened(visit)
    follow(table, STEPS[:13])
    assert_fits(table.page)
    follow(table, STEPS[13:])
    expect(table.heading).to_have_text("Points are bad")
    assert_fits(table.page)
    table.button("Next").dblclick()
    table.page.reload()
    expect(table.heading).to_have_text("Climb the steps")
    assert_fits(table.page)
    table.press("Play a short game")
    expect(table.cards).to_have_count(10)
    game = Player(server).table(table.code)
    assert [seat["kind"] for seat in game["seats"]] == ["human", "easy"]
    assert len(game["guide"]["phases"]) < 5


def test_a_wrong_move_changes_nothing_and_a_reload_keeps_the_place(visit):
    table = opened(visit)
    follow(table, STEPS[:4])
    held = table.card_names()
    table.drag(table.card("red 11"), table.pile)
    expect(heading(table)).to_have_text("Not that one just now")
    assert table.card_names() == held
    table.page.reload()
    follow(table, STEPS[4:6])
    table.press("Start the lesson again")
    expect(heading(table)).to_have_text("Your goal")
    expect(table.cards).to_have_count(10)
    table.press(table.page.get_by_role("link", name="Leave the lesson"))
    expect(table.button("Play now")).to_be_visible()
