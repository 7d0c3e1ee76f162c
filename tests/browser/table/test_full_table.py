"""Seven and eight seats, and a table that gains a player while it is on the screen."""

from playwright.sync_api import expect

from tests.browser.positions import EIGHT_DOWN, EIGHT_TO_GO_OUT, RIVAL, TO_GO_OUT, position
from tests.browser.screens import (
    DESKTOP,
    SIDEWAYS,
    SMALL_PHONE,
    TABLET,
    faults_on_every_screen,
    layout_faults,
    resize,
    settle,
)
from tests.family_game import let_in


def test_seats_that_scroll_show_the_one_to_move_and_a_group_for_the_card(server, ann, sit):
    code = server.table_at(EIGHT_DOWN, [ann, *["normal"] * 7])
    table = sit(code, ann, screen=SMALL_PHONE)
    table.press(table.open_menu().get_by_role("group", name="Large print").get_by_text("On"))
    table.page.reload()
    expect(table.seat(0)).to_be_in_viewport(ratio=0.9)
    for screen in (TABLET, SMALL_PHONE, SIDEWAYS, SMALL_PHONE):
        resize(table.page, screen)
        expect(table.seat(0)).to_be_in_viewport(ratio=0.9)
    expect(table.group("1.0")).not_to_be_in_viewport()
    table.press(table.card("yellow 7"))
    expect(table.group("6.0")).to_be_in_viewport(ratio=0.9)
    assert faults_on_every_screen(table.page) == []


def test_eight_on_one_step_of_the_ladder_each_show_their_face(server, ann, sit):
    seats = [{**seat, "phase": 9} for seat in EIGHT_TO_GO_OUT["seats"]]
    code = server.table_at({**EIGHT_TO_GO_OUT, "seats": seats}, [ann, *["easy"] * 7])
    table = sit(code, ann, screen=SMALL_PHONE)
    table.discard("yellow 12")
    expect(table.button("Next hand")).to_be_visible()
    settle(table.page)
    faces = table.page.locator(".ladder .pawn").evaluate_all("""(pawns) => pawns.map((pawn) => {
      const { x, y, width, height } = pawn.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return pawn.contains(onTop) ? pawn.firstChild.src : null;
    })""")
    assert len(set(filter(None, faces))) == 8


def test_a_seventh_seat_appears_at_the_next_deal(server, ann, bob, sit):
    six = position(TO_GO_OUT["seats"][0], *EIGHT_DOWN["seats"][3:], step="play")
    six["seats"][1:] = [{"cards": each["cards"]} for each in six["seats"][1:]]
    code = server.table_at(six, [ann, *["normal"] * 5])
    table, watcher = sit(code, ann, screen=DESKTOP, motion=True), sit(code, bob)
    let_in(ann, code, bob)
    table.discard("blue 2")
    table.press("Next hand")
    expect(table.seat(6)).to_contain_text("Bob")
    expect(watcher.cards).to_have_count(10)
    settle(table.page)
    colours = table.page.locator(".seat .pawn").evaluate_all(
        "(pawns) => pawns.map((pawn) => getComputedStyle(pawn).backgroundColor)"
    )
    assert len(set(colours)) == 7
    first_hand = table.open_menu("Scores").locator("tbody tr:first-child td")
    expect(first_hand).to_have_count(7)
    expect(first_hand.last).to_have_text("–")
    assert layout_faults(table.page) == []


def test_a_watcher_who_takes_a_seat_over_plays_on_without_a_reload(server, ann, bob, sit):
    code = server.table_at(position(*TO_GO_OUT["seats"][::-1], step="play"), [ann, "easy"])
    table = sit(code, bob, motion=True)
    let_in(ann, code, bob, seat=1)
    expect(table.card("blue 2")).to_be_visible()
    expect(table.page.locator(".seat").last).to_contain_text("You")
    ann.play(code, f"discard {RIVAL['cards'][0]}")
    table.draw()
