"""The page of challenges, its tile, and the end of a challenge's game."""

import pytest
from playwright.sync_api import expect

from tensteps.site.challenges.views import STAR_ACCURACIES
from tests.browser.screens import axe_faults, faults_on_every_screen, small_targets
from tests.browser.table_page import TablePage
from tests.challenges.tries import before_last_card, leave_with, lose, seen, store_wins, win

TWO_STARS, THREE_STARS = STAR_ACCURACIES


@pytest.fixture
def server(serve):
    return serve(ai_delay=10**7)


def button(page, name):
    return page.get_by_role("button", name=name)


def review_with(page, accuracy):
    """The coach's answer, which would otherwise take a worker and a whole game."""
    seats = [{"you": True, "accuracy": accuracy, "mistakes": []}]
    page.route("**/review", lambda route: route.fulfill(json={"seats": seats}))


def test_a_stranger_looks_ahead_and_starts_the_first_with_a_tap(visit):
    page = visit("/challenges")
    button(page, "10. Paint box, locked").tap()
    page.reload()
    expect(page.get_by_text("Win challenge 9 to open this one.")).to_be_visible()
    assert small_targets(page) + axe_faults(page) + faults_on_every_screen(page) == []
    button(page, "Show challenge 1").tap()
    expect(page.get_by_text("Win or lose 5 chips.")).to_be_visible()
    button(page, "Play challenge 1").tap()
    expect(TablePage(page).cards).to_have_count(10)
    table = page.url
    page.go_back()
    expect(page.get_by_role("link", name="Continue challenge 1")).to_be_visible()
    page.get_by_role("link", name="Continue challenge 1").tap()
    expect(page).to_have_url(table)


def test_a_loss_is_tried_again_and_a_win_brings_stars_and_the_next(visit, ann):
    review_with(page := visit(None, ann), TWO_STARS)
    page.goto(f"/t/{lose(ann)}")
    expect(page.get_by_text("Another try is for 5 chips.")).to_be_visible()
    expect(page.get_by_role("link", name="All challenges")).to_be_visible()
    button(page, "Try again").tap()
    expect(TablePage(page).cards).to_have_count(10)
    before_last_card(ann, code := seen(ann)["table"], (20, 50))
    ann.play(code, "discard S")
    earned = page.get_by_role("status").filter(has_text=f"The next star takes {THREE_STARS}.")
    expect(earned.get_by_role("img", name="2 stars of 3")).to_be_visible()
    expect(earned).to_contain_text("+5 chips")
    assert faults_on_every_screen(page) == []
    page.get_by_role("link", name="Next challenge").tap()
    expect(button(page, "Play challenge 2")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="Challenges Next: 2 of 30")).to_be_visible()


def test_a_win_with_fewer_stars_keeps_the_best(visit, ann):
    store_wins(ann, THREE_STARS)
    review_with(page := visit(None, ann), 10)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"/t/{win(ann)}")
    kept = page.get_by_role("status").filter(has_text="Accuracy 10. You keep your 3 stars.")
    expect(kept.get_by_role("img", name="3 stars of 3")).to_be_visible()
    assert sum(url.endswith("/review") for url in requests) == 1


def test_a_stake_that_has_changed_is_shown_before_it_is_played(visit, ann):
    page = visit("/challenges", ann)
    expect(page.get_by_text("Win or lose 5 chips.")).to_be_visible()
    leave_with(ann, 0)
    button(page, "Play challenge 1").tap()
    expect(page.get_by_role("alert")).to_contain_text("The stake has changed")
    expect(page.get_by_text("You are short of chips")).to_be_visible()
    button(page, "Play challenge 1").tap()
    expect(TablePage(page).cards).to_have_count(10)


def test_when_all_are_won_the_page_offers_the_first_with_a_star_to_earn(visit, ann):
    store_wins(ann, *[100] * 11, TWO_STARS, *[100] * 18)
    page = visit("/challenges", ann)
    expect(page.get_by_text("All 30 won! One star is still to earn.")).to_be_visible()
    expect(button(page, "12. Keep off, won, 2 stars of 3")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(button(page, "Play it again")).to_be_visible()
