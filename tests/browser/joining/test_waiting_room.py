import pytest
from playwright.sync_api import expect

from tests.browser.chooser_page import ChooserPage
from tests.browser.positions import TO_WIN
from tests.browser.screens import faults_on_every_screen


def button(page, name):
    return page.get_by_role("button", name=name)


def terms_of(page):
    return page.get_by_role("region", name="Table rules")


def kinds(table):
    return [seat["kind"] for seat in table["seats"]]


def test_the_host_sets_the_seats_and_starts_with_whoever_came(visit, ann, bob):
    code = ann.post("/api/tables")["code"]
    page = visit(f"/t/{code}", ann)
    expect(button(page, "Waiting for players")).to_be_disabled()
    for click, free in (("Add a seat", 2), ("Add a seat", 3), ("Add an AI player", 2)):
        button(page, click).click()
        expect(page.get_by_text(f"{free} free seats")).to_be_visible()
    page.get_by_role("combobox", name="level").select_option("Expert")
    bob.do(code, "join")
    bob.do(code, "nonce", commitment=bob.table(code)["commitment"], nonce="00" * 16)
    ann.wait_for(code, lambda table: "expert" in kinds(table))
    button(page, "Start with 3 players").click()
    table = ann.wait_for(code, lambda table: table["status"] == "playing")
    assert kinds(table) == ["human", "expert", "human"]


def test_a_guest_reads_the_terms_before_sitting_and_agrees_again_to_new_ones(visit, ann):
    code = ann.post("/api/tables", stake=5, rules={"skip": "next"})["code"]
    host, guest = visit(f"/t/{code}", ann), visit(f"/t/{code}")
    expect(terms_of(guest)).to_contain_text("Stake 5 chips")
    expect(guest.get_by_text("A Skip makes the next player miss a turn.")).to_be_in_viewport()
    guest.get_by_label("Your name").fill("Bob")
    button(guest, "Join the table").click()
    expect(guest.get_by_text("Waiting for Ann to start")).to_be_visible()

    button(host, "Change the rules").click()
    chooser = ChooserPage(host)
    chooser.switch("Free phases").check()
    chooser.stake(20)
    button(host, "Save the rules").click()
    expect(host.get_by_text("Waiting for Bob to agree")).to_be_visible()
    expect(button(host, "Start with 2 players")).to_be_disabled()
    expect(terms_of(guest)).to_contain_text("New You pay 20 chips")
    expect(terms_of(guest)).to_contain_text("New In each hand you choose any phase")
    expect(terms_of(guest).locator("mark")).to_have_count(2)
    button(guest, "Agree and play").click()
    expect(button(host, "Start with 2 players")).to_be_enabled()


def test_nobody_is_seated_on_terms_that_changed_as_they_tapped(visit, ann, bob):
    code = ann.post("/api/tables")["code"]
    page = visit(f"/t/{code}", bob)

    def raise_the_stake(route):
        ann.do(code, "terms", stake=100)
        route.continue_()

    page.route("**/join", raise_the_stake)
    button(page, "Join the table").click()
    expect(page.get_by_role("alert")).to_contain_text("changed the rules")
    expect(terms_of(page)).to_contain_text("Stake 100 chips")
    assert bob.table(code)["seat"] is None


def test_a_removed_guest_is_told(visit, server, ann, bob):
    code = server.waiting_room([ann, bob])
    host, guest = visit(f"/t/{code}", ann), visit(f"/t/{code}", bob)
    expect(guest.get_by_text("Waiting for Ann to start")).to_be_visible()
    button(host, "Remove Bob").click()
    button(host, "Remove from the table").click()
    expect(guest.get_by_role("alert")).to_contain_text("no longer have a seat")
    expect(host.get_by_text("1 free seat")).to_be_visible()
    guest.reload()
    expect(guest.get_by_role("alert")).to_contain_text("The host removed you")
    expect(button(guest, "Join the table")).to_have_count(0)


