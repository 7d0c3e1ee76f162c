"""Clocks, absence, leaving, reactions, hints and the menu."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.positions import RIVAL, TO_DRAW, TO_GO_OUT, TO_LAY, position, seat
from tests.browser.table_page import TablePage
from tests.serving import until

BOBS_TURN = {**TO_DRAW, "turn": 1}
OUT_BY_A_HIT = position(seat("Y5 B9", "set: R5 B5 G5", "set: R9 G9 Y9"), RIVAL, step="play")
OUT_BY_A_LAY = position(seat("R5 B5 G5 R8 B8 G8"), RIVAL, step="play")


def test_the_clock_counts_down_from_where_the_server_has_it(against_bob, server):
    table = against_bob(TO_DRAW, {"clock": 600})
    server.skip(510)
    table.page.clock.install()
    table.page.reload()
    clock = table.page.get_by_role("timer")
    expect(clock).to_have_text(re.compile(r"^[5-9]\d$"))
    table.page.clock.fast_forward(85_000)
    expect(clock.get_by_role("alert")).to_have_text("Your time is nearly up.")


def test_nobody_is_offered_to_go_on_without_a_player_who_has_time_left(against_bob, server):
    table = against_bob(BOBS_TURN, {"clock": 300})
    server.skip(210)
    table.page.reload()
    expect(table.page.get_by_role("timer")).to_have_text(re.compile(r"^[5-9]\d$"))
    expect(table.button("Go on without Bob")).to_have_count(0)


def test_a_player_who_ran_out_of_time_can_come_back(against_bob, server, ann):
    table = against_bob(TO_DRAW, {"clock": 600})
    server.skip(601)
    expect(table.prompt).to_contain_text("An AI player is standing in for you.")
    table.press("I’m back")
    expect(table.prompt).to_contain_text("Bob’s turn")
    assert not ann.table(table.code)["seats"][0]["covered"]


def test_after_two_minutes_the_others_can_go_on_without_an_idle_player(against_bob, server):
    table = against_bob(BOBS_TURN)
    table.page.clock.install()
    table.page.reload()
    expect(table.prompt).to_contain_text("Bob’s turn")
    expect(table.button("Go on without Bob")).to_be_hidden()
    server.skip(120)
    table.page.clock.fast_forward(121_000)
    table.press("Go on without Bob")
    expect(table.seat(1)).to_contain_text("AI standing in")
    expect(table.deck).to_be_enabled()


def test_the_next_hand_need_not_wait_for_an_idle_player(against_bob, server, ann):
    table = against_bob(TO_GO_OUT)
    ann.play(table.code, "discard B2")
    ann.do(table.code, "ready")
    server.skip(120)
    table.page.reload()
    table.press("Go on without Bob")
    expect(table.cards).to_have_count(10)


def test_the_hosts_link_gives_a_seat_back_on_another_phone(against_bob, visit):
    host = against_bob(BOBS_TURN)
    sheet = host.open_menu("Players", "Seat link for Bob")
    expect(sheet.get_by_role("img", name="QR code")).to_be_visible()
    link = sheet.get_by_role("textbox", name="Seat link").input_value()

    phone = TablePage(visit(link))
    phone.draw()
    assert "#" not in phone.page.url
    expect(host.page.get_by_text("Bob’s seat moved to another device.")).to_be_attached()
    until(lambda: phone.page.evaluate("fetch('/api/me').then((me) => me.json())")["name"] == "Bob")
    expect(host.seat(1)).to_contain_text("Bob")
    expect(host.seat(1)).to_contain_text("11 cards")

    latecomer = TablePage(visit(link))
    expect(latecomer.prompt).to_contain_text("That link has been used")
    expect(latecomer.hand).to_have_count(0)


def test_a_player_who_is_there_is_asked_before_their_seat_moves(server, ann, bob, sit, visit):
    code = server.table_at(BOBS_TURN, [ann, bob])
    owner = sit(code, bob)

    def new_link():
        return f"/t/{code}#" + ann.do(code, "seat-link", seat=1)["url"].split("#")[1]

    phone = TablePage(visit(new_link()))
    expect(phone.question).to_contain_text("open on another device")
    owner.press("Keep my seat here")
    expect(phone.prompt).to_contain_text("That seat was not handed over.")
    expect(phone.hand).to_have_count(0)

    phone.page.goto(new_link())
    owner.press("Yes, move my seat")
    phone.draw()
    expect(owner.page.get_by_text("Your seat has moved to another device.")).to_be_visible()


def test_leaving_shows_its_cost_first_and_charges_just_that(against_bob, ann):
    table = against_bob({**TO_DRAW, "hand": 2}, {"stake": 30})
    expect(table.page.get_by_role("button", name="The stake is 30 chips")).to_be_visible()
    expect(table.open_menu("Leave the table")).to_contain_text("Leaving now costs 30 chips")
    assert ann.balance() == (1000, 30)
    table.press("Leave and pay 30 chips")
    expect(table.button("Play now")).to_be_visible()
    assert ann.balance() == (970, 0)


def test_a_cost_that_rises_is_shown_but_not_under_a_finger(against_bob, ann, bob):
    table = against_bob(TO_GO_OUT, {"stake": 30})
    ann.play(table.code, "discard B2")
    table.press("Next hand")
    sheet = table.open_menu("Leave the table")
    expect(sheet).to_contain_text("Leaving now costs no chips.")
    table.page.clock.pause_at(time.time() + 2)
    bob.do(table.code, "ready")
    pay = table.button("Leave and pay 30 chips")
    expect(pay).to_be_disabled()
    table.page.clock.resume()
    expect(pay).to_be_enabled()
    assert ann.balance() == (1000, 30)


def test_reactions_reach_the_table_unless_they_are_muted(against_bob, bob):
    table = against_bob(BOBS_TURN)
    said = table.page.get_by_role("log", name="Reactions")
    table.press("Say something", "Good luck")
    expect(said).to_have_text("You: Good luck")
    assert bob.table(table.code)["reaction"]["text"] == "Good luck"
    bob.do(table.code, "react", text="Thanks")
    expect(said).to_contain_text("Bob: Thanks")

    setting = table.open_menu().get_by_role("group", name="Reactions")
    table.press(setting.get_by_role("button", name="Off"), "Close")
    bob.do(table.code, "react", text="Ouch")
    bob.play(table.code, "draw deck")
    expect(table.seat(1)).to_contain_text("11 cards")
    assert "Ouch" not in said.text_content()


@pytest.mark.parametrize(
    "start",
    [TO_DRAW, TO_LAY, OUT_BY_A_HIT, OUT_BY_A_LAY],
    ids=["draw", "phase", "hit", "lay"],
)
def test_a_hint_shows_its_move_with_a_reason_and_is_not_questioned(server, ann, sit, start):
    table = sit(server.table_at(start, [ann, "normal"]), ann)
    hint = ann.do(table.code, "hint", simple=True)
    table.press("Hint")
    expect(table.prompt).to_contain_text(hint["reason"])
    if hint["move"].startswith("lay"):
        table.lay()
    else:
        table.press(table.page.locator("[data-hinted=true]"))
    played = ann.wait_for(table.code, lambda now: now["seq"])["view"]["log"][0]["move"]
    assert sorted(played.split()) == sorted(hint["move"].split())


def test_there_are_no_hints_among_people_unless_the_table_allows_them(against_bob):
    table = against_bob(TO_DRAW)
    expect(table.button("Say something")).to_be_visible()
    expect(table.button("Hint")).to_have_count(0)
    expect(against_bob(TO_DRAW, {"hints": True}).button("Hint")).to_be_enabled()


def test_the_menu_has_the_pages_the_pace_and_the_commitment(server, ann, sit):
    table = sit(server.table_at(TO_DRAW, [ann, "normal"]), ann)
    menu = table.open_menu("Fast")
    ann.wait_for(table.code, lambda now: now["terms"]["pace"] == "fast")
    links = menu.get_by_role("navigation").get_by_role("link")
    assert [link.get_attribute("href") for link in links.all()] == [
        f"/rules?table={table.code}",
        f"/card?table={table.code}",
        f"/faq?table={table.code}",
        f"/strategy?table={table.code}",
        f"/history?table={table.code}",
    ]
    table.press("Fair deal")
    expect(menu).to_contain_text(ann.table(table.code)["commitment"])
    expect(menu).to_contain_text("AI players cannot see hidden cards")


def test_a_second_seat_link_works_in_the_tab_that_the_seat_has_left(server, ann, bob, cat, sit):
    code = server.table_at(TO_DRAW, [ann, bob])

    def key():
        return ann.do(code, "seat-link", seat=1)["url"].split("#seat=")[1]

    cat.do(code, "take", key=key())
    table = sit(code, cat)
    bob.do(code, "take", key=key())
    table.press("Yes, move my seat")
    expect(table.page.get_by_text("Your seat has moved")).to_be_visible()
    table.page.goto(f"/t/{code}#seat={key()}")
    expect(table.cards).to_have_count(10)
