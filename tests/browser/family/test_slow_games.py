"""Games over days, from the chooser to the next game."""

from playwright.sync_api import expect

from tensteps.table.play.timers import DAY
from tests.browser.chooser_page import ChooserPage
from tests.browser.screens import axe_faults, faults_on_every_screen, small_targets
from tests.browser.table_page import TablePage
from tests.positions import SHORT, last_card, opening
from tests.slow_games.turns import HOUR, take_turn


def news(page):
    return page.get_by_role("complementary", name="Table news")


def faults(page):
    return small_targets(page) + axe_faults(page) + faults_on_every_screen(page)


def test_a_host_chooses_days_and_starts_with_the_guest_offline(visit, ann, bob):
    page = visit("/new?friends", ann)
    page.get_by_role("checkbox", name="Play over days").check()
    page.get_by_role("combobox", name="Time for each turn").select_option("3 days")
    code = ChooserPage(page).make()
    expect(page.get_by_text("3 days for each turn")).to_be_visible()
    bob.do(code, "join")
    page.get_by_role("button", name="Start with 2 players").tap()
    expect(page.get_by_role("timer")).to_have_text("3d")


def test_the_home_page_leads_from_one_waiting_game_to_the_next(visit, server, ann, bob, cat):
    first = server.table_at(opening(2), [ann, bob], clock=DAY)
    second = server.table_at(opening(2, turn=1), [ann, cat], clock=DAY)
    server.table_at(opening(2), [ann, "easy"])
    ann.post("/api/clubs", name="The Smiths")
    page = visit("/", ann)
    games = page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(games).to_contain_text(["Your turn With Bob", "Continue hand 1", "Waiting for Cat"])
    take_turn(cat, second)
    cat.do(second, "nudge")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(games).to_contain_text(["Your turn With Bob", "Cat nudged you", "Continue hand 1"])
    assert faults(page) == []

    server.skip(HOUR)
    table = TablePage(page)
    games.first.tap()
    table.draw()
    table.discard("red 1")
    expect(news(page)).to_contain_text("Bob has 24 hours left.")
    expect(page.get_by_role("link", name="Next game")).to_be_visible()
    assert faults(page) == []
    table.press("Nudge")
    expect(news(page)).to_contain_text("You sent a nudge.")
    assert bob.table(first)["nudged_by"] == 0
    page.get_by_role("link", name="Next game").click()
    expect(news(page)).to_contain_text("Cat nudged you. Cat threw the yellow 11.")


def test_a_guest_need_not_wait_and_hears_of_a_laid_phase_before_later_discards(
    visit, server, ann, bob, cat
):
    page = visit(f"/t/{server.waiting_room([bob, ann], clock=DAY)}", ann)
    expect(page.get_by_text("Bob will start the game. Your seat is kept")).to_be_visible()
    position = opening(3, turn=1, rules={"phases": ["set 3"]})
    position["seats"][1]["cards"] = ["R5", "G5", "B5", "R9"]
    code = server.table_at(position, [ann, bob, cat], clock=DAY)
    bob.play(code, "draw deck", "lay R5 G5 B5", "discard R9")
    take_turn(cat, code)
    page.goto(f"/t/{code}")
    expect(news(page)).to_contain_text("Bob laid the phase. Cat threw the yellow 10.")


def test_a_hand_ends_with_no_wait_and_one_who_comes_back_sees_how(sit, server, ann, bob):
    position = last_card(1, 2, rules={"phases": [SHORT["phases"][0], "run 10", "run 10"]}, hand=1)
    code = server.table_at(position, [bob, ann], clock=DAY)
    playing = sit(code, bob)
    playing.discard("yellow 1")
    expect(playing.cards).to_have_count(10)
    expect(news(playing.page)).to_contain_text("You went out in hand 1.")
    table = sit(code, ann)
    page = table.page
    page.reload()
    expect(news(page)).to_contain_text("Bob went out in hand 1. Bob +0 · You +5")
    assert faults(page) == []
    table.press("See all")
    sheet = page.get_by_role("dialog", name="Since your last turn")
    expect(sheet).to_contain_text("Bob threw the yellow 1")
    expect(sheet.get_by_role("img", name="green 2")).to_be_visible()
    assert faults(page) == []


def test_what_a_stand_in_did_is_not_told_as_ones_own_doing(sit, server, ann, bob):
    position = last_card(1, 2, rules={"phases": [SHORT["phases"][0], "run 10", "run 10"]}, hand=1)
    code = server.table_at(position, [ann, bob], clock=DAY)
    server.skip(DAY + 1)
    table = sit(code, ann)
    expect(news(table.page)).to_contain_text("Your AI stand-in went out in hand 1.")
    table.press("See all")
    expect(table.question).to_contain_text("Your AI stand-in threw the yellow 1")


def test_a_game_that_ended_meanwhile_is_on_the_home_page_until_its_results_are_seen(
    visit, server, ann, bob
):
    ann.play(server.table_at(last_card(3, 1), [ann, bob], clock=DAY), "discard Y1")
    code = server.table_at(last_card(3, 1), [bob, ann], clock=DAY)
    server.waiting_room([ann, bob], clock=DAY)
    page = visit("/", ann)
    games = page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(games).to_contain_text(["you won", "Ready for you to start", "Waiting for Bob"])
    bob.play(code, "discard Y1")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("link", name="Game over: you came 2nd").tap()
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    page.go_back()
    expect(games).to_contain_text(["Game over: you won", "Ready for you to start"])
    expect(games).to_have_count(2)
