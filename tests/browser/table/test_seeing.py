"""What the table shows of the seats, the groups, the moves and the rules."""

import re

from playwright.sync_api import expect

from tensteps import Game
from tensteps.store.log import commit
from tests.browser.positions import (
    CROWDED,
    FINISHED,
    MID_GAME,
    RUN_OF_TWELVE,
    TO_DRAW,
    TO_HIT,
    position,
    seat,
)
from tests.browser.screens import DESKTOP, PHONE, resize, settle

# Notes each card that starts to fly, with what lies under the two ends of its flight.
WATCH_FLIGHTS = """() => {
  window.flights = [];
  const under = (animation, progress) => {
    const [, x, y] = animation.effect.getKeyframes().at(progress).transform
      .match(/([\\d.]+)px, ([\\d.]+)px/);
    const place = document.elementFromPoint(x, y).closest(".seat, .pile");
    return place.dataset.spot ?? `seat ${place.dataset.seat}`;
  };
  new MutationObserver((changes) => {
    for (const copy of changes.flatMap((change) => [...change.addedNodes])) {
      const [flight] = copy.getAnimations();
      flights.push([copy.textContent, under(flight, 0), under(flight, -1)]);
    }
  }).observe(document.body, { childList: true });
}"""


def test_every_seat_and_both_piles_are_always_in_sight(server, ann, bob, cat, sit):
    skipped = [*MID_GAME["seats"][:3], {**MID_GAME["seats"][3], "skipped": True}]
    code = server.table_at({**MID_GAME, "seats": skipped}, [ann, bob, cat, "normal"], clock=90)
    table = sit(code, ann)
    expect(table.page.locator(".seat[aria-current=true]")).to_contain_text("You")
    expect(table.page.get_by_role("timer")).to_have_text(re.compile(r"^[5-9]\d$"))
    for fact in ["Phase 3", "3 cards", "5 pts", "7 ×4", "8 to 11"]:
        expect(table.seat(1)).to_contain_text(fact)
    for index in range(4):
        expect(table.seat(index)).to_be_in_viewport(ratio=1)
    expect(table.seat(3).get_by_role("img", name="Misses the next turn")).to_be_visible()
    drawn = table.deck.locator(".deck-count").evaluate(
        "(count) => getComputedStyle(count, '::before').content"
    )
    assert drawn == f'"{ann.table(code)["view"]["deck"]}"'
    expect(table.pile).to_have_accessible_name(re.compile("red 10"))

    away = table.seat(1).get_by_role("img", name="Not connected")
    expect(away).to_be_visible()
    with bob.socket(code):
        expect(away).to_be_hidden()
    expect(away).to_be_visible()


def test_a_run_lies_in_order_with_wilds_as_what_they_stand_for(against_bob):
    table = against_bob(RUN_OF_TWELVE)
    run = table.group("0.0")
    expect(run).to_contain_text("1 to 12")
    expect(run.locator(".card")).to_have_text([str(number) for number in range(1, 13)])
    expect(run.locator("[data-suit=W]")).to_have_text(["5", "10"])
    expect(table.pile.get_by_text("empty", exact=True)).to_be_visible()


def test_a_rivals_cards_fly_and_the_log_lists_the_moves(against_bob, bob):
    table = against_bob(
        {**TO_HIT, "turn": 1, "step": "draw", "discards": ["B1", "Y8"]}, motion=True
    )
    settle(table.page)
    table.page.evaluate(WATCH_FLIGHTS)
    for count, move in enumerate(["draw discard", "hit Y8 1.0", "discard G11"], 1):
        bob.play(table.code, move)
        table.page.wait_for_function("(count) => flights.length === count", arg=count)
    assert table.page.evaluate("flights") == [
        ["8", "pile", "seat 1"],
        ["8", "seat 1", "seat 1"],
        ["11", "seat 1", "pile"],
    ]
    expect(table.open_menu("Moves").get_by_role("listitem")).to_contain_text(
        ["Bob threw the green 11", "Bob added the yellow 8 to their", "Bob took the yellow 8"]
    )


def test_a_player_is_told_of_a_skip_that_passes_in_an_instant_named_or_not(against_bob, bob):
    table = against_bob(position(TO_DRAW["seats"][0], seat("S S Y1"), turn=1, step="play"))
    bob.play(table.code, "discard S 0")
    expect(table.prompt).to_have_text("Bob’s turn. Bob skipped you.")
    bob.play(table.code, "draw deck", "discard S")
    expect(table.page.get_by_role("log", name="Announcements").locator("p")).to_have_text(
        ["Bob skipped you.", "Bob drew from the deck.", "Bob skipped you."]
    )