def test_a_guest_takes_over_from_a_host_who_stays_away(visit, server, ann, bob):
    code = server.waiting_room([ann, bob])
    page = visit(f"/t/{code}", bob)
    expect(page.get_by_text("Ann is away")).to_be_visible()
    expect(button(page, "Take over as host")).to_have_count(0)
    server.skip(121)
    page.reload()
    button(page, "Take over as host").click()
    expect(button(page, "Start with 2 players")).to_be_enabled()


def test_among_strangers_an_open_page_does_not_make_a_host(visit, server, ann, bob):
    code = server.waiting_room([ann, bob], public=True)
    host = visit(f"/t/{code}", ann)
    expect(host.get_by_text("a guest can become host")).to_be_visible()
    assert faults_on_every_screen(host) == []
    server.skip(121)
    page = visit(f"/t/{code}", bob)
    expect(page.get_by_text("Waiting for Ann to start")).to_be_visible()
    # Reading the rules must not close the page, which would give the seat up.
    expect(page.get_by_role("link", name="Rules")).to_have_attribute("target", "_blank")
    button(page, "Take over as host").click()
    expect(button(page, "Start with 2 players")).to_be_enabled()


def test_a_room_that_expires_says_so(visit, server, ann):
    code = ann.post("/api/tables")["code"]
    page = visit(f"/t/{code}", ann)
    expect(page.get_by_role("heading", name="Invite your friends")).to_be_visible()
    ann.wait_for(code, lambda now: now["seats"][0]["nonce"])  # It restarts the idle time.
    server.skip(2 * 24 * 3600)
    expect(page.get_by_role("heading", name="This table has closed")).to_be_visible()


def test_a_latecomer_to_a_full_table_watches(sit, server, ann, bob):
    code = server.waiting_room([ann, bob])
    watcher = sit(code)
    expect(watcher.page.get_by_text("Stay here to watch")).to_be_visible()
    ann.do(code, "start")
    expect(watcher.seat(1)).to_contain_text("Bob")
    expect(watcher.cards).to_have_count(0)


@pytest.fixture
def finished(server, ann, bob):
    code = server.table_at(TO_WIN, [ann, bob])
    ann.play(code, "discard B2")
    return code


def test_a_rematch_waits_with_the_last_result_and_the_standings(visit, finished, bob):
    page = visit(f"/t/{finished}", bob)
    button(page, "Rematch").click()
    last = page.get_by_role("link", name="Ann won")
    expect(last).to_have_attribute("href", f"/t/{finished}/games/1")
    expect(page.get_by_role("row", name="Ann 1 1")).to_be_visible()


def test_a_rematch_on_other_terms_shows_them_with_the_results(visit, finished, ann, bob):
    page = visit(f"/t/{finished}", bob)
    expect(button(page, "Rematch")).to_be_visible()
    ann.do(finished, "rematch")
    expect(page.get_by_text("A rematch has been called")).to_be_visible()
    ann.do(finished, "terms", rules={}, stake=50)
    page.reload()
    expect(terms_of(page)).to_contain_text("New You pay 50 chips")
    expect(page.get_by_role("heading", name="Ann wins")).to_be_visible()
    expect(button(page, "Rematch")).to_have_count(0)
    button(page, "Agree and play").click()
    bob.wait_for(finished, lambda table: table["seats"][1]["ready"])


def test_a_face_is_chosen_by_tapping_ones_own_and_is_kept_with_the_player(server, ann, bob, sit):
    bob.call("PATCH", "/api/me", face="fox")
    ann.call("PATCH", "/api/me", face="pig")
    code = server.waiting_room([ann, bob])
    table = sit(code, ann)
    page = table.page
    table.press("Change your face. Now: Pig")
    expect(page.get_by_role("button", name="Taken")).to_be_disabled()
    table.press("Owl")
    expect(table.button("Change your face. Now: Owl")).to_be_visible()
    page.goto("/me")
    table.press("Change your face. Now: Owl")
    table.press("Fox")
    expect(table.button("Change your face. Now: Fox")).to_be_visible()
    assert [seat["face"] for seat in bob.table(code)["seats"]] == ["owl", "fox"]
