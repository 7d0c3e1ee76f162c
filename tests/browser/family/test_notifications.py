"""Asking for notifications and setting them, against stand-ins for the browser's half."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.positions import TO_DRAW
from tests.browser.screens import SMALL_PHONE, axe_faults, layout_faults, small_targets
from tests.browser.table_page import TablePage
from tests.serving import Player

STAND_IN = Path(__file__).with_name("push_stand_in.js")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
OFFER = "Be told when it’s your turn?"
PASSWORD = "a long password"


@pytest.fixture
def slow_table(server, ann, bob):
    """Its path. Ann is waiting for Bob, which is when the offer is made."""
    code = server.table_at(TO_DRAW | {"turn": 1}, [ann, bob], clock=86_400)
    return f"/t/{code}"


@pytest.fixture
def visit_securely(visit, server):
    """At the server's own address, which counts as secure. The browser makes `subscriptions`."""

    def open_page(path, player, subscriptions, **options):
        page = visit(None, **options)
        page.context.add_init_script(f"({STAND_IN.read_text()})({json.dumps(subscriptions)})")
        page.context.add_cookies([{"name": "tensteps", "value": player.token, "url": server.url}])
        page.goto(server.url + path)
        return page

    return open_page


def switch(page, name="Notify this device"):
    return page.get_by_role("checkbox", name=name)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def wait_for(page, condition):
    page.wait_for_function(f"() => {condition}")


def test_notifications_are_offered_set_mended_and_ended_with_the_sign_in(
    visit_securely, server, push, ann, bob, slow_table
):
    subscriptions = [push.browser().subscription for _ in range(4)]
    page = visit_securely(slow_table, ann, subscriptions, screen=SMALL_PHONE)
    expect(page.get_by_text(OFFER)).to_be_visible()
    assert layout_faults(page) + axe_faults(page) == []
    assert page.evaluate("standIn.asked") is None
    press(page, "Turn on")
    expect(page.get_by_text("Notifications are on.")).to_be_visible()
    assert ann.get("/api/me/push")["subscribed"]

    TablePage(page).open_menu()
    page.get_by_role("dialog").get_by_text("Notifications").click()
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        switch(page, "Messages").uncheck()
    assert ann.get("/api/me/push")["kinds"] == {"turn": True, "club_game": True, "message": False}

    # Opening a table clears its notifications, and no others.
    page.evaluate("(table) => { standIn.shown = [table, '/t/OTHERS'] }", slow_table)
    page.reload()
    wait_for(page, "standIn.shown.join() === '/t/OTHERS'")

    # A new password, and a server whose key is no longer the one that was subscribed with.
    ann.post("/api/me/login", login="ann", password=PASSWORD)
    page.evaluate("standIn.subscription = { ...standIn.subscription, key: 'AAAA' }")
    page.goto(f"{server.url}/me")
    expect(switch(page, "When it’s my turn")).to_be_checked()
    expect(switch(page, "Messages")).not_to_be_checked()
    assert page.evaluate("standIn.subscription") == {
        "key": ann.get("/api/me/push")["key"],
        "json": subscriptions[1],
    }
    assert layout_faults(page, scrolls=True) + axe_faults(page) + small_targets(page) == []

    press(page, "Sign out")
    with page.expect_event("load"):
        page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    wait_for(page, "!standIn.subscription && standIn.shown.length === 0")

    bob.post("/api/me/login", login="bob", password=PASSWORD)
    page.goto(f"{server.url}/me")
    page.locator("[name=login]").fill("bob")
    page.locator("[name=password]").fill(PASSWORD)
    press(page, "Sign in")
    expect(switch(page)).to_be_enabled()
    expect(switch(page)).not_to_be_checked()
    [cookie] = page.context.cookies()
    bob_here = Player(server, cookie["value"])
    switch(page).check()
    expect(switch(page, "Messages")).to_be_checked()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        switch(page).uncheck()
    assert not bob_here.get("/api/me/push")["subscribed"]

    switch(page).check()
    expect(switch(page, "Messages")).to_be_checked()
    page.evaluate("standIn.permission = 'denied'")
    page.reload()
    expect(page.get_by_text("Notifications are blocked.")).to_be_visible()
    wait_for(page, "!standIn.subscription")
    assert not bob_here.get("/api/me/push")["subscribed"]


def test_each_failure_is_explained_and_a_no_is_remembered(visit_securely, push, ann, slow_table):
    unknown_service = push.browser().subscription | {"endpoint": "https://push.tensteps.test/1"}
    page = visit_securely(slow_table, ann, [unknown_service])
    offer = page.get_by_role("region", name="Notifications")
    page.clock.install()

    page.evaluate("standIn.subscribing = 'hangs'")
    press(page, "Turn on")
    wait_for(page, "standIn.subscribing === 'hanging'")
    page.clock.fast_forward(15_000)
    expect(offer).to_contain_text("could not set up notifications")

    press(page, "Turn on")
    expect(offer).to_contain_text("cannot send notifications to this browser")
    wait_for(page, "!standIn.subscription")

    page.evaluate("standIn.subscribing = 'fails'")
    press(page, "Turn on")
    expect(offer).to_contain_text("could not set up notifications")

    page.evaluate("standIn.permission = 'default'; standIn.answer = 'denied'")
    press(page, "Turn on")
    expect(offer).to_contain_text("Notifications are blocked.")
    assert not ann.get("/api/me/push")["subscribed"]

    page.reload()
    TablePage(page).open_menu()
    page.get_by_role("dialog").get_by_text("Notifications", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("Notifications are blocked.")
    expect(page.locator(".push-offer")).to_have_count(0)


def test_an_iphone_and_plain_http_are_told_what_stands_in_the_way(
    visit, visit_securely, ann, slow_table
):
    iphone = visit_securely(slow_table, ann, [], user_agent=IPHONE, screen=SMALL_PHONE)
    press(iphone, "Show how")
    expect(iphone.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    assert layout_faults(iphone) + axe_faults(iphone) == []
    iphone.add_init_script("navigator.standalone = true")
    iphone.reload()
    expect(iphone.get_by_role("button", name="Turn on")).to_be_visible()

    table = TablePage(visit(slow_table, ann))
    unavailable = table.page.get_by_text("unavailable over plain HTTP")
    expect(unavailable).to_be_visible()
    table.press("Don’t show this again")
    expect(table.page.locator(".push-offer")).to_have_count(0)