def test_everyone_is_told_of_a_skip_turned_up_at_the_deal(server, ann, bob, cat, sit):
    seats = TO_DRAW["seats"][0], seat("Y1 Y3 Y4"), seat("G1 G2 G4")
    start = Game.from_position(position(*seats, discards="S", turn=1)).position()
    # The deck runs out in the first round, and the Skip is shuffled away.
    start |= {"deck": start["deck"][:2], "discards": ["S", *start["deck"][2:]]}
    code = server.table_at(start, [ann, bob, cat])
    for player, whom in [(None, "Ann"), (bob, "Ann"), (ann, "you")]:
        table = sit(code, player, screen=DESKTOP)
        sentence = f"A Skip was turned up, so {whom} missed the first turn"
        expect(table.prompt).to_contain_text(sentence)
        expect(table.page.get_by_role("log", name="Announcements")).to_have_text(f"{sentence}.")

    bob.play(code, "draw deck", "discard Y1")
    cat.play(code, "draw deck", "discard G1")
    table.page.reload()
    expect(table.prompt).to_contain_text(f"Your turn. {sentence}. Draw from the deck")
    table.draw()
    table.discard("red 1")
    expect(table.prompt).to_contain_text("Bob’s turn. You are ")
    expect(table.page.locator(".log li").last).to_contain_text(sentence)


def test_reduced_motion_moves_nothing(against_bob, bob):
    table = against_bob({**TO_DRAW, "turn": 1})
    table.page.evaluate(WATCH_FLIGHTS)
    bob.play(table.code, "draw discard", "discard Y1")
    table.draw()
    assert table.page.evaluate("[flights, document.getAnimations()]") == [[], []]


def test_the_phase_card_and_the_rules_are_one_tap_away(against_bob):
    table = against_bob({**TO_DRAW, "rules": {"skip": "next"}})
    table.press(table.page.get_by_role("button", name="Phases and rules"))
    expect(table.question.locator(".phase-card > li")).to_have_count(10)
    expect(table.question).to_contain_text("House rule: A Skip makes the next player miss a turn.")
    expect(table.question).to_contain_text("AI players cannot see hidden cards.")


def test_the_phase_card_opens_at_the_players_own_phase(server, ann, sit):
    table = sit(server.table_at(CROWDED, [ann, *["normal"] * 5]), ann)
    table.press(table.page.get_by_role("button", name="Phases and rules"))
    expect(table.question.get_by_role("listitem").nth(9)).to_be_in_viewport(ratio=1)


def test_a_desktop_has_seats_around_the_piles_and_large_cards(server, ann, sit):
    table = sit(server.table_at(MID_GAME, [ann, "normal", "normal", "normal"]), ann, screen=DESKTOP)
    deck, pile = table.deck.bounding_box(), table.pile.bounding_box()
    near, left, far, right = (table.seat(index).bounding_box() for index in range(4))
    assert left["x"] + left["width"] < deck["x"] < pile["x"] + pile["width"] < right["x"]
    assert far["y"] + far["height"] < deck["y"] < deck["y"] + deck["height"] < near["y"]
    expect(table.page.get_by_role("img", name="The ladder")).to_be_visible()
    large = table.cards.first.bounding_box()["width"]
    resize(table.page, PHONE)
    assert large > 1.5 * table.cards.first.bounding_box()["width"]


def test_each_colour_has_its_own_symbol(against_bob):
    table = against_bob(TO_DRAW)
    symbol = "(face) => getComputedStyle(face, '::after').clipPath"
    cards = ["red 1", "blue 2", "green 3", "yellow 7", "wild"]
    assert len({table.card(name).locator("b").evaluate(symbol) for name in cards} - {"none"}) == 5


def test_the_theme_follows_the_device_until_one_is_chosen(against_bob):
    table = against_bob(TO_DRAW, theme="dark")
    body, dark, light = table.page.locator("body"), "rgb(11, 26, 31)", "rgb(246, 239, 224)"
    expect(body).to_have_css("background-color", dark)
    table.open_menu("Light")
    table.page.reload()
    expect(body).to_have_css("background-color", light)


def test_a_watcher_sees_the_moves_and_no_hand(server, ann, bob, sit):
    table = sit(server.table_at(TO_DRAW, [ann, bob]))
    expect(table.prompt).to_have_text("Ann’s turn. You are watching.")
    ann.play(table.code, "draw deck", "discard R1")
    expect(table.pile).to_have_accessible_name(re.compile("red 1$"))
    expect(table.hand).to_have_count(0)
    expect(table.deck).to_be_disabled()


def test_a_finished_seat_watches_the_rest(server, ann, bob, cat, sit):
    table = sit(server.table_at(FINISHED, [ann, bob, cat, "normal"]), ann)
    expect(table.seat(0)).to_contain_text("Finished 1st")
    expect(table.prompt).to_contain_text("You finished 1st, and are watching the rest.")
    expect(table.hand).to_have_count(0)
    table.page.context.set_offline(True)
    expect(table.prompt).to_have_text("Reconnecting… You finished 1st.")


def test_a_wrong_code_and_a_halted_table_say_so(server, ann, bob, visit):
    page = visit("/t/AAAAAA")
    expect(page.get_by_role("heading")).to_have_text("No table has this code")

    code = server.table_at(TO_DRAW, [ann, bob])
    server.run(commit.halt(server.site.database, code, server.now()))
    server.restart()
    page.goto(f"/t/{code}")
    expect(page.get_by_role("main")).to_contain_text("The server cannot continue this table.")
