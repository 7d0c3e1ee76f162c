"""WebKit plays a game and visits every screen. A picture of each is left in the test's folder."""

import re

import pytest

from tensteps.bots.levels import choose
from tests.browser import positions
from tests.browser.other_browsers.webkit import NARROWEST, WebKitPage, webkit
from tests.browser.playing import card_name
from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import DESKTOP, SIDEWAYS
from tests.pads.notation import Pad
from tests.positions import last_card
from tests.web.pages.reader import PAGES

# Selenium's driver for WebKit calls Selenium in a way that it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def page(server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")  # Where Selenium finds the driver.
    with webkit(tmp_path) as driver:
        page = WebKitPage(driver, server.url)
        page.resize(NARROWEST)
        yield page
    errors = re.findall(r".*CONSOLE.* ERROR .*", (tmp_path / "console").read_text())
    assert [error for error in errors if not re.search(r"status of 4\d\d|WebSocket", error)] == []


@pytest.fixture
def look(page, tmp_path):
    """Checks the screen once it shows these words. All faults are told together, at the end."""
    faults, seen = [], []

    def check(words, **options):
        page.wait_for(words)
        name = f"{len(seen):02} {words}"
        seen.append(name)
        faults.extend(f"{name}: {fault}" for fault in page.faults(**options))
        page.driver.save_screenshot(tmp_path / f"{name}.png")

    yield check
    assert faults == []


def play_to_the_end(page, player, rival, code):
    """Returns the kinds of move that the page made. The rival never lays, whatever the deal."""
    verbs = set()
    while (table := player.table(code))["status"] != "over":
        view = table["view"]
        if view["step"] == "deal":
            rival.do(code, "ready", seq=table["seq"])
            table = player.table(code)
        elif view["turn"] != table["seat"]:
            cards = rival.play(code, "draw deck")["view"]["cards"]
            rival.play(code, f"discard {next(card for card in cards if card != 'S')}")
            continue
        verbs.add(play_a_move(page, player, table))
    return verbs


def play_a_move(page, player, table):
    def has_landed():
        return player.table(table["code"])["rev"] > table["rev"]

    def click(selector):
        return any(element.click() or True for element in page.all(selector)[:1])

    verb, *words = choose("normal", table["view"]).split()
    if verb == "deal":
        page.press("Next hand")
    elif verb == "draw":
        page.until(lambda: page.named("Draw from the deck"))
        page.press("Draw from the deck") if words == ["deck"] else click("[data-spot=pile]")
    else:
        held = len(table["view"]["cards"])
        page.until(lambda: len(page.all(".hand-cards[aria-busy=false] button")) == held)
        if verb == "lay":
            page.press("Lay phase", "Lay these cards")
        else:
            page.until(lambda: click(f".hand [aria-label='{card_name(words[0])}']"))
            click(f"[data-spot='{words[1]}']") if verb == "hit" else page.press("Discard")
    page.until(lambda: has_landed() or (click(".ask button") and False), verb)
    return verb


def test_a_game_is_played_to_the_end_and_replayed(server, ann, bob, page, look):
    page.open("/")
    look("Play now")
    page.press("2 normal AI rivals")
    look("Your game")
    page.press("Start the game", "Draw from the deck")
    page.until(lambda: len(page.all(".hand-cards button")) == 11)

    code = server.table_at(positions.TO_HIT, [ann, "normal"])
    page.open(f"/t/{code}", ann)
    page.drag(page.until(lambda: page.named("red 7")), page.all("[data-spot='1.1']")[0])
    look("3 to 7")

    code = server.waiting_room([ann, bob], rules={"phases": ["parity 3", "parity 4"]})
    page.open(f"/t/{code}")
    page.press("Start")
    ann.wait_for(code, lambda table: table["status"] == "playing")
    assert play_to_the_end(page, ann, bob, code) == {"draw", "lay", "hit", "discard", "deal"}
    look("You win")
    for screen in (NARROWEST, DESKTOP):
        page.resize(screen)
        page.open(f"/t/{code}/games/1")
        look("Luck", scrolls=True)
        tray = page.all(".replay-tray")[0].rect
        assert tray["y"] + tray["height"] <= page.driver.execute_script("return innerHeight") + 1
    page.press("Check the deals")
    look("The deals check out.", scrolls=True)


def test_every_screen_fits(server, page, look):
    people = [server.player(name) for name in ["Ann", *LONGEST_NAMES]]
    ann = people[0]

    def sit(position, **terms):
        seats = [*people, "expert"][: len(position["seats"])]
        page.open(f"/t/{server.table_at(position, seats, **terms)}")

    code = server.waiting_room([*people[:3], "expert"], public=True)
    ann.do(code, "terms", seats=["human"] * 3 + ["expert", "human"], stake=100)
    page.open(f"/t/{code}")
    look("Join the table")
    page.open(f"/t/{code}", ann)
    look("Change the")
    page.open("/new")
    page.wait_for("Make the table")
    page.driver.execute_script("for (const f of document.querySelectorAll('details')) f.open = 1")
    look("Share these rules")
    for path, words in {
        "/": f"table {code}",
        "/lobby": "1 free",
        "/me": "Welcome gift",
        "/t/NOSUCH": "No table has this code",
    }.items():
        page.open(path)
        look(words)
    pad = Pad.made_by(ann)
    pad.enter("0L 50")
    page.open(f"/pad/{pad.code}")
    page.press("Enter hand 2")  # A row of the score sheet must not reach over this button.
    look("Who went out")
    page.open("/check")
    look("Check the deals", scrolls=True)
    for path in [*PAGES, "/nowhere"]:
        page.open(path)
        look("Mattel", scrolls=True)

    sit(positions.TO_LAY)
    page.press("Lay phase")
    look("Lay these cards")
    slow = server.table_at(last_card(1, 1), [people[1], ann], clock=86_400)
    people[1].play(slow, "discard Y1")
    page.open(f"/t/{slow}")
    look("See all")  # The strip is empty at first, and must then take its height from the board.
    sit(positions.TO_CHOOSE)
    look("Phase 10")
    sit(positions.CROWD_TO_GO_OUT, clock=600)
    page.press("yellow 2", "Discard")
    look("Next hand")
    sit(positions.CROWD_TO_WIN, stake=100)
    page.press("yellow 2", "Discard")
    look("Rematch")

    sit(positions.CROWDED, stake=100, clock=600)
    page.press("Skip", "Discard")
    look("Cancel")
    page.press("Cancel", "Phases and rules")
    look("Phases and rules")
    page.press("Close", "Menu", "Dark")
    look("Leave the table")
    for part in ("Players", "Fair deal", "Leave the table"):
        page.press(part)
        look(part)
        page.press("Back")
    for screen in (NARROWEST, SIDEWAYS, DESKTOP):
        page.resize(screen)
        page.driver.refresh()
        look("Discard")
