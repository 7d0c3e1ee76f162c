"""The profile's charts and past games."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tensteps.site.progress import counting
from tensteps.site.reviews.reviews import Reviews
from tensteps.table.model import Daily
from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import axe_faults, faults_on_every_screen, small_targets, small_words
from tests.progress.games import copy_game, progress, relabelled, set_accuracy, win


@pytest.fixture(autouse=True)
def no_reviews(monkeypatch):
    monkeypatch.setattr(Reviews, "ask_for", lambda *_: None)


def test_a_profile_is_counted_and_then_leads_with_its_charts(visit, server, ann, monkeypatch):
    monkeypatch.setattr(counting, "SNAPSHOTS_AT_ONCE", 3)
    monkeypatch.setattr(counting, "MOST_AT_A_LOOK", 3)
    first = win(server, ann, "easy", "expert", phase="set 3 + run 4")
    crowded = win(server, ann, "easy", *map(server.player, LONGEST_NAMES[:3]))
    for code, accuracy in zip((*copy_game(server, first, 2), crowded), (40, 71, 90), strict=True):
        set_accuracy(server, code, ann, accuracy)
    today = datetime.fromtimestamp(server.now(), UTC).date().isoformat()
    ann.do(daily := server.game([ann, "easy"]), "leave")
    relabelled(server, daily, daily=Daily(today))

    page = visit(None, ann)
    # Until the route is removed, every look is answered as the first was.
    first_look = progress(ann)
    page.route("**/api/me/progress", lambda look: look.fulfill(json=first_look))
    page.goto("/me")
    expect(page.get_by_role("progressbar", name="3 of 5 so far")).to_be_visible()
    page.unroute("**/api/me/progress")
    expect(page.locator(".profile-figure")).to_have_text(["5 games", "4 wins", "1,000 chips"])
    assert page.get_by_role("heading", level=2).first.text_content() == "Games won"
    expect(page.get_by_role("region", name="Games won").get_by_role("listitem")).to_have_text(
        ["Against easy AI 0 of 1 0%", "Against expert AI 3 of 3 100%", "Against people 1 of 1 100%"]
    )
    expect(page.get_by_role("img", name="to the latest: 40, 71, 90.")).to_be_visible()
    expect(page.get_by_text("67 average of 3 games")).to_be_visible()
    expect(page.get_by_text("1 set of 3 + 1 run of 4 3 of 3")).to_be_visible()

    links = page.get_by_role("region", name="Past games").get_by_role("link")
    expect(links.first).to_contain_text("Against Pebble Daily deal")
    expect(links.nth(1)).to_contain_text("and 1 other")
    paths = links.evaluate_all("(links) => links.map((link) => link.pathname)")
    assert paths[:3] == [f"/t/{daily}", f"/t/{crowded}/games/1", f"/t/{crowded}/games/1/review"]
    assert small_targets(page) + axe_faults(page) + small_words(page, 14) == []
    assert faults_on_every_screen(page) == []


def test_a_newcomer_sees_no_empty_chart_and_an_accuracy_arrives_by_itself(visit, server, ann):
    page = visit("/me", ann)
    expect(page.get_by_text("Finish a game")).to_be_visible()
    expect(page.locator(".progress-chart")).to_have_count(0)

    code = win(server, ann, "easy")
    page.clock.install()
    page.reload()
    expect(page.get_by_text("The coach is going through")).to_be_visible()
    expect(page.get_by_role("link", name="Against Pebble")).to_be_visible()
    set_accuracy(server, code, ann, 83)
    page.clock.fast_forward(3000)
    expect(page.get_by_role("region", name="Accuracy")).to_contain_text("83 latest")
    expect(page.get_by_role("link", name="83 accuracy")).to_be_visible()
    expect(page.locator(".chart")).to_have_count(0)
