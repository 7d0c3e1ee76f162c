"""The screens after a hand and after a game."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tensteps.table.play.timers import DAY
from tests.browser.positions import RIVAL, TO_GO_OUT, TO_TIE, TO_WIN, TO_WIN_CHIPS, seat
from tests.browser.screens import layout_faults
from tests.positions import last_card, play_out
from tests.serving import start_at


def places(table):
    return table.page.get_by_role("list", name="Places").get_by_role("listitem")


def stage(table):
    return table.page.locator(".screen-stage")


def test_a_hands_results_wait_for_the_player_and_survive_a_reload(server, ann, sit):
    table = sit(server.table_at(TO_GO_OUT, [ann, "normal"]), ann)
    table.discard("blue 2")
    expect(table.heading).to_have_text("You went out")
    server.skip(3600)
    table.page.reload()
    mine, theirs = (table.page.get_by_role("listitem").nth(seat) for seat in (0, 1))
    expect(mine).to_contain_text("Made phase 1, and went out")
    expect(theirs).to_contain_text("Missed phase 1")
    expect(theirs).to_contain_text("+60")
    expect(theirs.get_by_role("img")).to_have_accessible_name(re.compile("^yellow 1, .*, blue 12$"))
    ladder = table.page.get_by_role("img", name="The ladder")
    expect(ladder).to_have_accessible_name(re.compile("You: 1 of 10 done, .*: 0 of 10 done"))
    table.press("Next hand")
    expect(table.page.get_by_role("button", name="Your goal is phase 2")).to_be_visible()


def test_a_games_results_show_places_chips_and_scores_and_survive_a_reload(against_bob):
    table = against_bob(TO_WIN_CHIPS, {"stake": 25}, motion=True)
    table.discard("blue 2")
    expect(table.heading).to_have_text("You win!")
    expect(table.page.locator(".confetti")).to_be_attached()
    table.page.reload()
    expect(places(table)).to_have_text(
        [re.compile(r"1st.*You.*0 pts \+25 chips"), re.compile("2nd.*Bob.*60 pts −25 chips")]
    )
    expect(stage(table)).to_contain_text("The game took 1 hand.")
    sheet = table.page.get_by_role("table", name="Score sheet")
    expect(sheet.get_by_role("row").last.get_by_role("cell")).to_have_text(["0", "60"])
    replay = table.page.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"/t/{table.code}/games/1")


def test_results_are_shared_over_plain_http_and_name_the_table_only_if_asked(against_bob):
    table = against_bob(TO_WIN)
    page = table.page
    table.discard("blue 2")
    table.press("Share")
    expect(page.get_by_role("img", name="A picture")).to_have_js_property("naturalWidth", 1080)
    with page.expect_download() as saving:
        table.press(page.get_by_role("link", name="Save picture"))
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    assert layout_faults(page) == []

    page.evaluate("addEventListener('copy', (e) => copied = e.clipboardData.getData('text'))")
    site = page.url.removesuffix(f"/t/{table.code}")
    results = "Ten Steps: Ann won\n1st Ann, 0 pts\n2nd Bob, 60 pts\n"
    table.press("Copy text")
    assert page.evaluate("copied") == f"{results}{site}/"
    page.get_by_label("Link to the replay").check()
    table.press("Copy text")
    assert page.evaluate("copied") == f"{results}{site}/t/{table.code}/games/1"


def test_a_rematch_against_ai_players_deals_at_once(server, ann, sit):
    table = sit(server.table_at(TO_WIN, [ann, "normal"]), ann)
    table.discard("blue 2")
    table.press("Rematch")
    ann.wait_for(table.code, lambda now: now["game"] == 2 and now["status"] != "waiting")
    expect(table.cards).to_have_count(10)


def test_standings_add_up_the_games_of_a_table(against_bob, server, ann, bob):
    table = against_bob(TO_WIN)
    ann.play(table.code, "discard B2")
    bob.do(table.code, "rematch")
    expect(table.page.get_by_text("A rematch has been called")).to_be_visible()
    replay = table.page.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"/t/{table.code}/games/1")
    table.press("Rematch")
    ann.wait_for(table.code, lambda now: now["seats"][0]["ready"])
    room = server.run(server.site.rooms.at(table.code))
    server.run(room.change(partial(start_at, position=TO_WIN)))
    table.discard("blue 2")
    standings = table.page.get_by_role("table", name="Standings")
    expect(standings.locator("tbody tr")).to_have_text(["Ann22", "Bob02"])


def test_a_tie_is_played_off(against_bob, ann, bob):
    table = against_bob(TO_TIE)
    table.discard("blue 2")
    expect(table.page.get_by_text("A tie for first place!")).to_be_visible()
    table.press("Next hand")
    expect(table.page.get_by_text("Waiting for Bob…")).to_be_visible()
    bob.do(table.code, "ready")
    expect(table.page.get_by_role("button", name="Phases and rules")).to_contain_text("Playoff")
    play_out(table.code, ann, bob)
    expect(stage(table)).to_contain_text("A playoff decided it.")


def test_results_outlast_a_rematch_that_moves_the_seats_and_then_empties(
    server, ann, bob, cat, sit
):
    position = last_card(3, 2, 1)
    position = {**position, "seats": [position["seats"][at] for at in (1, 0, 2)], "turn": 1}
    code = server.table_at(position, [bob, ann, cat])
    ann.play(code, "discard Y1")
    bob.do(code, "leave")
    table = sit(code, cat)
    ann.do(code, "rematch")
    ann.do(code, "terms", seats=["human", "human"])
    assert cat.table(code)["seat"] != 2
    for _ in range(2):
        expect(table.page.get_by_text("A rematch has been called")).to_be_visible()
        expect(table.heading).to_have_text("Ann wins")
        expect(places(table)).to_contain_text(["Ann", "Bob", "You"])
        expect(table.page.get_by_role("list", name="Hand 2").get_by_role("img")).to_have_count(2)
        table.page.reload()

    for player in (ann, cat):
        player.do(code, "leave")
    expect(table.page.get_by_role("link", name="Play a game")).to_be_visible()
    expect(stage(table)).to_contain_text("You came 3rd.")
    table.press(table.page.get_by_role("link", name="Replay"))
    expect(table.heading).to_have_text("Replay of game 1")


def test_results_outlast_a_rematch_that_is_called_again_after_lapsing(
    server, against_bob, ann, bob
):
    table = against_bob(TO_WIN)
    ann.play(table.code, "discard B2")
    table.press("Rematch")
    expect(table.heading).to_have_text("Game 2 at this table")
    ann.wait_for(table.code, lambda now: now["seats"][0]["nonce"])  # It restarts the idle time.
    server.skip(DAY + 1)
    expect(table.heading).to_have_text("You win!")
    bob.do(table.code, "rematch")
    expect(table.page.get_by_text("A rematch has been called")).to_be_visible()


def test_a_player_who_left_is_not_the_winner(server, ann, bob, cat, sit):
    code = server.table_at(last_card(3, 1, 1), [ann, bob, cat], stake=25)
    ann.do(code, "leave")
    table = sit(code, bob)
    expect(table.heading).to_have_text("An AI player wins")
    expect(stage(table)).to_contain_text("Ann left before the end. You came 2nd.")
    expect(places(table).first).to_contain_text(re.compile("Ann Left early.*−50 chips"))
    leaver = sit(code, ann)
    expect(stage(leaver)).to_contain_text("An AI player winsYou left before the end.")
    expect(leaver.page.get_by_role("link", name="Sign in")).to_have_count(0)
    table.press("Rematch")
    last = table.page.get_by_role("link", name="An AI player won")
    expect(last).to_contain_text("1st Ann (left)")


def test_the_first_of_three_to_finish_is_told_so_then_and_at_the_end(server, ann, sit):
    twins = [server.player("Bob"), server.player("bob")]
    code = server.table_at(last_card(3, 3, 3, rules={"places": 3}), [ann, *twins])
    table = sit(code, ann)
    table.discard("yellow 1")
    expect(table.heading).to_have_text("You finished 1st!")
    expect(table.page.get_by_text("Waiting for Bob and bob (2)…")).to_be_visible()
    play_out(code, *twins)
    expect(stage(table)).to_contain_text("You win!You finished first.")


def test_where_everyone_moves_on_a_missed_phase_is_not_called_made(against_bob):
    table = against_bob({**TO_GO_OUT, "rules": {"advance": "always"}})
    table.press(table.page.locator(".goal"))
    expect(table.question).to_contain_text("Everyone climbs a step after each hand.")
    table.press("Close")
    table.discard("blue 2")
    rows = table.page.get_by_role("list", name="Hand 1").get_by_role("listitem")
    expect(rows).to_contain_text(["Made phase 1, and went out", "Missed phase 1, but moves on"])


@pytest.mark.parametrize(
    ("rules", "rival", "said"),
    [
        ({"advance": "always"}, RIVAL, "Missed phase 1"),
        (
            {"phases": ["set 3 + set 3", "set 3"], "finish": "go-out"},
            seat("Y1", "set: R8 B8 G8", phase=2),
            "Laid phase 2, but it did not count",
        ),
    ],
)
def test_the_last_hand_promises_no_next_one(against_bob, rules, rival, said):
    seats = [TO_GO_OUT["seats"][0], rival]
    table = against_bob({**TO_GO_OUT, "seats": seats, "rules": {**rules, "hands": 1}})
    table.discard("blue 2")
    rows = table.page.get_by_role("list", name="Hand 1", include_hidden=True)
    expect(rows.locator(".score-who").last).to_have_text(f"Bob {said}")
