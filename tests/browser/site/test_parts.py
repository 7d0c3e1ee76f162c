"""The parts of the app that are loaded late, over a line that fails and across an upgrade."""

from playwright.sync_api import expect

from tests.browser.positions import TO_DRAW, TO_WIN

RESULTS = "**/GameResults-*.js"
# Each answer is made in the page, since Chromium logs a real 404 as an error.
UPGRADED = """() => {
  const send = window.fetch;
  window.fetch = async (url, options) =>
    url.startsWith("/static/") ? new Response("", { status: 404 }) : send(url, options);
}"""


def test_the_results_are_fetched_after_the_first_turn(against_bob, ann):
    table = against_bob(TO_DRAW)
    with table.page.expect_request(RESULTS):
        drawn = ann.play(table.code, "draw deck")
        moves = drawn["offers"]["moves"]
        ann.play(table.code, next(move for move in moves if move.startswith("discard")))


def test_coming_back_to_a_game_fetches_no_waiting_room(visit):
    page = visit("/")
    page.get_by_role("button", name="Play now").tap()
    deck = page.get_by_role("button", name="Draw from the deck")
    expect(deck).to_be_visible()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.reload()
    expect(deck).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert [url for url in fetched if "WaitingRoom" in url] == []


def test_results_that_could_not_be_fetched_come_once_the_line_is_back(against_bob, ann):
    table = against_bob(TO_WIN)
    table.page.route(RESULTS, lambda route: route.abort())
    ann.play(table.code, "discard B2")
    expect(table.page.get_by_text("The server cannot be reached")).to_be_visible()
    table.page.unroute(RESULTS)
    expect(table.button("Rematch")).to_be_visible()


def test_a_page_from_before_an_upgrade_reloads_to_show_the_results(against_bob, ann):
    table = against_bob(TO_WIN)
    table.page.evaluate(UPGRADED)
    with table.page.expect_event("load"):
        ann.play(table.code, "discard B2")
    expect(table.button("Rematch")).to_be_visible()
