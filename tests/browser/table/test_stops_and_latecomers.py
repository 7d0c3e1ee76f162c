"""Stopping early, pausing, latecomers, and an even game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.chooser_page import ChooserPage
from tests.browser.positions import FINISHED, TO_DRAW, TO_GO_OUT
from tests.browser.screens import axe_faults, faults_on_every_screen, settle, small_targets
from tests.browser.table_page import TablePage
from tests.family_game import let_in


def news(table):
    return table.page.get_by_role("complementary", name="Table news")


def test_a_proposal_to_stop_leaves_a_turn_alone_and_once_agreed_gives_a_winner(
    against_bob, bob, screen
):
    table = against_bob(TO_GO_OUT, screen=screen)
    code = table.code
    table.press(table.card("blue 2"))
    settle(table.page)
    before = table.hand.bounding_box()
    bob.do(code, "stop")
    expect(news(table)).to_contain_text("Bob asked to make this the last hand.")
    assert table.hand.bounding_box() == before
    expect(table.card("blue 2")).to_have_attribute("aria-pressed", "true")
    table.press("Play on")
    expect(news(table)).to_have_text("You chose to play on.")

    table.open_menu("Leave the table", "Make this the last hand")
    expect(news(table)).to_contain_text("Waiting for Bob")
    bob.do(code, "stop")
    expect(news(table)).to_have_text("Last hand")
    table.press("Discard")
    expect(table.heading).to_have_text("You win!")
    expect(table.page.get_by_text("The game was stopped after 1 hand.")).to_be_visible()


def test_a_proposal_lapses_at_the_deal_and_the_hands_are_counted(against_bob, ann, bob):
    table = against_bob({**TO_GO_OUT, "rules": {"hands": 2}})
    expect(news(table)).to_have_text("Hand 1 of 2")
    table.discard("blue 2")
    table.press("End here")
    expect(news(table)).to_contain_text("You asked to end the game here.")
    ann.do(table.code, "ready"), bob.do(table.code, "ready")
    expect(news(table)).to_contain_text("Last hand: 2 of 2")
    expect(news(table)).to_contain_text("Not everyone agreed to stop, so the game goes on.")


def test_stopping_alone_asks_first_and_is_never_called_a_win(server, ann, sit):
    table = sit(server.table_at(TO_GO_OUT, [ann, "easy"]), ann)
    table.discard("blue 2")
    table.press("End here")
    expect(table.question).to_contain_text("earns no win")
    table.press(table.question.get_by_role("button", name="End here"))
    expect(table.heading).to_have_text("You came first")
    table.press("Share")
    expect(table.question).to_contain_text(
        "Ten Steps: Ann came first The game was stopped after 1 hand."
        " Stopping the game alone earns no win."
    )


def test_one_who_has_finished_is_told_how_long_they_have_and_keeps_their_win(server, ann, bob, sit):
    code = server.table_at(FINISHED, [ann, bob, "easy", "easy"], clock=600)
    finished, playing = sit(code, ann), sit(code, bob)
    playing.open_menu("Make this the last hand")
    expect(news(playing)).to_contain_text("Waiting up to two minutes for Ann")
    expect(news(finished)).to_contain_text("No answer in two minutes means yes.")
    finished.press("Play on")
    ann.do(code, "pause"), bob.do(code, "leave")
    expect(finished.seat(1)).to_contain_text("Bob AI")
    sheet = finished.open_menu("Make this the last hand")
    expect(sheet).to_contain_text("The game will end")
    expect(sheet).not_to_contain_text("no win")


def test_a_pause_holds_the_clock_and_the_cards_until_anyone_resumes(against_bob, server, bob):
    table = against_bob(TO_DRAW, {"clock": 90})
    table.open_menu("Pause")
    expect(news(table)).to_contain_text("You paused the game.")
    expect(table.deck).to_be_disabled()
    clock = table.page.get_by_role("timer")
    left = clock.inner_text()
    server.skip(600)
    table.page.clock.install()
    table.page.reload()
    expect(table.prompt).to_contain_text("The game is paused.")
    table.page.clock.fast_forward(30_000)
    expect(clock).to_have_text(left)
    bob.do(table.code, "resume"), bob.do(table.code, "pause")
    expect(news(table)).to_contain_text("Bob paused the game.")
    table.press("Resume")
    table.draw()


def test_a_stranger_asks_to_play_is_refused_and_then_takes_an_ai_seat(server, ann, sit):
    code = server.table_at(TO_DRAW, [ann, "easy"])
    host, late = sit(code, ann), sit(code)
    late.press("Ask to play")
    late.page.get_by_label("Your name").fill("Cat")
    late.press(late.question.get_by_role("button", name="Ask to play"))
    expect(news(late)).to_contain_text("Waiting for an answer")
    expect(news(host)).to_contain_text("Cat asks to play.")
    host.press("No")
    late.page.reload()
    expect(news(late)).to_contain_text("The answer was no")
    late.press("Ask to play")
    host.press("Let in", host.question.get_by_role("button", name="Pebble’s seat, now"))
    expect(late.cards).to_have_count(10)
    expect(news(late)).to_contain_text("You took over from Pebble.")
    expect(news(host)).to_contain_text("Cat took over from Pebble.")


def test_moves_made_before_a_takeover_keep_the_name_of_whoever_made_them(
    server, ann, bob, cat, sit
):
    code = server.table_at({**TO_DRAW, "turn": 1}, [ann, bob])
    bob.play(code, "draw discard", "discard Y1")
    host = sit(code, ann)
    thrown = host.seat(1).get_by_role("img", name="yellow 1")
    expect(thrown).to_have_count(2)
    dan = server.player("Dan")
    for leaver, latecomer in ((bob, dan), (dan, cat)):
        leaver.do(code, "leave")
        let_in(ann, code, latecomer, seat=1)
    expect(host.seat(1)).to_contain_text("Cat")
    expect(thrown).to_have_count(0)
    ann.play(code, "draw deck", "discard R1")
    cat.play(code, "draw deck")
    expect(sit(code, cat).open_menu("Moves").locator("li > span:not([class])")).to_have_text(
        [
            "You drew from the deck",
            "Ann threw the red 1",
            "Ann drew from the deck",
            "You took over Dan’s seat",
            "Dan took over Bob’s seat",
            "Bob threw the yellow 1",
            "Bob took the yellow 12",
        ]
    )


def test_a_latecomer_gets_a_new_seat_at_the_deal_and_their_column_adds_up(
    server, ann, bob, cat, sit
):
    code = server.table_at(TO_GO_OUT, [ann, bob])
    host = sit(code, ann)
    cat.do(code, "ask-to-play")
    host.press("Let in", host.question.get_by_role("button", name="A new seat"))
    expect(news(host)).to_have_text("Cat will join at the next deal.")
    late = sit(code, cat)
    expect(news(late)).to_contain_text("You get a seat at the next deal.")
    ann.play(code, "discard B2")
    ann.do(code, "ready"), bob.do(code, "ready")
    expect(late.cards).to_have_count(10)
    rows = late.open_menu("Scores").get_by_role("row")
    expect(rows.filter(has_text="Joined").get_by_role("cell")).to_have_text(["", "", "60"])


def test_a_new_seat_is_no_longer_promised_once_the_hand_is_the_last(server, ann, bob, sit):
    code = server.table_at(TO_DRAW, [ann, "easy"])
    let_in(ann, code, bob)
    host, late = sit(code, ann), sit(code, bob)
    expect(news(late)).to_contain_text("You get a seat at the next deal.")
    ann.do(code, "stop")
    expect(news(late)).to_contain_text("you get no new seat. You may yet get an AI player’s.")
    expect(news(host)).to_contain_text("Bob asks to play. This is the last hand")


def test_a_head_start_and_hints_are_seen_by_all_and_follow_their_player(
    server, ann, bob, cat, visit
):
    code = server.waiting_room([ann, bob, cat])
    host = TablePage(visit(f"/t/{code}", ann))
    host.press("Even the game")
    cats = host.question.get_by_role("group", name="Cat")
    cats.get_by_role("combobox").select_option("2 phases")
    host.press(cats.get_by_role("checkbox"))
    expect(cats.get_by_role("checkbox")).to_be_checked()
    assert small_targets(host.page) + axe_faults(host.page) == []
    assert faults_on_every_screen(host.page) == []
    host.press("Close", "Change the rules")
    ChooserPage(host.page).switch("Free phases").check()
    host.press("Save the rules")
    expect(host.question).to_be_hidden()
    remembered = json.loads(host.page.evaluate("localStorage.rules"))
    assert (remembered["order"], remembered.get("head_start")) == ("free", None)

    child = TablePage(visit(f"/t/{code}", cat))
    terms = child.page.get_by_role("region", name="Table rules")
    expect(terms).to_contain_text("You have a head start of 2 phases.")
    expect(terms).to_contain_text("You get hints.")
    child.press("Agree and play")
    bob.do(code, "leave")
    host.press("Start with 2 players")
    for table in (host, child):
        badges = table.seat(1).get_by_role("img", name=re.compile("Head start of 2|Gets hints"))
        expect(badges).to_have_count(2)
    expect(child.open_menu().get_by_role("group", name="Help")).to_be_visible()
    expect(host.open_menu().get_by_role("group", name="Help")).to_be_hidden()
