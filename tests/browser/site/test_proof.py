"""Checking the deals in a browser."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tensteps.game.records.reading import read_record
from tests.browser.screens import axe_faults, faults_on_every_screen, settle
from tests.game import mailed
from tests.set_games import daily_game, open_set_game

SOURCE = "https://code.example/ten?a=1&b=\"<i>'"
PASSED, FAILED = "The deals check out.", "The check did not pass."


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).tap()
    return download.value


def check(page, after_luck=True):
    button = page.get_by_role("button", name="Check the deals")
    if after_luck:  # It arrives above the button, and could move that from under the tap.
        button.wait_for()
        expect(page.locator("#luck:not(:has(article))")).to_have_count(0)
    button.tap()
    return page.locator("[aria-live] > .findings")


def test_the_browser_that_played_checks_the_deals_or_raises_the_alarm(visit, server, ann):
    server.app.state.source_url = SOURCE
    code = server.waiting_room([ann, "easy"])
    page, asked = visit(None, ann), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"/t/{code}")
    seen = ann.wait_for(code, lambda table: table["seats"][0]["nonce"])
    assert not re.search(r"(proof|checker)\.js", str(asked))
    ann.do(code, "start")
    ann.do(code, "leave")
    page.goto(f"/t/{code}/games/1")
    expect(
        page.get_by_text("The fingerprint is the one that this browser was given.")
    ).to_be_visible()
    expect(page.get_by_text("Your random number is in the record.")).to_be_visible()
    expect(page.get_by_role("link", name="source code")).to_have_attribute("href", SOURCE)
    assert "/download-" not in str(asked) and page.evaluate("crypto.subtle") is None

    page.route("**/download-*.js", lambda route: route.abort(), times=1)
    check(page)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(check(page)).to_contain_text(PASSED)
    assert not re.search("[0-9a-f]{16}", page.locator("#proof").inner_text())
    page.get_by_text("The fingerprint and the numbers").tap()
    expect(page.get_by_text(seen["commitment"]).first).to_be_visible()
    assert axe_faults(page) == []

    download = downloaded(page, "Download the record")
    record = Path(download.path()).read_text(encoding="utf-8")
    assert download.suggested_filename == f"ten-steps-{code}-1.txt"
    assert read_record(record.encode()).commitment == seen["commitment"]
    assert downloaded(page, "Download the checker").suggested_filename == "ten-steps-checker.html"

    for forged, cause in [
        (mailed.resealed(record.replace("cards 0: ", "cards 0: W ")), "this line should be"),
        (mailed.FINISHED, "not of the game on this page"),
    ]:
        page.route("**/record?*", lambda route, _, body=forged: route.fulfill(body=body))
        expect(check(page)).to_contain_text(re.compile(f"{FAILED}.*{cause}"))
    page.unroute("**/record?*")

    noted = {f"{code}/1": {"commitment": "ab" * 32, "nonce": "ab" * 16}}
    page.evaluate("noted => { localStorage.witnessed = noted }", json.dumps(noted))
    page.reload()
    expect(
        page.get_by_text("The fingerprint is not the one that this browser was given.")
    ).to_be_visible()
    expect(page.get_by_text("Your random number is not in the record.")).to_be_visible()
    expect(check(page)).to_contain_text(FAILED)

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_text("This browser has no note of the game’s start.")).to_be_visible()


def test_a_daily_deal_is_checked_with_no_word_of_a_number_that_nobody_sent(sit, server, ann):
    code = open_set_game(server, ann, daily_game(server, practice=True))
    table = sit(code, ann)
    sheet, page = table.open_menu("Fair deal"), table.page
    expect(sheet).to_contain_text(ann.table(code)["commitment"])
    expect(sheet).to_contain_text("the server could have picked the cards")
    ann.do(code, "leave")
    page.goto(f"/t/{code}/games/1")
    expect(check(page)).to_contain_text(re.compile(f"{PASSED}.*opposite ends.*first showed"))
    expect(page.locator("#proof")).not_to_contain_text(re.compile("own random|before the game"))

    page.evaluate("localStorage.witnessed = localStorage.witnessed.replace(/\\w{64}/, 'other')")
    page.reload()
    expect(check(page)).to_contain_text(FAILED)


def test_the_verdict_comes_into_sight_and_stays_when_the_luck_arrives_above_it(visit, server, ann):
    code = server.game([ann, "easy"])
    ann.do(code, "leave")
    page, held = visit(None, ann), []
    page.route("**/luck*", lambda route: held.append(route))
    page.goto(f"/t/{code}/games/1")
    button = page.get_by_role("button", name="Check the deals")
    button.evaluate("(button) => button.scrollIntoView({block: 'end'})")
    verdict = check(page, after_luck=False).get_by_text(PASSED)
    expect(verdict).to_be_in_viewport()
    held.pop().continue_()
    expect(page.get_by_text("Cards short of the phase").first).to_be_visible()
    settle(page)
    expect(verdict).to_be_in_viewport()


def test_an_address_scrolls_to_its_part_whatever_arrives_late(visit, server, ann):
    code = server.game([ann, "easy"])
    ann.do(code, "leave")
    page, held = visit(None), []
    # Safari has none, so there only the page itself can hold its place.
    no_anchoring = "document.getElementById('app').style.overflowAnchor = 'none'"
    page.route("**/luck", lambda route: held.append(route))

    def arrive(by):
        with page.expect_request("**/luck"):
            by()
        expect(page.get_by_role("button", name="Check the deals")).to_be_visible()
        page.evaluate(no_anchoring)

    def top_once_loaded(part):
        held.pop().continue_()
        expect(page.get_by_role("article")).to_have_count(2)
        settle(page)
        return page.locator(part).bounding_box()["y"]

    for part in ("#luck", "#proof"):
        page.goto("about:blank")
        for by in (lambda part=part: page.goto(f"/t/{code}/games/1{part}"), page.reload):
            arrive(by)
            assert abs(top_once_loaded(part)) < 1

    arrive(page.reload)
    page.keyboard.press("Shift")
    page.evaluate("document.getElementById('app').scrollTo(0, 0)")
    assert top_once_loaded(".replay") == 0


def test_the_checker_works_on_the_site_and_as_a_saved_file_with_no_request(visit, server, tmp_path):
    server.app.state.source_url = SOURCE
    page = visit("/check")
    field = page.get_by_role("textbox")
    expect(check(page)).to_contain_text("There is nothing to check yet.")
    field.fill(mailed.in_a_reply(mailed.named("<img src=x>", "W" * 32)))
    page.reload()
    expect(check(page)).to_contain_text(PASSED)
    page.get_by_text("The cards that were dealt").tap()
    expect(page.get_by_text("Hand 1: <img src=x>")).to_be_visible()
    assert field.evaluate("field => getComputedStyle(field).fontSize") == "16px"
    assert axe_faults(page) == []
    assert faults_on_every_screen(page, scrolls=True) == []

    saved, asked = tmp_path / "checker.html", []
    downloaded(page, "Download the checker").save_as(saved)
    page = visit(None, offline=True)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(saved.as_uri())
    expect(page.get_by_role("link")).to_have_text([SOURCE])
    for file, said in [
        (mailed.FINISHED.encode("utf-16"), PASSED),
        (mailed.FINISHED.encode("cp1252", "replace"), "an encoding other than UTF-8"),
        (mailed.named("Zoë", "D’Arcy").encode("cp1252"), PASSED),
        (mailed.FINISHED.replace("Clover", "Mallory").encode(), "Line 28: this line was altered"),
    ]:
        chosen = {"name": "game.txt", "mimeType": "text/plain", "buffer": file}
        page.get_by_label("Or choose a file").set_input_files(chosen)
        expect(page.locator(".findings")).to_contain_text(said)
    assert asked == [saved.as_uri()]
