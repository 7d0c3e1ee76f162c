"""Firefox plays a game, carries cards and fits the hard screens. Playwright cannot tap in it."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.playing import play_to_the_end
from tests.browser.positions import TO_HIT
from tests.browser.scenes import Scenes
from tests.browser.screens import DESKTOP, HOST, faults_on_every_screen

SETTINGS = {"network.dns.localDomains": HOST, "network.proxy.type": 0, "ui.prefersReducedMotion": 1}


@pytest.fixture(scope="module")
def browser(playwright):
    setting = os.environ.get("TENSTEPS_FIREFOX")
    names = [setting] if setting else ["firefox-esr", "firefox"]
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("no Firefox: install it on PATH, or set TENSTEPS_FIREFOX to its path")
    # This channel drives Mozilla's own build, over WebDriver BiDi.
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=SETTINGS
    ) as firefox:
        yield firefox


def test_a_game_is_played_to_the_end(server, ann, sit):
    code = server.game([ann, "normal"], rules={"phases": ["parity 2 + parity 2"]})
    table = sit(code, ann)
    play_to_the_end(code, (table, ann))
    expect(table.heading).to_have_text(re.compile(r"\bwin"))
    assert "Firefox" in table.page.evaluate("navigator.userAgent")


def test_cards_are_dragged_within_the_hand_to_a_group_and_to_the_discards(against_bob, ann):
    table = against_bob(TO_HIT, screen=DESKTOP)
    table.drag(table.card("wild"), table.cards.first)
    expect(table.cards.first).to_have_accessible_name("wild")
    with table.dragging(table.card("red 7"), table.group("1.1")):
        expect(table.group("1.1")).to_have_attribute("data-lit", "true")
        table.expect_carried_over(table.group("1.1"))
    expect(table.group("1.1")).to_contain_text("3 to 7")
    table.drag(table.card("yellow 2"), table.pile)
    table.press("Throw it")
    expect(table.prompt).to_contain_text("Bob’s turn")
    assert ann.table(table.code)["view"]["discards"][-1] == "Y2"


def test_the_hard_screens_fit_every_device(server, sit):
    scenes = Scenes(server, sit)
    for scene in (scenes.eleven_cards, scenes.twelve_groups, scenes.laying, scenes.game_results):
        assert faults_on_every_screen(scene().page) == [], scene.__name__
