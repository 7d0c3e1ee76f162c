"""The hard screens fit the smallest phone in German, whose words are the longest.

With `TENSTEPS_FIT="es fr"`, every screen is checked in those languages, and at two more sizes.
"""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.positions import LONGEST_NAMES
from tests.browser.scenes import SCENES, Scenes
from tests.browser.screens import (
    SIDEWAYS,
    SMALL_PHONE,
    TALL_PHONE,
    TV,
    broken_words,
    layout_faults,
    resize,
)
from tests.browser.site_scenes import JOURNEYS, SiteScenes
from tests.browser.solo.test_lesson import STEPS, opened
from tests.web.pages.reader import PAGES

ASKED_FOR = os.environ.get("TENSTEPS_FIT", "").split()
HARD_SCENES = [
    "eleven_cards",
    "four_seats_after_a_round",
    "eight_seats_after_a_round",
    "five_groups",
    "hand_results",
    "game_results",
    "table_news",
]
HARD_JOURNEYS = ["rule_chooser", "score_pad"]


@pytest.fixture(params=ASKED_FOR or ["de"])
def tag(request):
    return request.param


@pytest.fixture
def visit(visit, tag):
    def open_page(path, player=None, **options):
        return visit(path, player, locale=tag, **{"screen": SMALL_PHONE} | options)

    return open_page


def faults(page, tag, *, scrolls=False, screens=None):
    assert page.locator("html").get_attribute("lang") == tag
    found = []
    for screen in screens or ([SIDEWAYS, TALL_PHONE, SMALL_PHONE] if ASKED_FOR else [SMALL_PHONE]):
        resize(page, screen)
        on_it = layout_faults(page, scrolls=scrolls) + broken_words(page, LONGEST_NAMES)
        found += [f"{screen}: {fault}" for fault in on_it]
    return found


def test_the_table(server, sit, tag):
    scenes = Scenes(server, sit)
    names = SCENES if ASKED_FOR else HARD_SCENES
    found = {name: faults(getattr(scenes, name)().page, tag) for name in names}
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize("journey", JOURNEYS if ASKED_FOR else HARD_JOURNEYS)
def test_the_screens_around_it(serve, server, visit, tag, journey):
    screens = [TV] if journey == "televisions" else None
    for page, _, scrolls in getattr(SiteScenes(serve, server, visit, tag), journey)():
        assert faults(page, tag, scrolls=scrolls, screens=screens) == []


def test_the_lesson(visit, tag):
    table = opened(visit)
    for title, taps in STEPS if ASKED_FOR else STEPS[:3]:
        expect(table.page.get_by_role("heading", name=table.worded(title))).to_be_visible()
        assert faults(table.page, tag) == [], title
        table.press(*(table.group("1.1") if tap == "the rival's run" else tap for tap in taps))


def test_the_home_page_and_the_pages_about_the_game(visit, tag):
    page = visit(None)
    for path in ["/", *PAGES]:
        page.goto(path)
        assert faults(page, tag, scrolls=True) == [], path


def test_the_check_notices_a_word_that_is_broken(visit):
    page = visit(None)
    words = "Zahlenkarten Maximiliana Zah&shy;len&shy;kar&shy;ten"
    page.set_content(f'<p style="width: 4em; overflow-wrap: anywhere">{words}')
    assert broken_words(page, LONGEST_NAMES) == ['"Zahlenkarten" is broken']
