"""The daily deal's page, its tile and its results."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import HOST, axe_faults, faults_on_every_screen, small_targets
from tests.browser.table_page import TablePage
from tests.clubs.club import Club
from tests.daily.days import DAY, NOON, before_last_card, finish, start, store_deal

THREE_HANDS = {
    "phases": ["set 2 + set 2 + set 2 + set 2", "colour-run 4 + colour 4", "run 3 + parity 6"],
    "advance": "always",
    "swap": True,
}


@pytest.fixture
def server(serve):
    server = serve(starting_at=NOON)
    store_deal(server, rules=THREE_HANDS)
    return server


@pytest.fixture
def open_daily(visit, server):
    """The device has the server's time, in this zone."""

    def open_page(player=None, zone="UTC", path="/daily", **options):
        page = visit(None, player, timezone_id=zone, locale="en-GB", **options)
        page.clock.install(time=server.now())
        page.goto(path)
        return page

    return open_page


def test_a_stranger_reads_that_there_is_one_try_and_starts_it_with_a_tap(open_daily):
    page = open_daily()
    expect(page.get_by_text("One try, and no hints.")).to_be_visible()
    expect(page.get_by_text("House rule")).to_be_visible()
    assert page.context.cookies() == []
    assert small_targets(page) + axe_faults(page) + faults_on_every_screen(page) == []
    page.get_by_role("button", name="Play today’s deal").tap()
    expect(TablePage(page).cards).to_have_count(10)
    table = page.url
    page.go_back()
    page.get_by_role("link", name="Continue").tap()
    expect(page).to_have_url(table)


def test_a_result_is_compared_and_shared_without_the_table(server, open_daily, ann, bob):
    store_deal(server, "2027-03-09")
    server.skip(-600)
    finish(ann, 0, "2027-03-09")
    Club.of(ann, bob)
    finish(bob, 60)
    finish(server.player(), -15)
    before_last_card(ann, code := start(ann), 45)
    page = open_daily(ann, path=f"/t/{code}")
    TablePage(page).discard("yellow 1")
    expect(page.get_by_role("heading", name="25 better than par")).to_be_visible()
    expect(page.get_by_text("better than 1 of the 2 others who finished")).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="Today’s deal 25 better than par").tap()
    expect(page.get_by_text("2 days in a row")).to_be_visible()
    mates = page.get_by_role("region", name="In your clubs")
    expect(mates).to_contain_text(re.compile(r"Bob\s*Won by 60\s*You\s*Won by 45"))
    assert small_targets(page) + axe_faults(page) + faults_on_every_screen(page) == []
    page.get_by_role("button", name="Share result").tap()
    page.evaluate("addEventListener('copy', (e) => copied = e.clipboardData.getData('text'))")
    page.get_by_role("button", name="Copy text").tap()
    assert page.evaluate("copied") == (
        "Ten Steps daily deal, Wed 10 Mar: 25 better than par! 2 days in a row. "
        f"http://{HOST}:{server.port}/daily"
    )


def test_the_page_follows_the_devices_date_and_an_old_day_can_be_practised(server, open_daily, ann):
    code = finish(ann, 5)
    page = open_daily(ann, zone="America/Los_Angeles")
    expect(page.get_by_role("heading", name="15 short of par")).to_be_visible()
    server.skip(DAY)
    page.clock.fast_forward(DAY * 1000)
    expect(page.get_by_text("Thursday 11 March")).to_be_visible()
    expect(page.get_by_role("button", name="Play today’s deal")).to_be_visible()
    page.get_by_role("button", name="Wednesday 10 March 15 short of par").tap()
    expect(page.get_by_role("link", name="Replay")).to_have_attribute("href", f"/t/{code}/games/1")
    page.get_by_role("button", name="Practise").tap()
    expect(TablePage(page).cards).to_have_count(10)
    assert ann.table(page.url[-6:])["daily"]["practice"]
