import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    small_targets,
    small_words,
)
from tests.family_game import family_game
from tests.positions import play_out

GOING_OUT = ["draw deck", "lay R4 B4", "hit W 0.0", "discard Y9"]


@pytest.fixture
def code(server, ann, bob):
    """Ann went out in a turn. Both left once the second hand had been dealt."""
    position = {
        "rules": {"phases": ["set 2", "run 3"]},
        "seats": [{"cards": ["R4", "Y9", "W"]}, {"cards": ["G12", "S"]}],
        "deck": ["B4"],
        "discards": ["Y1"],
    }
    code = server.table_at(position, [ann, bob])
    ann.play(code, *GOING_OUT)
    for action in ("ready", "leave"):
        ann.do(code, action)
        bob.do(code, action)
    return code


def replay(visit, code, player=None, **options):
    page = visit(f"/t/{code}/games/1", player, **options)
    expect(page.get_by_role("status")).to_contain_text("dealt")
    return page


def test_taps_step_through_a_hand_with_every_card_open(visit, code, ann):
    page = replay(visit, code, ann)
    words, onward = page.get_by_role("status"), page.get_by_role("button", name="Next move")
    expect(words).to_have_text("Bob dealt, and turned up the yellow 1.")
    expect(page.get_by_role("img", name="In Bob’s hand: green 12, Skip")).to_be_visible()
    expect(page.get_by_role("button", name="Previous move")).to_be_disabled()
    onward.tap()
    expect(words).to_have_text("You drew the blue 4 from the deck.")
    expect(page.get_by_label("In your hand: red 4, blue 4, yellow 9, wild")).to_be_visible()
    onward.tap()
    expect(words).to_have_text("You laid 4 ×2.")
    page.get_by_role("slider").fill("4")
    expect(words).to_have_text("You threw the yellow 9. That was the last card.")
    expect(page.get_by_role("button", name="your 4 ×3")).to_be_visible()
    expect(page.locator(".fact-phase")).to_have_text(["Phase 1", "Phase 1"])
    page.reload()
    expect(words).to_contain_text("That was the last card.")
    page.get_by_role("link", name="Luck").tap()
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"move=3$"))
    page.go_back()
    # Back lands on the older place, which the page then corrects. A reload could come in between.
    expect(page).to_have_url(re.compile(r"move=3$"))
    page.reload()
    expect(words).to_have_text("You added the wild to your group.")
    onward.tap()
    onward.tap()
    expect(words).to_contain_text("Everyone left here.")
    expect(onward).to_be_disabled()
    page.reload()
    expect(page.get_by_role("combobox", name="Hand")).to_have_value("2")


def test_a_skip_that_was_turned_up_or_named_nobody_is_told_with_the_seat_that_it_fell_on(
    visit, server, ann, bob
):
    seats = [{"cards": ["S", "Y9"]}, {"cards": ["G12"]}]
    position = {"rules": {"skip": "next"}, "seats": seats, "dealer": 0, "discards": ["S"]}
    code = server.table_at(position, [ann, bob])
    ann.play(code, "draw deck", "discard S")
    ann.do(code, "leave")
    bob.do(code, "leave")
    page = replay(visit, code, ann, screen=DESKTOP)
    turned_up = "A Skip was turned up, so Bob missed the first turn"
    expect(page.get_by_role("status")).to_have_text(f"You dealt. {turned_up}.")
    page.get_by_role("slider").fill("2")
    expect(page.get_by_role("status")).to_contain_text("You skipped Bob.")
    expect(page.locator(".log li").first).to_contain_text("You skipped Bob")
    expect(page.locator(".log li").last).to_contain_text(turned_up)


def test_a_skip_that_called_the_hand_off_skipped_nobody(visit, server, ann, bob):
    seats = [{"cards": ["S", "Y9"]}, {"cards": ["G12"]}]
    code = server.table_at({"seats": seats, "discards": ["Y1"], "turn": 0, "turns": 99}, [ann, bob])
    ann.play(code, "draw deck", "discard S 1")
    ann.do(code, "leave")
    bob.do(code, "leave")
    page = replay(visit, code, ann, screen=DESKTOP)
    page.get_by_role("slider").fill("2")
    expect(page.get_by_role("status")).to_have_text("You played a Skip. The hand was called off.")
    expect(page.locator(".log li").first).to_contain_text("You played a Skip")


def test_keys_step_through_moves_and_hands_and_a_hand_plays_by_itself(visit, code):
    page = replay(visit, code, screen=DESKTOP, motion=True)
    words = page.get_by_role("status")
    page.get_by_role("slider").press("ArrowRight")
    expect(words).to_have_text("Ann drew the blue 4 from the deck.")
    page.keyboard.press("Shift+ArrowRight")
    expect(words).to_contain_text("Everyone left here.")
    page.keyboard.press("ArrowLeft")
    expect(words).to_contain_text("That was the last card.")
    page.keyboard.press("ArrowLeft")
    expect(words).to_have_text("Ann added the wild to their group.")
    page.get_by_role("button", name="Play the hand").press("Enter")
    expect(words).to_contain_text("That was the last card.")
    expect(page.get_by_role("button", name="Play the hand")).to_be_visible()


