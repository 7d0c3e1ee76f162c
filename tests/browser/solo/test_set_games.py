"""The table's screens at a daily deal and at a challenge."""

import re

from playwright.sync_api import expect

from tests.browser.screens import axe_faults, faults_on_every_screen
from tests.positions import SHORT, act
from tests.serving import until
from tests.set_games import daily_game, open_set_game, set_game


def test_a_daily_deal_is_named_sealed_and_says_what_leaving_costs(server, ann, bob, sit, visit):
    code = open_set_game(server, ann, daily_game(server))
    table = sit(code, ann)
    page = table.page
    expect(page.get_by_text("Daily deal")).to_be_visible()
    expect(page).to_have_title(re.compile("Daily deal"))
    expect(table.button("Hint")).to_have_count(0)
    menu = table.open_menu()
    expect(menu.get_by_text(re.compile("Invite|TV|last hand"))).to_have_count(0)
    menu.get_by_role("button", name="Leave").click()
    expect(menu).to_contain_text("uses up your one try")
    menu.get_by_role("button", name="Leave for good").click()

    expect(page.get_by_role("heading", name="You left early")).to_be_visible()
    expect(page.locator(".button.main")).to_have_attribute("href", "/")
    review = page.get_by_role("link", name="Review", exact=True)
    expect(review).to_have_attribute("href", f"/t/{code}/games/1/review")
    expect(page.get_by_text(re.compile("Replay|Rematch|Play again"))).to_have_count(0)
    assert faults_on_every_screen(page) + axe_faults(page) == []

    stranger = visit(f"/t/{code}", bob)
    expect(stranger.get_by_role("heading", name="No peeking yet")).to_be_visible()
    expect(stranger.get_by_role("link", name="daily deal")).to_have_attribute("href", "/daily")


def test_leaving_a_challenge_says_what_it_costs(server, ann, sit):
    code = open_set_game(server, ann, set_game(SHORT, stake=20, challenge=4))
    until(lambda: act(ann, code)["view"]["hand"] == 2)
    table = sit(code, ann)
    menu = table.open_menu()
    expect(menu.get_by_role("heading", name="Challenge 4")).to_be_visible()
    menu.get_by_role("button", name="Leave").click()
    menu.get_by_role("button", name="Leave and pay 20 chips").click()
    expect(table.page.get_by_role("heading", name="You left early")).to_be_visible()
    assert ann.balance() == (980, 0)
