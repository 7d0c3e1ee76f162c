"""The pages that teach the game, on every screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from tensteps.game.rules import MOST_PHASES
from tensteps.text.catalogue import LANGUAGES
from tests.browser.positions import RIVAL, position, seat
from tests.browser.screens import (
    DESKTOP,
    SMALL_PHONE,
    axe_faults,
    layout_faults,
    small_targets,
)
from tests.web.pages.reader import PAGES, WORDIEST_PHASE, address

LONGEST_SENTENCES = {"preset": "family", "order": "free", "hit_from": 10, "places": 3}
LONGEST_SENTENCES |= {"hands": 20, "swap": True, "head_start": [1, 1]}
HIDING = """() => [...document.querySelectorAll("body *")]
  .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflow))
  .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
  .map((box) => `${box.className} scrolls unseen`)"""
WORDIEST = {"phases": [WORDIEST_PHASE, "set 10", "colour-run 10"], **LONGEST_SENTENCES}


@pytest.mark.parametrize(("screen", "theme"), [(SMALL_PHONE, "light"), (DESKTOP, "dark")], ids=str)
def test_every_page_fits_and_axe_finds_nothing(visit, screen, theme):
    page = visit(None, screen=screen, theme=theme)
    for path in [*PAGES, f"/rules?preset={'W' * 50}"]:
        page.goto(address(path, WORDIEST) if path in ("/rules", "/card") else path)
        faults = layout_faults(page, scrolls=True) + small_targets(page) + axe_faults(page)
        assert faults + page.evaluate(HIDING) == [], path


def test_without_javascript_the_front_page_leads_to_every_page(visit):
    page = visit("/", java_script_enabled=False)
    for link, heading in [
        ("Rules", "How to play"),
        ("FAQ", "Questions"),
        ("Strategy", "How to win"),
        ("History", "History"),
        ("Phases", "Phase card"),
    ]:
        expect(page.get_by_role("link", name=link, exact=True)).to_be_in_viewport()
        page.get_by_role("link", name=link, exact=True).tap()
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.get_by_role("link", name="Masters").tap()
    expect(page.get_by_text("4 sets of 2")).to_be_visible()
    expect(page.get_by_role("button", name="Print")).to_be_hidden()


def test_the_pages_have_the_theme_and_the_cards_of_the_table(server, ann, sit):
    def markup(card):
        return card.first.evaluate("(card) => card.outerHTML")

    table = sit(server.table_at(position(seat("R1 W S"), RIVAL), [ann, "easy"]), ann)
    page, suits = table.page, [f".card[data-suit={suit}]" for suit in "RWS"]
    held = [markup(table.hand.locator(suit)) for suit in suits]
    page.evaluate("localStorage.theme = JSON.stringify('dark')")
    page.goto("/rules")
    assert [markup(page.locator(f".deck {suit}")) for suit in suits] == held
    expect(page.locator("html")).to_have_css("color-scheme", "dark")

    page.goto("/card")
    page.evaluate("addEventListener('beforeprint', () => { document.title = 'Printing' })")
    page.get_by_role("button", name="Print").tap()
    expect(page).to_have_title("Printing")
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("tag", sorted(each.tag for each in LANGUAGES.values()))
def test_the_phase_card_prints_on_one_sheet(visit, tag):
    def sheets(paper):
        return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))

    page = visit("/card", screen=DESKTOP, locale=tag)
    expect(page.locator("html")).to_have_attribute("lang", tag)
    assert (sheets("A4"), sheets("Letter"), sheets("A6") > 1) == (1, 1, True)
    # Type is smaller above 10 phases and above 50 letters, so these are the tightest fits.
    for count in (10, MOST_PHASES):
        for phase in (WORDIEST_PHASE, "set 3 + run 3 + colour 4"):
            page.goto(address("/card", {"phases": [phase] * count, **LONGEST_SENTENCES}))
            assert (sheets("A4"), sheets("Letter")) == (1, 1), (count, phase)
