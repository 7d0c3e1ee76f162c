"""Nothing is lost to a reload, a second tab, a locked phone or a lost connection."""

import re

from playwright.sync_api import expect
from sqlalchemy import func, update

from tensteps.store.schema import tables
from tests.browser.positions import TO_DISCARD, TO_DRAW
from tests.browser.table_page import TablePage
from tests.serving import edit

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };"""


def test_a_waiting_tab_calls_its_player_by_title_and_by_a_sound_that_can_be_muted(
    against_bob, ann, bob
):
    table = against_bob({**TO_DRAW, "turn": 1})
    table.page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    table.press(table.cards.first)
    expect(table.page).to_have_title("Ten Steps")
    bob.play(table.code, "draw deck", "discard Y1")
    expect(table.page).to_have_title(re.compile("^Your turn"))
    chime = table.page.evaluate("notes")
    assert chime > 0

    table.press(table.open_menu().get_by_role("group", name="Sound").get_by_text("Off"))
    ann.play(table.code, "draw deck", "discard R1")
    expect(table.page).to_have_title("Ten Steps")
    bob.play(table.code, "draw deck", "discard Y3")
    expect(table.page).to_have_title(re.compile("^Your turn"))
    assert table.page.evaluate("notes") == chime


def test_a_request_to_play_and_a_proposal_to_stop_each_call_the_player(against_bob, bob, cat):
    table = against_bob({**TO_DRAW, "turn": 1})
    table.page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    table.press(table.cards.first)
    cat.do(table.code, "ask-to-play")
    expect(table.page).to_have_title("Someone asks to play · Ten Steps")
    chime = table.page.evaluate("notes")
    bob.do(table.code, "stop")
    expect(table.page).to_have_title("Time to stop? · Ten Steps")
    table.press("Play on", "No")
    expect(table.page).to_have_title("Ten Steps")
    assert table.page.evaluate("notes") == 2 * chime > 0


def test_a_second_tab_follows_the_first(against_bob):
    first = against_bob(TO_DRAW)
    page = first.page.context.new_page()
    page.goto(first.page.url)
    second = TablePage(page)
    second.draw()
    second.press("Sort by colour")
    expect(first.cards.nth(1)).to_have_accessible_name("red 5")
    assert first.card_names() == second.card_names()
    first.discard("red 1")
    expect(second.prompt).to_contain_text("Bob’s turn")


def test_a_minute_offline_loses_nothing(against_bob, bob):
    table = against_bob({**TO_DRAW, "turn": 1})
    table.page.clock.install()
    table.page.reload()
    expect(table.cards).to_have_count(10)
    table.page.context.set_offline(True)
    expect(table.prompt).to_contain_text("Reconnecting…")
    bob.play(table.code, "draw deck", "discard Y1")
    table.page.clock.run_for(60_000)
    table.page.context.set_offline(False)
    table.press("Take the yellow 1")
    expect(table.cards).to_have_count(11)


def test_a_move_sent_into_a_dead_socket_is_played_once_the_page_notices(against_bob, ann):
    """A phone that was locked wakes up with such a socket."""
    table = against_bob(TO_DISCARD)
    sockets = []

    def first_goes_dead(socket):
        socket.connect_to_server()
        if not sockets:
            socket.on_message(lambda lost: None)
        sockets.append(socket)

    table.page.route_web_socket("**/live", first_goes_dead)
    table.page.clock.install()
    table.page.reload()
    table.discard("red 1")
    assert ann.table(table.code)["seq"] == 0
    table.page.clock.fast_forward(7_000)
    expect(table.prompt).to_contain_text("Bob’s turn")
    assert ann.table(table.code)["view"]["log"] == [{"seat": 0, "move": "discard R1"}]


def test_the_tests_have_only_what_plain_http_allows(against_bob):
    table = against_bob(TO_DRAW)
    secure_only = """[crypto.randomUUID, crypto.subtle, navigator.clipboard, navigator.share,
      navigator.wakeLock, navigator.serviceWorker].filter(Boolean).length"""
    assert table.page.evaluate(secure_only) == 0
    table.draw()


def test_the_site_can_live_on_a_home_screen(visit):
    page = visit("/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    widths = page.evaluate(
        """([url, manifest]) => Promise.all(JSON.parse(manifest).icons.map(async ({ src }) => {
          const icon = Object.assign(new Image(), { src: new URL(src, url) });
          await icon.decode();
          return icon.naturalWidth;
        }))""",
        [found["url"], found["data"]],
    )
    assert {192, 512} <= set(widths)


def test_a_move_that_breaks_the_socket_every_time_is_given_up(against_bob):
    table = against_bob(TO_DISCARD)
    moves = []

    def breaks_at_a_move(socket):
        socket.connect_to_server()
        socket.on_message(lambda sent: "move" in sent and (moves.append(sent), socket.close()))

    table.page.route_web_socket("**/live", breaks_at_a_move)
    table.page.reload()
    table.discard("red 1")
    expect(table.page.get_by_text("The server did not answer. Try again.").first).to_be_visible()
    assert len(moves) == 4
    expect(table.cards).to_have_count(11)


def test_a_table_of_a_newer_release_says_so_and_opens_once_it_can(server, ann, bob, visit):
    code = server.table_at(TO_DRAW, [ann, bob])
    versions = '"version":1}', '"version":2}'
    edit(server, update(tables).values(snapshot=func.replace(tables.c.snapshot, *versions)))
    server.restart()
    page = visit(f"/t/{code}")
    expect(page.get_by_role("main")).to_contain_text("needs a newer Ten Steps")
    edit(server, update(tables).values(snapshot=func.replace(tables.c.snapshot, *versions[::-1])))
    expect(TablePage(page).prompt).to_contain_text("Ann’s turn")
