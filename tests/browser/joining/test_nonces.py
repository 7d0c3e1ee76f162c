"""The browser's part in a deal that nobody can pick."""

from playwright.sync_api import expect

from tests.browser.positions import TO_WIN
from tests.browser.table_page import TablePage

# Keeps what the browser had noted at the moment that each nonce left it.
WATCH_NONCES = """const send = window.fetch;
window.notedAtNonce = [];
window.fetch = (url, options) => {
  if (options?.body?.includes("nonce")) notedAtNonce.push(localStorage.witnessed);
  return send(url, options);
};"""
LOSE_THE_START = """() => {
  const send = window.fetch;
  window.fetch = (url, options) =>
    url.endsWith("/start")
      ? new Promise(() => (window.lost = JSON.parse(options.body)))
      : send(url, options);
}"""
NO_LONG_TIMERS = """() => {
  const set = window.setTimeout;
  window.setTimeout = (action, ms) => (ms >= 1000 ? 0 : set(action, ms));
}"""


def remembered(page, code, game):
    return page.evaluate("JSON.parse(localStorage.witnessed)")[f"{code}/{game}"]


def nonces(table):
    return [seat["nonce"] for seat in table["seats"]]


def test_play_now_notes_the_commitment_before_it_sends_a_nonce(visit, server):
    page = visit(None)
    page.add_init_script(WATCH_NONCES)
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    expect(TablePage(page).deck).to_be_visible()
    code = page.url.rpartition("/")[2]
    table = server.watcher.table(code)
    [noted] = page.evaluate("notedAtNonce")
    assert table["commitment"] in noted
    assert len(bytes.fromhex(nonces(table)[0])) == 16
    assert remembered(page, code, 1) == {
        "commitment": table["commitment"],
        "nonce": nonces(table)[0],
    }


def test_after_a_reload_between_its_two_requests_play_now_goes_on_with_the_same_nonce(
    visit, server
):
    page = visit("/")
    page.evaluate(LOSE_THE_START)
    page.get_by_role("button", name="Play now").click()
    nonce = page.wait_for_function("() => window.lost").json_value()["with_nonce"]["nonce"]
    page.reload()
    table = TablePage(page)
    expect(table.cards).to_have_count(10)
    assert nonces(server.watcher.table(table.code))[0] == nonce


def test_a_lone_rematch_starts_by_itself_with_a_new_nonce(sit, server, ann):
    code = server.table_at(TO_WIN, [ann, "normal"])
    ann.play(code, "discard B2")
    page = sit(code, ann)
    page.press("Rematch")
    expect(page.deck).to_be_visible()
    table = ann.table(code)
    seen = {"commitment": table["commitment"], "nonce": nonces(table)[0]}
    assert seen["nonce"]
    assert remembered(page.page, code, 2) == seen


def test_the_start_waits_for_a_nonce_that_is_on_its_way(visit, server, ann, bob):
    code = server.waiting_room([ann, bob])
    host, guest, held = visit(f"/t/{code}", ann), visit(None, bob), []
    guest.route("**/nonce", lambda route: held.append(route))
    with guest.expect_request("**/nonce"):
        guest.goto(f"/t/{code}")
    commitment = ann.table(code)["commitment"]
    expect(guest.get_by_text(commitment[:8])).to_have_count(0)
    guest.get_by_role("button", name="Fair deal").click()
    expect(guest.get_by_role("dialog")).to_contain_text(commitment)
    start = host.get_by_role("button", name="Start with 2 players")
    expect(start).to_be_enabled()

    # The host's patience must not run out merely because this machine is slow.
    host.evaluate(NO_LONG_TIMERS)
    start.click()
    expect(host.get_by_role("button", name="Shuffling")).to_be_visible()
    assert ann.table(code)["status"] == "waiting"
    held[0].continue_()
    table = ann.wait_for(code, lambda table: table["status"] == "playing")
    assert nonces(table) == [remembered(page, code, 1)["nonce"] for page in (host, guest)]
    assert len(set(nonces(table))) == 2


def test_a_guest_who_sends_no_nonce_still_plays(visit, server, ann, bob):
    code = server.waiting_room([ann, bob])
    visit(f"/t/{code}", ann).get_by_role("button", name="Start with 2 players").click()
    table = ann.wait_for(code, lambda table: table["status"] == "playing")
    assert list(map(bool, nonces(table))) == [True, False]
