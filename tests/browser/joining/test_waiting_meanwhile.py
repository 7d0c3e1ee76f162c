"""Playing against AI while a public table waits."""

import re

import pytest
from playwright.sync_api import expect

from tensteps.site.runtime.followers import headcount
from tensteps.table.play.timers import PUBLIC_ROOM_LIFE
from tests.browser.screens import axe_faults, faults_on_every_screen

PLAY = "Play against AI while you wait"


@pytest.fixture
def waiting(visit, ann):
    """The code of Ann's public table, and her page at the game that she plays meanwhile."""
    code = ann.post("/api/lobby/find")["code"]
    page = visit(f"/t/{code}", ann)
    page.get_by_role("button", name=PLAY).click()
    expect(page.get_by_text("Your public table is waiting")).to_be_visible()
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    return code, page


def test_a_host_is_called_back_and_keeps_both_games(visit, bob, waiting, monkeypatch):
    monkeypatch.setattr(headcount, "COUNT_LIFE", 0)
    code, page = waiting
    meanwhile = page.url
    page.reload()
    expect(page.get_by_text("We will call you back")).to_be_visible()

    guest = visit("/lobby", bob)
    expect(guest.get_by_text("1 other person is playing now")).to_be_visible()
    guest.get_by_role("button", name="Find a table").click()
    expect(guest.get_by_text("is being called back")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("Bob sat down at your table")
    expect(page).to_have_title(re.compile("^Someone is at your table"))
    assert faults_on_every_screen(page) + axe_faults(page) == []

    page.get_by_role("button", name="Go to table").click()
    expect(guest.get_by_text("Waiting for Ann to start")).to_be_visible()
    expect(page).to_have_title("Ten Steps")
    bob.do(code, "leave")
    page.get_by_role("button", name=PLAY).click()
    expect(page).to_have_url(meanwhile)


def test_a_host_who_went_on_by_the_home_page_is_called_back_on_any_screen(visit, ann, bob):
    code = ann.post("/api/lobby/find")["code"]
    page = visit(f"/t/{code}", ann)
    expect(page.get_by_role("button", name=PLAY)).to_be_visible()
    page.wait_for_function("() => localStorage.getItem('kept-seat')")
    page.goto("/")
    bob.wait_for(code, lambda table: table.get("busy") == [0])
    expect(page.get_by_role("complementary", name="news")).to_be_hidden()

    bob.do(code, "join")
    expect(page.get_by_role("alert")).to_have_text("Bob sat down at your table")
    expect(page.get_by_role("region", name="Your tables")).to_contain_text("With Bob")
    assert faults_on_every_screen(page) == []
    page.get_by_role("link", name="Public tables").click()
    expect(page).to_have_title(re.compile("^Someone is at your table · Public tables"))
    bob.do(code, "leave")
    expect(page).to_have_title(re.compile("^Public tables"))
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_wait_ends_when_the_seat_is_left_in_another_tab(ann, waiting):
    code, page = waiting
    other = page.context.new_page()
    other.goto(f"/t/{code}")
    expect(other.get_by_role("button", name=PLAY)).to_be_visible()
    ann.do(code, "leave")
    expect(page.get_by_role("complementary", name="news")).to_be_hidden()


def test_the_wait_ends_when_the_table_expires(server, waiting):
    _, page = waiting
    server.skip(PUBLIC_ROOM_LIFE)
    expect(page.get_by_text("Your public table has closed")).to_be_visible()
    page.get_by_role("button", name="OK").click()
    expect(page.get_by_text("Your public table")).to_be_hidden()
    assert page.evaluate("localStorage.getItem('kept-seat')") is None
