"""Tabs share one player. No page may replace that player, or go on as if it had not changed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.positions import TO_DRAW
from tests.browser.table_page import TablePage

LOGIN = {"login": "ann", "password": "a long password"}


def player_of(page):
    return page.evaluate("fetch('/api/visitor').then((answer) => answer.json())")["player"]


def sign_in_unnoticed(page, player):
    """As another tab would, in a browser that tells this one nothing."""
    site = re.match(r"http://[^/]+", page.url)[0]
    page.context.add_cookies([{"name": "tensteps", "value": player.token, "url": site}])


def sign_in(page):
    page.get_by_label("Sign-in name").fill(LOGIN["login"])
    page.get_by_label("Password").fill(LOGIN["password"])
    page.get_by_role("button", name="Sign in", exact=True).click()


@pytest.mark.parametrize("at_a_table", [False, True], ids=["home", "invitation"])
def test_a_page_opened_by_a_stranger_keeps_the_player_who_came_since(visit, ann, bob, at_a_table):
    code = bob.post("/api/tables")["code"]
    page = visit(f"/t/{code}" if at_a_table else "/")
    if at_a_table:
        page.get_by_label("Your name").fill("Someone")
    sign_in_unnoticed(page, ann)
    page.get_by_role("button", name="Join the table" if at_a_table else "Play now").click()
    expect(page.get_by_text(re.compile("You are at Bob’s table|Your turn")).first).to_be_visible()
    assert player_of(page) == {"id": ann.id, "name": "Ann"}
    assert len(ann.get("/api/me/tables")["tables"]) == 1


def test_an_old_page_neither_signs_a_guest_out_nor_deletes_another_player(visit, ann, bob):
    ann.post("/api/me/login", **LOGIN)
    page = visit("/me")
    expect(page.get_by_label("Password")).to_be_visible()
    sign_in_unnoticed(page, bob)
    sign_in(page)
    expect(page.get_by_role("heading", name="Bob")).to_be_visible()

    page.get_by_role("button", name="Delete your account").click()
    sign_in_unnoticed(page, ann)
    page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_role("heading", name="Ann")).to_be_visible()
    assert [each.get("/api/me")["name"] for each in (ann, bob)] == ["Ann", "Bob"]


def test_a_table_says_that_its_player_was_signed_out_and_leads_back(against_bob, ann):
    ann.post("/api/me/login", **LOGIN)
    table = against_bob(TO_DRAW)
    code, other = table.code, table.page.context.new_page()
    ann.post("/api/sign-out")
    expect(table.page.get_by_text("You have been signed out.")).to_be_visible()
    other.goto(f"/t/{code}")
    other.get_by_role("link", name="Sign in").click()
    sign_in(other)
    expect(TablePage(other).cards).to_have_count(10)
    table.draw()  # The first tab has followed.


def test_after_a_deletion_elsewhere_a_page_asks_for_a_name_or_a_sign_in(visit, ann, bob):
    page = visit(f"/t/{bob.post('/api/tables')['code']}", ann)
    lobby = page.context.new_page()
    lobby.goto("/lobby")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    ann.call("DELETE", "/api/me")
    expect(page.get_by_role("alert")).to_have_text("You have been signed out.")
    expect(page.get_by_role("link", name="Sign in", exact=True)).to_be_visible()
    lobby.get_by_role("button", name="Find a table").click()
    expect(lobby.get_by_label("Your name")).to_be_visible()


def test_continue_offers_first_the_game_last_played_and_names_it(visit, server, ann):
    played, newer = (server.table_at(TO_DRAW, [ann, "normal"]) for _ in range(2))
    ann.play(played, "draw deck")
    link = visit("/", ann).get_by_role("link", name="Continue").first
    expect(link).to_have_attribute("href", f"/t/{played}")
    expect(link).to_contain_text(f"With Comet · just now · {played}")
    assert newer not in link.text_content()


def test_a_name_typed_before_signing_in_does_not_rename_the_account(visit, ann, bob):
    ann.post("/api/me/login", **LOGIN)
    code = bob.post("/api/tables")["code"]
    page = visit(f"/t/{code}")
    older = page.context.new_page()
    older.goto(f"/t/{code}")
    for tab in (older, page):
        tab.get_by_label("Your name").fill("an")
    page.get_by_role("link", name="Sign in").click()
    sign_in(page)
    for tab in (page, older):
        expect(tab.get_by_label("Your name")).to_have_value("Ann")
    older.get_by_role("button", name="Join the table").click()
    assert bob.wait_for(code, lambda now: now["seats"][1]["name"])["seats"][1]["name"] == "Ann"