def test_latecomers_and_a_stop_are_told_where_they_happened(visit, server, ann, bob):
    code, cy, *_ = family_game(server, ann, bob)
    page = replay(visit, code, cy, screen=DESKTOP)
    words, names = page.get_by_role("status"), page.locator(".seat-name bdi")
    expect(names).to_have_text(["Ann", "Bob", "Comet"])
    page.keyboard.press("ArrowRight")
    expect(words).to_have_text("You took over Bob’s seat.")
    expect(names).to_have_text(["Ann", "You", "Comet"])
    page.keyboard.press("Shift+ArrowRight")
    expect(words).to_contain_text("Di joined in a new seat.")
    page.get_by_role("slider").press("End")
    expect(words).to_contain_text("The table agreed to end the game here.")
    expect(names).to_have_text(["Ann", "Ed", "Comet", "Di"])
    log = page.locator(".log li > span:nth-child(2)").all_inner_texts()
    assert log[:2] == ["The table agreed to end the game here", "Ed took over your seat"]
    assert {line.split()[0] for line in log[2:]} >= {"You", "Di"}
    assert not any(line.startswith("Ed") for line in log[2:])

    expect(page.get_by_role("article").locator(".luck-late")).to_have_text(
        [re.compile("nothing to count"), re.compile("counts from hand 2")]
    )
    total = ann.table(code)["result"][3]["score"]
    expect(page.get_by_label(f"Di, from hand 2: {total}.").last).to_be_visible()

    page.get_by_role("button", name="Check the deals").click()
    findings = page.locator("[aria-live] > .findings")
    expect(findings).to_contain_text("The deals check out.")
    expect(findings).to_contain_text("You came after the game had started.")
    expect(findings).not_to_contain_text("Your random number")
    page.get_by_text("The fingerprint and the numbers").click()
    expect(page.get_by_text("Random number (nonce): Bob")).to_be_visible()


def test_a_hand_that_did_not_arrive_can_be_asked_for_again(visit, code):
    page = replay(visit, code)
    page.route("**/hands/2", lambda route: route.abort(), times=1)
    page.get_by_role("combobox", name="Hand").select_option("2")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert page.get_by_role("list", name="Seats").count() == 0
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_role("status")).to_contain_text("Everyone left here.")


def test_a_replay_that_did_not_arrive_comes_by_itself_and_fits_its_bar(visit, code):
    page = visit(None, screen=SMALL_PHONE)
    page.add_init_script("const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms / 20)")
    page.route(f"**/api/tables/{code}/games/1", lambda route: route.abort(), times=2)
    page.goto(f"/t/{code}/games/1")
    expect(page.get_by_role("list", name="Seats")).to_be_visible()
    assert page.locator(".replay-bar").bounding_box()["height"] < 2 * 44


def test_the_replay_of_no_table_leads_home(visit):
    expect(visit("/t/ZZZZZZ/games/1").locator(".button.main")).to_have_attribute("href", "/")


def test_a_game_in_play_has_no_replay(visit, server, ann, bob):
    page = visit(f"/t/{server.game([ann, bob])}/games/1", ann)
    expect(page.get_by_text("This game is not over yet")).to_be_visible()


def test_luck_is_charted_and_said_in_plain_words(visit, code, ann):
    page = replay(visit, code, ann)
    expect(page.get_by_label("Phases done after each hand. You: 1. Bob: 0.")).to_be_visible()
    expect(page.get_by_label("Points in all after each hand. You: 0. Bob: 25.")).to_be_visible()
    page.get_by_role("list", name="Places").get_by_role("button", name="Bob").tap()
    expect(page.locator('.chart [data-faint="true"][data-seat="0"]')).to_have_count(2)
    mine = page.get_by_role("article").first
    expect(mine.get_by_role("row", name="In 1 draw from the deck 0 0.1")).to_be_visible()
    expect(mine.get_by_role("img", name="Hand 1: 0 short, usually 0.0")).to_be_visible()

    luck = ann.get(f"/api/tables/{code}/games/1/luck")
    for seat in luck["seats"]:
        seat["wilds_rank"] = seat["deals_rank"] = {"luckier_than": 0.8, "verdict": "usual"}
    luck["seats"][0]["wilds_rank"] = {"luckier_than": 0.001, "verdict": "unlucky"}
    page.route("**/luck", lambda route: route.fulfill(json=luck))
    page.reload()
    expect(page.get_by_text("You were unusually unlucky with the wilds.")).to_be_visible()
    expect(mine).to_contain_text("Unusually unlucky. Fewer wilds than in over 99% of fair games.")
    expect(mine).to_contain_text("Nothing unusual. Nearer than in 80% of fair games.")


def test_eight_seats_with_long_names_fit_every_screen_in_both_themes(visit, server):
    host = server.player("W" * 32)
    seats = [host, *["normal"] * 7]
    code = server.game(seats, rules={"phases": ["set 3 + run 4"]})
    play_out(code, host)
    for action in ("rematch", "start", "leave"):
        host.do(code, action)
    page = replay(visit, code)
    expect(page.get_by_role("article")).to_have_count(8)
    expect(page.get_by_role("link", name="Game 2")).to_have_attribute("href", f"/t/{code}/games/2")
    assert small_targets(page) == []
    page.get_by_role("slider").press("End")
    assert small_words(page, 12) == []
    assert faults_on_every_screen(page, scrolls=True) == []
    assert axe_faults(page) == []
    page.emulate_media(color_scheme="dark")
    resize(page, PHONE)
    assert axe_faults(page) == []
    expect(page.get_by_role("button", name="Next move")).to_be_in_viewport(ratio=1)
