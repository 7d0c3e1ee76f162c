"""Each player has their own language, and changes it without losing their place."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tensteps.game.messages.message import Message
from tensteps.text.catalogue import LANGUAGES
from tests.browser import positions
from tests.browser.screens import DESKTOP, axe_faults, layout_faults
from tests.browser.wording import worded
from tests.clubs.club import Club
from tests.game.mailed import FINISHED, resealed
from tests.reviews.games import wild_thrown
from tests.serving import next_frame

RECORD = (Path(__file__).parents[2] / "fixtures/record-2.txt").read_text("utf-8")
WORDS = "document.querySelector('#app').innerText"


def name_of(tag):
    return LANGUAGES[tag].say(Message("language-name"))


def button(page, tag, english):
    return page.get_by_role("button", name=worded(tag, english), exact=True).first


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)


def open_list(page):
    button(page, page.locator("html").get_attribute("lang"), "Language").click()


def choose(page, tag):
    open_list(page)
    page.get_by_role("button", name=name_of(tag), exact=True).click()
    expect_language(page, tag)
    expect(page.locator(".language-list")).to_have_count(0)


def expect_as_if_loaded(page):
    """Not a word of the old language is left: the screen reads as it does after a reload."""
    twin = page.context.new_page()
    twin.goto(page.url)
    expect(twin.locator("main h1")).to_be_attached()
    for _ in range(100):
        if page.evaluate(WORDS) == twin.evaluate(WORDS):
            break
        page.wait_for_timeout(100)
    assert page.evaluate(WORDS) == twin.evaluate(WORDS)
    twin.close()


def test_three_players_at_one_table_each_have_their_own_language(server, sit, ann, bob, cat):
    code = server.table_at(positions.TO_SKIP, [ann, bob, cat])
    cat.call("PATCH", "/api/me", language="es")
    tables = {
        "de": sit(code, ann, locale="de"),
        "fr": sit(code, bob, locale="fr"),
        "es": sit(code, cat, locale="es"),
    }
    ann.play(code, "discard R1")
    for (tag, table), player in zip(tables.items(), (ann, bob, cat), strict=True):
        expect_language(table.page, tag)
        expect(table.page.locator("[role=log] p").last).to_be_attached()
        player.headers["Accept-Language"] = tag
        phases = player.table(code)["guide"]["phases"]
        goal = phases[3 if player is cat else 0]["text"]
        expect(table.page.locator(".board-bar")).to_contain_text(goal)
    told = {table.page.locator("[role=log] p").last.text_content() for table in tables.values()}
    assert len(told) == 3


def test_a_change_in_mid_turn_keeps_the_turn_and_is_seen_by_no_rival(against_bob, ann, bob):
    table = against_bob(positions.TO_DISCARD, {"clock": 120}, screen=DESKTOP)
    page, code, asked = table.page, table.code, []
    other_tab = page.context.new_page()
    other_tab.goto("/me")
    table.drag(table.card("red 1"), table.card("green 8"))
    table.press(table.card("blue 6"))
    held = "(cards) => cards.map((card) => [card.textContent.match(/\\d*/)[0], card.ariaPressed])"
    before, rev = table.cards.evaluate_all(held), ann.table(code)["rev"]
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    with bob.socket(code) as rival:
        next_frame(rival)
        table.open_menu()
        open_list(page)
        expect(page.get_by_role("button", name="Français")).to_have_attribute("lang", "fr")
        assert axe_faults(page) == []
        page.get_by_role("button", name="Deutsch", exact=True).press("Enter")
        expect(button(page, "de", "Language")).to_be_focused()
        rival.send(json.dumps({"type": "ping"}))
        assert json.loads(rival.recv(10)) == {"type": "pong"}
    page.keyboard.press("Escape")
    hand = page.get_by_role("group", name=worded("de", "Your hand")).get_by_role("button")
    assert hand.evaluate_all(held) == before
    expect(page.locator(".board-bar")).to_contain_text(
        ann.table(code)["guide"]["phases"][0]["text"]
    )
    assert ann.table(code)["rev"] == rev and ann.get("/api/me")["language"] == "de"
    assert not [url for url in asked if re.search(r"/live|/(es|fr)[-.]", url)]
    expect_language(other_tab, "de")
    button(page, "de", "Discard").click()
    assert ann.wait_for(code, lambda now: now["view"]["discards"][-1] == "B6")


def test_a_visitor_keeps_what_they_typed_and_a_failed_change_changes_nothing(visit):
    page = visit("/new?friends")
    page.get_by_role("textbox").first.fill("Oma")
    open_list(page)
    german = page.get_by_role("button", name="Deutsch", exact=True)
    expect(german).to_be_visible()
    page.context.set_offline(True)
    german.click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    page.context.set_offline(False)
    assert page.evaluate("fetch('/api/languages').then((list) => list.json())")["chosen"] is None
    expect_language(page, "en")
    german.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("textbox").first).to_have_value("Oma")
    expect_as_if_loaded(page)
    page.locator(".button.main").click()
    expect(page.locator(".invitation input")).to_have_value(re.compile(r"/t/\w+\?preview=de$"))
    assert page.evaluate("fetch('/api/me').then((me) => me.json())")["language"] == "de"
    open_list(page)
    page.locator(".language-list button").last.click()
    expect_language(page, "en")
    expect_as_if_loaded(page)


def test_a_lesson_a_replay_and_a_review_change_where_they_stand(server, visit, ann, bob):
    page = visit("/learn", ann)
    button(page, "en", "Next").click()
    choose(page, "fr")
    expect_as_if_loaded(page)
    game = f"/t/{wild_thrown(server, ann, bob)}/games/1"
    page.goto(f"{game}/review")
    button(page, "fr", "Show me").click()
    expect(page.locator(".coach")).to_be_visible()
    choose(page, "es")
    expect_as_if_loaded(page)
    page.goto(game)
    expect(page.locator(".replay-tray button").first).to_be_visible()
    page.keyboard.press("ArrowRight")
    choose(page, "de")
    expect_as_if_loaded(page)


def test_a_choice_on_another_device_is_followed_on_coming_back(visit, ann):
    page = visit("/lobby", ann)
    expect(page.locator("main h1")).to_have_text("Public tables")
    ann.call("PATCH", "/api/me", language="fr")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_language(page, "fr")
    expect(page).to_have_title(re.compile(re.escape(page.locator("main h1").inner_text())))


@pytest.mark.parametrize("chooses", [True, False], ids=["by the globe", "by its address"])
def test_a_reading_page_leads_into_the_game_in_its_language(visit, chooses):
    page = visit("/rules?preset=family#winning" if chooses else "/de/rules")
    if chooses:
        page.locator(".languages summary").click()
        assert axe_faults(page) == layout_faults(page, scrolls=True) == []
        page.get_by_role("link", name="Deutsch").click()
        expect(page).to_have_url("/de/rules?preset=family#winning")
    page.locator(".masthead .button.main").click()
    expect(page).to_have_url("/")
    page.locator(".home-play .main").click()
    expect(page.locator(".board")).to_be_visible()
    page.reload()
    expect_language(page, "de")


def test_the_checker_keeps_its_record_and_checks_it_again(visit):
    page = visit("/check")
    page.get_by_role("textbox").fill(RECORD)
    page.locator("[type=submit]").click()
    english = page.locator("#report").inner_text()
    page.locator(".languages summary").click()
    page.get_by_role("link", name="Español").click()
    expect_language(page, "es")
    expect(page.get_by_role("textbox")).to_have_value(RECORD)
    assert page.locator("#report").inner_text() not in ("", english)
    expect(page.locator("#home")).to_have_attribute("href", "/es/")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("2021-12-31 23:30 UTC", "1. Jan. 2022, 0:30"),
        ("2021-02-31 09:30 UTC", "2021-02-31 09:30 UTC"),
        ("after tea", "after tea"),
    ],
)
def test_the_checker_gives_the_time_as_its_reader_would(visit, written, shown):
    page = visit("/de/check", timezone_id="Europe/Berlin")
    record = re.sub(r"ended: .+ UTC", f"ended: {written}", FINISHED)
    page.get_by_role("textbox").fill(resealed(record))
    page.locator("[type=submit]").click()
    expect(page.locator("#report")).to_contain_text(f"beendet: {shown}.")


def test_the_offline_page_and_the_manifest_follow_a_change(server, visit):
    page = visit(server.url)  # Loopback counts as secure, so it may have a service worker.
    choose(page, "fr")
    expect(page.locator("link[rel=manifest]")).to_have_attribute("href", re.compile(r"\.fr\."))
    worker = "navigator.serviceWorker.controller"
    page.wait_for_function(f"() => {worker}?.state === 'activated'")
    choose(page, "de")
    page.wait_for_function(f"() => {worker}.scriptURL.endsWith('/de.js')")
    server.stop()
    assert page.goto(server.url).status == 503
    expect_language(page, "de")


def test_a_player_with_no_name_is_not_called_by_the_english_word(server, visit, ann):
    nameless = server.player("Guest")
    club = Club.of(ann, nameless)
    club.game(nameless, ann)
    club.do(nameless, "messages", text="Hallo")
    code = server.waiting_room([nameless, ann], club=club.code)
    ann.post("/api/pads", club=club.code, seats=[{"player": ann.id}, {"player": nameless.id}])
    page = visit(None, ann, locale="de")
    for path, awaited in {
        f"/c/{club.code}": ["Hallo", "Gast hat gewonnen", "Ann und Gast"],
        f"/pad?club={club.id}": [re.compile("^Gast$"), "Ann und Gast"],
        f"/t/{code}": ["Gast"],
    }.items():
        page.goto(path)
        for words in awaited:
            expect(page.get_by_text(words).first).to_be_attached()
        assert "Guest" not in page.locator("#app").inner_html(), path
