"""A family makes a club, plays in it and runs it."""

import re

from playwright.sync_api import expect

from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import (
    PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    small_targets,
    small_words,
)
from tests.clubs.club import Club, won_game

CLUB_PAGE = re.compile(r"/c/\w+$")


def press(page, name):
    """In the sheet, if one is open."""
    sheet = page.get_by_role("dialog")
    (sheet if sheet.count() else page).get_by_role("button", name=name).click()


def faults(page):
    resize(page, PHONE)
    return [
        *small_targets(page),
        *axe_faults(page),
        *small_words(page, 14),
        *faults_on_every_screen(page),
    ]


def test_two_strangers_make_a_club_and_start_its_game(visit):
    ann = visit("/c")
    ann.get_by_label("Club name").fill("The <b>Parkers")
    ann.get_by_label("Your name").fill("Ann")
    ann.reload()
    press(ann, "Make the club")
    expect(ann.get_by_role("heading", level=1)).to_have_text("The <b>Parkers")
    expect(ann.get_by_label("Invitation link")).to_have_value(CLUB_PAGE)

    press(ann, "Usual rules")
    ann.get_by_text("Stake, clock and more").click()
    expect(ann.get_by_label("Public table")).to_have_count(0)
    ann.get_by_role("checkbox", name="Hints").check()
    press(ann, "Save the rules")
    expect(ann.get_by_role("dialog")).to_have_count(0)

    bob = visit(ann.url)
    bob.get_by_label("Your name").fill("Bob")
    assert axe_faults(bob) == []
    press(bob, "Join the club")
    expect(ann.get_by_text("Bob is here.")).to_be_visible()

    press(ann, "Start a game")
    expect(ann.get_by_text("Hints allowed", exact=True)).to_be_visible()
    expect(bob.get_by_text("Ann has opened a game.")).to_be_visible()
    press(bob, "Join Ann’s game")
    press(ann, "Start with 2")
    expect(ann.get_by_role("button", name="Start with 2")).to_have_count(0)
    bob.go_back()
    expect(bob.get_by_role("link", name="Continue hand 1")).to_be_visible()
    expect(bob.get_by_text("A game is under way.")).to_be_visible()
    expect(bob.locator(".button.main")).to_have_text("Back to your game")


def test_a_table_becomes_a_club_whose_pages_outlast_a_removal(visit, ann, bob, cat):
    code = won_game(ann, bob, cat)
    owner, staying, removed = (visit(f"/t/{code}", player) for player in (ann, bob, cat))
    press(owner, "Make this table a club")
    owner.get_by_label("Club name").fill("Fridays")
    press(owner, "Make the club")
    for page in (owner, staying, removed):
        page.get_by_role("link", name="Fridays").click()
        expect(page.get_by_role("link", name="Ann won")).to_be_visible()
    bookmark = owner.url

    press(owner, "Members")
    press(owner, "Cat")
    press(owner, "Remove from the club")
    expect(removed.get_by_role("heading", level=1)).to_have_text("You are no longer in this club")
    expect(owner.get_by_role("dialog", name="Members")).not_to_contain_text("Cat")
    (club,) = ann.get("/api/me/clubs")["clubs"]
    new_address = re.compile(f"/c/{club['code']}$")
    expect(staying).to_have_url(new_address)
    staying.goto(bookmark)
    expect(staying).to_have_url(new_address)
    assert (removed.url, club["code"] in bookmark) == (bookmark, False)


def test_a_busy_clubs_page_fits_every_screen(visit, server):
    people = [server.player(name) for name in (*LONGEST_NAMES, "Ann", "Ann")]
    club = Club.of(*people, name=LONGEST_NAMES[0])
    club.game(*people[-2:], "easy")
    club.record("pad", (people[0], 1), (people[1], 1), ("Gran", 3))
    staked = people[1].post("/api/tables", club=club.code, seats=["human"] * 8, stake=10)["code"]
    people[1].post(f"{club.path}/messages", text="Tonight?")
    page = visit("/", people[0], theme="dark")
    page.get_by_role("link", name="1 unread").click()
    expect(page.get_by_role("link").filter(has_text="With real cards")).to_be_visible()
    expect(page.get_by_text("Tonight?")).to_be_in_viewport()
    assert faults(page) == []
    press(page, "Ann (2)")
    expect(page.get_by_role("dialog")).to_contain_text("0–1")
    assert axe_faults(page) == []

    press(page, "Close")
    press(page, "’s game")
    expect(page.get_by_role("button", name="Join the table")).to_be_visible()
    assert people[0].table(staked)["seat"] is None
