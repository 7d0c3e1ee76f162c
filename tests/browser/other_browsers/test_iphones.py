"""What an old iPhone needs, as far as Chromium can stand in for one."""

from itertools import product

from playwright.sync_api import expect

from tensteps.web.pages.app_files import app_files
from tests.browser.positions import TO_DRAW
from tests.browser.table_page import TablePage

COLOURS = """() => [
  getComputedStyle(document.body).backgroundColor,
  getComputedStyle(document.body).color,
  getComputedStyle(document.querySelector(".on-felt")).color,
  getComputedStyle(document.querySelector(".on-felt")).backgroundImage.match(/rgb[^)]*./)[0],
]"""
CREAM = "rgb(255, 250, 240)"
THEMES = {
    "light": ["rgb(246, 239, 224)", "rgb(20, 41, 46)", CREAM, "rgb(29, 112, 114)"],
    "dark": ["rgb(11, 26, 31)", "rgb(244, 238, 224)", CREAM, "rgb(22, 72, 79)"],
}
# As on iOS: a lock interrupts the sound, and what was interrupted never plays again.
LOCKABLE_SOUND = """window.speakers = [];
window.AudioContext = class extends AudioContext {
  resumed = 0;
  constructor() { super(); speakers.push(this); }
  get state() { return this.locked ? "interrupted" : super.state; }
  resume() { this.resumed += 1; return super.resume(); }
  lock() { this.locked = true; this.dispatchEvent(new Event("statechange")); }
};
window.heard = new Set();
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  heard.add(speakers.indexOf(this.context));
  start.call(this, when);
};"""


def test_the_lowered_colours_follow_the_chosen_theme_or_else_the_device(visit):
    page = visit("/")
    for path, chosen in product(["/", "/rules"], ["auto", "light", "dark"]):
        page.evaluate("(theme) => localStorage.theme = JSON.stringify(theme)", chosen)
        page.goto(path)
        for device in THEMES:
            page.emulate_media(color_scheme=device)
            wanted = THEMES[device if chosen == "auto" else chosen]
            assert page.evaluate(COLOURS) == wanted, (path, chosen, device)
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).color") == THEMES["light"][1]


def test_an_older_browser_is_told_so_whether_or_not_it_can_run_the_script(visit, server, ann):
    page = visit("/")
    notice = page.get_by_role("heading", name="This browser is too old")
    expect(notice).to_be_hidden()

    styles = server.http.get(f"/static/hashed/{app_files('en').styles}").text.replace(
        "color-mix(", "unknown("
    )
    page.route("**/app-*.css", lambda route: route.fulfill(body=styles, content_type="text/css"))
    page.goto(f"/t/{server.waiting_room([ann, 'easy'])}")
    expect(notice).to_be_in_viewport()
    expect(page.locator("#app")).to_be_empty()

    page.route("**/*.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("/")
    expect(notice).to_be_in_viewport()
    expect(page.get_by_role("button", name="Play now")).to_be_hidden()


def test_sound_comes_back_after_a_screen_lock(visit, server, ann, bob):
    code = server.table_at(TO_DRAW, [ann, bob])
    page = visit(None, ann)
    page.add_init_script(LOCKABLE_SOUND)
    page.goto(f"/t/{code}")
    table = TablePage(page)
    table.draw()

    page.evaluate("speakers[0].lock(); speakers[0].resumed = 0")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("speakers[0].resumed") == 1

    table.drag(table.card("red 1"), table.pile)  # No click comes of this.
    expect(table.prompt).to_contain_text("Bob’s turn")
    bob.play(code, "draw deck", "discard Y1")
    page.wait_for_function("() => heard.has(1)")
