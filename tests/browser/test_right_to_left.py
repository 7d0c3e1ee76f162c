"""Names and chat in Arabic or Hebrew leave the text around them in its order."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.scenes import Scenes
from tests.browser.screens import DESKTOP, TV, resize, settle
from tests.clubs.club import Club
from tests.pads.notation import Pad
from tests.talk.chat import Chat

REORDERING = Path(__file__).with_name("reordering.js")
# With digits and punctuation at either end, two scripts, presentation forms and a stray mark.
NAMES = ["דנה 7!", "3 مريم", "Al שי?", "\ufee3\ufeae 2\u200f"]
CLUB = "(החברים) 12"
SAID = "\u2069\u202eשלום 1+2"  # noqa: RUF001


def check(page, inside=(), outside=()):
    """Returns the texts that have right-to-left words, of which there must be some."""
    settle(page)
    found = page.evaluate(REORDERING.read_text(), [[*NAMES, CLUB, SAID], inside, outside])
    assert found["faults"] == []
    assert found["seen"]
    return found["seen"]


def test_the_table_its_log_its_results_and_what_is_shared(server, sit):
    scenes = Scenes(server, sit, NAMES)
    page = scenes.four_seats_after_a_round().page
    resize(page, DESKTOP)
    assert any(text.startswith(f"{NAMES[0]} threw") for text in check(page))
    for scene in (scenes.phase_card, scenes.table_news, scenes.hand_results):
        check(scene().page)
    table = scenes.game_results()
    check(page)
    table.press("Share")
    shared = page.locator(".shared-text").text_content()
    assert NAMES[0] in shared
    check(page, outside=shared.splitlines())


def test_a_club_its_chat_a_pad_and_a_television(server, visit):
    dana, maryam, al = (server.player(name) for name in NAMES[:3])
    club = Club.of(dana, maryam, al, name=CLUB)
    club.game(maryam, dana, al)
    code = server.game([dana, maryam, al], club=club.code)
    page = visit(f"/c/{club.code}", dana)
    expect(page.get_by_text("Past games")).to_be_visible()
    assert f"{CLUB} · Ten Steps" in check(page)

    page.goto(f"/t/{code}")
    expect(page.get_by_role("button", name="Chat")).to_be_visible()
    Chat.at(code).say(maryam, SAID)
    expect(page.get_by_role("log", name="Just said")).to_contain_text("שלום")
    check(page)

    pad = Pad.made_by(dana, NAMES)
    pad.enter("0L 50 15L 5")
    page.goto(f"/pad/{pad.code}")
    expect(page.get_by_role("table")).to_be_visible()
    refusal = pad.put(2, "5 0 5 5").json()["message"]
    assert NAMES[1] in refusal
    check(page, inside=[refusal])
    resize(page, TV)
    page.goto(f"/t/{code}/tv")
    expect(page.get_by_text(NAMES[1]).first).to_be_visible()
    check(page)


def test_the_check_notices_a_name_that_turns_its_neighbours_round(visit):
    page = visit(None)
    page.set_content(f"<p>{NAMES[0]}: 25 points</p><p><bdi>{NAMES[0]}</bdi>: 30 points</p>")
    faults = page.evaluate(REORDERING.read_text(), [NAMES, [], [f"{NAMES[1]} won"]])["faults"]
    assert all("25 points" in fault or "won" in fault for fault in faults)
    assert {"won" in fault for fault in faults} == {True, False}
