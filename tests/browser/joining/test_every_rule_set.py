"""Each preset and named house rule, chosen in the chooser and played to the end."""

import re

import pytest
from playwright.sync_api import expect

from tensteps.game.lists import MASTERS
from tensteps.game.rules import PRESETS, Rules
from tensteps.text.choices import choices, say_preset
from tests.browser.chooser_page import ChooserPage
from tests.browser.playing import play_to_the_end
from tests.browser.table_page import TablePage

# Nearly any deal makes these, and nearly any card can be added to them, so hands are short.
QUICK = "2 even or odd + 2 even or odd\n3 even or odd + 2 even or odd"


@pytest.fixture
def chooser(visit, ann):
    chooser = ChooserPage(visit("/new?alone", ann))
    chooser.page.get_by_role("group", name="Rivals").get_by_role("button", name="1").click()
    return chooser


def played(chooser, ann):
    """The rules of the game that was played."""
    code = chooser.make("Start the game")
    page = TablePage(chooser.page)
    table = play_to_the_end(code, (page, ann))
    expect(page.heading).to_have_text(re.compile(r"\bwin"))
    return table["terms"]["rules"]


@pytest.mark.parametrize("preset", [name for name in PRESETS if "phases" not in PRESETS[name]])
def test_a_preset_is_played_to_the_end(chooser, ann, preset):
    chooser.button(str(say_preset(preset))).click()
    chooser.write(QUICK)
    rules = played(chooser, ann)
    assert rules.items() >= PRESETS[preset].items()
    assert rules["phases"] == ["parity 2 + parity 2", "parity 3 + parity 2"]


def test_masters_is_played_to_the_end_of_its_first_phase(chooser, ann):
    chooser.button("Masters").click()
    expect(chooser.fold("Phases")).to_contain_text("Masters")
    chooser.unfold("Phases")
    expect(chooser.phases.first).to_contain_text("4 sets of 2")
    chooser.button("Write my own").click()
    chooser.typed.fill(chooser.typed.input_value().splitlines()[0])
    assert played(chooser, ann)["phases"] == [MASTERS[0]]


@pytest.mark.parametrize("rule", choices(Rules()).house_rules, ids=lambda rule: rule.option)
def test_a_house_rule_is_played_to_the_end(chooser, ann, rule):
    if rule.option == "places":
        chooser.page.get_by_role("group", name="Rivals").get_by_role("button", name="3").click()
    chooser.switch(str(rule.title)).check()
    chooser.write(QUICK)
    assert played(chooser, ann)[rule.option] == rule.value
