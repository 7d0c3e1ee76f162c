"""A table and a score pad on a screen that nobody touches."""

import json

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import TV, Screen, axe_faults, layout_faults, resize

OTHER_SETS = (Screen(1280, 720), Screen(3840, 2160))
LEAST_PX = 24  # At 1920×1080.

TOO_SMALL_OR_HIDDEN = """(least) => [...document.querySelectorAll(".tv *")]
  .filter((each) => each.checkVisibility() && !each.closest(".spoken"))
  .flatMap((each) => {
    const words = [...each.childNodes].map((node) => node.data ?? "").join("").trim();
    const { fontSize, overflow } = getComputedStyle(each);
    const size = parseFloat(fontSize);
    if (/\\p{L}{2}/u.test(words) && !each.closest(".card") && size > 0 && size < least)
      return [`"${words}" is ${size} px`];
    const more = each.scrollWidth + each.scrollHeight - each.clientWidth - each.clientHeight;
    return overflow.includes("auto") && more > 1 ? [`${each.className} scrolls`] : [];
  })"""

COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
navigator.wakeLock = { request: async () => (wakeLocks++, { release() {} }) };"""


def faults(page, sets=()):
    found = []
    for screen in (*sets, TV):
        resize(page, screen)
        found += [f"{screen}: {fault}" for fault in layout_faults(page)]
    return found + page.evaluate(TOO_SMALL_OR_HIDDEN, LEAST_PX)


def heading(page):
    return page.get_by_role("heading", level=1)


def everything_sent_to(page):
    """A function that gives the text of each answer and frame so far."""
    answers, frames = [], []
    page.on("requestfinished", lambda asked: "/api/" in asked.url and answers.append(asked))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    return lambda: [*frames, *(asked.response().text() for asked in answers)]


def test_a_players_own_laptop_shows_a_game_as_a_watcher_sees_it(visit, server, ann, bob):
    club = ann.post("/api/clubs", name="Sundays")["code"]
    code = server.table_at(positions.TO_WIN, [ann, bob], club=club)
    page = visit(None, ann, screen=TV, motion=True)
    page.add_init_script(COUNT_WAKE_LOCKS)
    sent = everything_sent_to(page)
    page.goto(f"/t/{code.lower()}/tv")
    expect(heading(page)).to_have_text("Ann’s turn")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert faults(page) + axe_faults(page) == []
    assert bob.table(code)["connected"] == []

    page.wait_for_function("() => wakeLocks === 1")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("wakeLocks") == 2

    bob.post(f"/api/tables/{code}/messages", text="Just between us")
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()

    ann.play(code, "discard B2")
    expect(heading(page)).to_have_text("Ann wins")
    ann.do(code, "rematch")
    expect(page.get_by_text("A rematch has been called.")).to_be_visible()
    told = sent()
    sent = everything_sent_to(page)
    page.reload()
    expect(heading(page)).to_have_text("Ann wins")
    bob.do(code, "rematch")
    expect(heading(page)).to_have_text("Game 2 at this table")
    ann.do(code, "start")
    expect(page.get_by_text("Hand 1", exact=True)).to_be_visible()

    told += sent()
    views = [view for each in told if (view := json.loads(each).get("view"))]
    assert len(views) > 3 and not any(view.get("cards") for view in views)
    assert not any(club in each or "between us" in each for each in told)


def test_a_pads_ladder_follows_its_hands_and_its_rematch(visit, ann):
    club = ann.post("/api/clubs", name="Sundays")["code"]
    seats = [{"name": name} for name in LONGEST_NAMES * 2]
    rules = {"phases": ["set 3 + set 3", "colour-parity 4 + colour-run 4 + set 2"]}
    code = ann.post("/api/pads", seats=seats, rules=rules, club=club)["code"]
    hand = [{"laid": seat < 3, "points": 5 * seat} for seat in range(8)]
    page = visit(None, ann, screen=TV)
    sent = everything_sent_to(page)
    page.goto(f"/pad/{code}/tv")
    expect(heading(page)).to_have_text("Hand 1")
    for number, title in ((1, "Hand 2"), (2, "wins")):
        ann.call("PUT", f"/api/pads/{code}/hands/{number}", seats=hand).raise_for_status()
        expect(heading(page)).to_contain_text(title)
        assert faults(page) + axe_faults(page) == []

    rematch = ann.post(f"/api/pads/{code}/rematch")["code"]
    expect(page.get_by_text(rematch)).to_be_visible()
    assert page.url.endswith(f"/pad/{rematch}/tv")
    assert not any(club in each for each in sent())


def test_eight_long_names_fit_every_screen_of_an_evening(visit, server):
    players = [server.player(name) for name in (LONGEST_NAMES * 3)[1:9]]
    host, page = players[0], visit(None, screen=TV)

    def show(code, title, sets=()):
        page.goto(f"/t/{code}/tv")
        expect(heading(page)).to_contain_text(title)
        assert faults(page, sets) == []

    code = host.post("/api/tables", seats=["human"] * 8)["code"]
    show(code, "invites you to play")
    for guest in players[1:]:
        guest.do(code, "join")
    expect(heading(page)).to_have_text("Every seat is taken")
    assert faults(page) + axe_faults(page) == []
    for player in players:
        player.do(code, "leave")
    expect(heading(page)).to_have_text("This table has closed")

    code = server.table_at(positions.EIGHT_TO_GO_OUT, players, clock=600)
    show(code, "’s turn", OTHER_SETS)
    expect(page.locator(".group")).to_have_count(24)
    expect(page.get_by_role("timer")).to_be_visible()
    host.play(code, "discard Y12")
    expect(heading(page)).to_contain_text("went out")
    assert faults(page) + axe_faults(page) == []

    code = server.table_at(positions.EIGHT_TO_WIN, players, stake=10)
    host.play(code, "discard Y12")
    show(code, "wins")
