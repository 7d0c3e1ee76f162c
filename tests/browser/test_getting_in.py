"""From the home page to a first draw, and to the end of a game with a friend."""

import json
import re
from inspect import signature
from urllib.parse import quote, urlsplit

import pytest
import segno
from playwright.sync_api import expect

from tensteps.cli.commands.serve import serve as serve_command
from tensteps.table.codes import CODE_LETTERS
from tensteps.text.catalogue import LANGUAGES
from tensteps.web.pages.app_files import app_files
from tests.browser.playing import play_to_the_end
from tests.browser.positions import TO_DRAW, position, seat
from tests.browser.screens import DESKTOP
from tests.browser.table_page import TablePage
from tests.serving import Player

SHORT_GAME = {"phases": ["set 2 + parity 3", "run 3 + parity 3"]}
WORDS = re.compile(rf"/((?:{'|'.join(LANGUAGES)})[-.][^/]*)$", re.IGNORECASE)
MARKS = "¿¡«»„“”\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
SHOW_SPECIMEN = """async (textContent) => {
  const line = Object.assign(document.createElement("p"), { id: "specimen", textContent });
  document.body.appendChild(line).getBoundingClientRect();
  await document.fonts.ready;
  line.getBoundingClientRect();
}"""


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join the table").click()
    expect(page.get_by_text(re.compile("Waiting for .* to start"))).to_be_visible()


def typefaces(page):
    """The fonts that Chromium has drawn letters with. One of the device's own is a fallback."""
    session = page.context.new_cdp_session(page)
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    session.send("CSS.enable")
    found = session.send("DOM.querySelector", {"nodeId": root, "selector": "#specimen"})
    fonts = session.send("CSS.getPlatformFontsForNode", found)["fonts"]
    return ["the site's" if font["isCustomFont"] else font["familyName"] for font in fonts]


@pytest.mark.parametrize("tag", sorted(each.tag for each in LANGUAGES.values()))
def test_the_second_tap_draws_a_card_within_100_kb_from_this_server(visit, tag):
    page = visit(None, locale=tag)
    network, sizes, asked = page.context.new_cdp_session(page), [], []
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"].encode())),
    )
    network.send("Network.enable")
    page.on("request", lambda request: asked.append(urlsplit(request.url)))
    page.goto("/")

    table = TablePage(page)
    table.press("Play now")
    expect(table.deck).to_be_enabled()
    table.press(table.deck)
    expect(table.cards).to_have_count(11)
    page.evaluate("document.fonts.ready.then(() => null)")
    print(f"{tag}: {sum(sizes):,} bytes:", *sizes)
    assert 50_000 < sum(sizes) <= 100_000
    assert {url.netloc for url in asked} == {urlsplit(page.url).netloc}
    words = [found[1] for url in asked if (found := WORDS.search(url.path))]
    assert words == [app_files(tag).words]
    assert words[0].startswith(f"{tag}-")

    # The font that came has every letter of the language, and its capital.
    fonts_before = len([url for url in asked if url.path.endswith(".woff2")])
    sources = LANGUAGES[tag].folder.rglob("*.ftl")
    text = re.sub(r"(?m)^#.*", "", "\n".join(path.read_text("utf-8") for path in sources))
    letters = {each for each in text + text.upper() if each.isalpha() or each in MARKS}
    page.evaluate(SHOW_SPECIMEN, "".join(sorted(letters)))
    assert set(typefaces(page)) == {"the site's"}
    assert len([url for url in asked if url.path.endswith(".woff2")]) == fonts_before


def test_a_stranger_has_cards_after_two_requests_without_waiting_for_the_socket(visit):
    page, asked = visit(None), []
    page.route_web_socket("**/live", lambda _: None)  # It opens, and says nothing.
    page.goto("/")
    page.evaluate("document.fonts.ready.then(() => null)")
    page.on("request", lambda request: request.resource_type == "fetch" and asked.append(request))
    table = TablePage(page)
    table.press("Play now")
    expect(table.cards).to_have_count(10)
    paths = [urlsplit(request.url).path for request in asked]
    assert paths == ["/api/play", f"/api/tables/{table.code}/start"]


def test_when_ai_players_open_their_pauses_add_up_to_under_five_seconds(serve, sit):
    pause = signature(serve_command).parameters["ai_delay"].default
    server = serve(ai_delay=pause)
    ann = server.player("Ann")
    start = position(
        *TO_DRAW["seats"], seat("R3 B4 G6 R6 B8 Y8 G9 R9 B10 R12"), turn=1, deck="G1 G2"
    )
    table = sit(server.table_at(start, [ann, "normal", "normal"]), ann, server=server)
    expect(table.deck).to_be_enabled()
    assert 1 < pause * len(ann.table(table.code)["view"]["log"]) < 4


def test_friends_join_by_link_qr_code_or_short_code_with_a_name_and_one_tap(visit, ann):
    code = ann.post("/api/tables", seats=["human"] * 3)["code"]
    host = visit(f"/t/{code}", ann)
    shown = host.get_by_role("img", name="QR code").get_attribute("src")
    link = host.get_by_label("Invitation link").input_value()
    assert link.endswith(f"/t/{code}")
    drawings = (segno.make(link, micro=False, mask=mask) for mask in range(8))
    assert shown in (each.svg_data_uri(border=2, light="#fff", omitsize=True) for each in drawings)
    assert not set(CODE_LETTERS) & set("0O1IL5S8B2Z")

    join(visit(f"/t/{code}"), "Bob")
    by_code = visit("/")
    by_code.get_by_role("button", name="Table code").click()
    by_code.get_by_label("Table code").fill(code.lower())
    by_code.keyboard.press("Enter")
    join(by_code, "Cat")
    expect(host.get_by_role("button", name="Start with 3 players")).to_be_enabled()


def test_two_browsers_and_an_ai_player_finish_a_game_through_the_page(visit, server):
    host = TablePage(visit(f"/new?rules={quote(json.dumps(SHORT_GAME))}"))
    host.page.get_by_label("Your name").fill("Ann")
    host.press("Make the table", "Add an AI player")
    guest = TablePage(visit(f"/t/{host.code}", screen=DESKTOP))
    join(guest.page, "Bob")
    host.press("Start with 3 players")

    def sitter(table):
        (cookie,) = table.page.context.cookies()
        return table, Player(server, cookie["value"])

    result = play_to_the_end(host.code, sitter(host), sitter(guest))["result"]
    assert max(finish["done"] for finish in result) == 2
    for table in host, guest:
        expect(table.heading).to_have_text(re.compile(r"\bwin"))
        places = table.page.get_by_role("list", name="Places")
        expect(places.get_by_role("listitem")).to_have_count(3)
