import json
import re
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from playwright.sync_api import expect

from tensteps.game.lists import LISTS, MASTERS
from tensteps.game.rules import read_rules, write_rules
from tests.browser.chooser_page import ChooserPage
from tests.browser.screens import DESKTOP, SMALL_PHONE


def rules_in(link):
    return json.loads(parse_qs(urlsplit(link).query)["rules"][0])


def test_what_the_host_chooses_is_played_and_is_offered_again_next_time(visit, ann):
    chooser = ChooserPage(visit("/new", ann))
    chooser.unfold("Phases")
    expect(chooser.button("Even ones")).to_contain_text("min")
    chooser.button("Even ones").click()
    chooser.switch("Free phases").check()
    chooser.button("Family").click()
    expect(chooser.page.get_by_text("A Skip hits the next player")).to_be_visible()
    chooser.pick_list("Masters")
    chooser.page.get_by_role("combobox", name="Number cards cost").select_option("Their number")
    chooser.stake(7)
    chooser.page.get_by_role("combobox", name="Clock").select_option("30 seconds")
    chooser.page.get_by_role("checkbox", name="Hints").check()
    chooser.page.get_by_role("checkbox", name="Public table").check()

    terms = ann.table(chooser.make())["terms"]
    wanted = {"preset": "family", "order": "free", "points": "face", "phases": MASTERS[1::2]}
    assert terms["rules"] == write_rules(read_rules(wanted))
    assert [terms[name] for name in ("stake", "clock", "hints", "public")] == [7, 30, True, True]

    chooser.page.goto("/new")
    expect(chooser.button("Family")).to_have_attribute("aria-pressed", "true")
    expect(chooser.fold("Phases")).to_contain_text("Masters, even ones")
    expect(chooser.fold("House rules")).to_contain_text("Free phases")
    assert ann.table(chooser.make())["terms"] == terms | {"public": False}


def test_a_typed_list_is_previewed_and_a_fault_stops_the_table_at_its_line(visit, ann):
    chooser = ChooserPage(visit("/new", ann))
    chooser.write("1. Two sets of three\n\n2. run of 11\n3. 7 cards of one color")
    expect(chooser.page.get_by_text("Line 3: a phase has at most 10 cards")).to_be_visible()
    expect(chooser.phases).to_contain_text(["2 sets of 3", "Line 3", "7 cards of one colour"])
    chooser.unfold("Share these rules")
    expect(chooser.page.get_by_text("Put line 3 of your phases right first")).to_be_visible()
    expect(chooser.page.locator("a[href*=card], input[readonly]")).to_have_count(0)
    chooser.button("Make the table").click()
    expect(chooser.page.get_by_role("alert")).to_contain_text("Line 3 of your phases")

    chooser.typed.fill("8 even or odd")
    expect(chooser.page.get_by_text("Line 3 of your phases")).to_have_count(0)
    chooser.button("First five").click()
    chooser.button("Write my own").click()
    assert ann.table(chooser.make())["terms"]["rules"]["phases"] == ["parity 8"]


@pytest.mark.parametrize("screen", [SMALL_PHONE, DESKTOP], ids=str)
def test_the_fault_in_a_pasted_list_comes_into_sight(visit, screen):
    chooser = ChooserPage(visit("/new", screen=screen))
    chooser.write("run of 5\n" * 9 + "Have fun")
    expect(chooser.page.get_by_text("Line 10: “have”")).to_be_in_viewport(ratio=1)


def test_a_preset_keeps_house_rules_that_had_come_to_look_like_another_preset(visit, ann):
    chooser = ChooserPage(visit("/new", ann))
    chooser.pick_list("Masters")
    chooser.unfold("House rules")
    chooser.page.get_by_role("combobox", name="A Skip stops").select_option("The next player")
    chooser.page.get_by_role("combobox", name="Add cards after").select_option("Next turn")
    expect(chooser.button("Family")).to_have_attribute("aria-pressed", "true")
    chooser.button("Face value").click()
    wanted = {"preset": "face-value", "skip": "next", "hit": "next-turn", "phases": MASTERS}
    assert ann.table(chooser.make())["terms"]["rules"] == write_rules(read_rules(wanted))


def test_rules_that_cannot_go_together_cannot_be_chosen_together(visit, ann):
    chooser = ChooserPage(visit("/new", ann))
    play_on = chooser.switch("Play on until three have finished")
    play_on.check()
    expect(chooser.page.get_by_role("combobox", name="The winner")).to_be_disabled()
    expect(chooser.page.get_by_text("Standard, but with the house rules below")).to_be_visible()
    chooser.page.get_by_role("combobox", name="A Skip stops").select_option("The next player")
    chooser.button("Face value").click()
    expect(chooser.page.get_by_text("Face value switched off “Play on until")).to_be_visible()
    chooser.button("Undo").click()
    expect(play_on).to_be_checked()
    chooser.button("Face value").click()
    expect(play_on).not_to_be_checked()
    expect(play_on).to_be_disabled()
    wanted = read_rules({"preset": "face-value", "skip": "next"})
    assert ann.table(chooser.make())["terms"]["rules"] == write_rules(wanted)


def test_a_surprise_outlasts_a_reload_and_other_choices_and_is_what_is_played(visit, ann):
    chooser = ChooserPage(visit("/new", ann))
    chooser.unfold("Phases")
    chooser.button("Surprise me").click()
    chooser.page.get_by_role("combobox", name="How many phases").select_option("12 phases")
    expect(chooser.phases).to_have_count(12)
    drawn = chooser.phases.locator("b + span").all_text_contents()
    chooser.page.reload()
    chooser.button("Family").click()
    chooser.switch("Swap a laid wild").check()
    chooser.page.get_by_role("combobox", name="Number of hands").select_option("2")
    expect(chooser.fold("Phases")).to_contain_text("12 surprise phases")
    chooser.stake(5)
    expect(chooser.page.get_by_role("alert")).to_have_text("A stake needs at least 3 hands.")
    expect(chooser.page.get_by_text("no head starts, latecomers or pauses")).to_be_visible()
    chooser.stake(0)

    table = ann.table(chooser.make())
    assert [phase["text"] for phase in table["guide"]["phases"]] == drawn
    rules = table["terms"]["rules"]
    assert (rules["swap"], rules["hands"], len(table["seats"])) == (True, 2, 8)


def test_a_head_start_is_carried_through_the_chooser_and_its_clashes_are_explained(visit, ann):
    code = ann.post("/api/tables", rules={"head_start": [0, 5]})["code"]
    chooser = ChooserPage(visit(f"/t/{code}", ann))
    chooser.button("Change the rules").click()
    expect(chooser.switch("Everyone moves on")).to_be_disabled()
    expect(chooser.page.get_by_text("Cannot go with a head start.")).to_be_visible()
    chooser.pick_list("Gentle")
    chooser.button("First five").click()
    expect(chooser.page.get_by_role("alert")).to_contain_text("needs at least 6 phases")
    chooser.button("All ten").click()
    chooser.button("Family").click()
    chooser.button("Save the rules").click()
    expect(chooser.button("Save the rules")).to_have_count(0)
    wanted = {"preset": "family", "phases": LISTS["gentle"], "head_start": [0, 5]}
    assert ann.table(code)["terms"]["rules"] == write_rules(read_rules(wanted))

    chooser.button("Change the rules").click()
    chooser.button("Remove it").click()
    ann.do(code, "terms", rules=wanted | {"head_start": [2]})
    chooser.button("Remove it").click()  # The new head start is not the one that was removed.
    chooser.button("Save the rules").click()
    ann.wait_for(code, lambda table: "head_start" not in table["terms"]["rules"])


def test_a_link_carries_the_rules_to_another_host(visit, ann, bob):
    chooser = ChooserPage(visit("/new", ann))
    chooser.button("Family").click()
    chooser.write("run of 5\n2 pairs")
    expect(chooser.phases).to_have_count(2)
    chooser.unfold("Share these rules")
    link = chooser.page.get_by_label("Link to these rules").input_value()
    rules = {"preset": "family", "phases": ["run 5", "set 2 + set 2"]}
    assert rules_in(link) == rules
    assert rules_in(chooser.footer_link("FAQ").get_attribute("href")) == rules

    other = ChooserPage(visit(link, bob))
    other.unfold("Phases")
    expect(other.typed).to_have_value("1 run of 5\n2 sets of 2")
    assert bob.table(other.make())["terms"]["rules"] == write_rules(read_rules(rules))


def test_every_choice_outlasts_a_reload_back_and_a_second_tab(visit):
    text = "run of 5\nnonsense" + "\nrun of 6" * 14

    def check(page):
        chooser = ChooserPage(page)
        expect(chooser.button("Against AI")).to_have_attribute("aria-pressed", "true")
        expect(chooser.button("Family")).to_have_attribute("aria-pressed", "true")
        expect(chooser.fold("House rules")).to_contain_text("Free phases")
        expect(chooser.fold("Phases")).to_contain_text("Line 2")
        expect(chooser.typed).to_have_value(text)
        chooser.button("With people").click()
        expect(chooser.fold("Stake, clock and more")).to_contain_text("7 chips · 45 seconds")
        expect(page.get_by_label("Your name")).to_have_value("Zoë")
        chooser.button("Against AI").click()

    page = visit(f"/new?public&rules={quote(json.dumps({'preset': 'family'}))}")
    chooser = ChooserPage(page)
    chooser.switch("Free phases").check()
    chooser.write(text)
    assert chooser.typed.evaluate("(field) => field.scrollHeight <= field.clientHeight")
    chooser.stake(7)
    page.get_by_label("Your name").fill("Zoë")
    chooser.button("Against AI").click()
    page.reload()
    check(page)
    page.goto("/history")
    page.go_back()
    check(page)

    second = page.context.new_page()
    second.goto("/new")
    check(second)
    second.goto("/new?friends&rules={}")
    expect(ChooserPage(second).fold("Stake, clock and more")).to_contain_text("Private")
    ChooserPage(second).button("Masters").click()
    page.reload()
    check(page)


def test_unsaved_terms_wait_for_the_host_until_saved_or_forgotten(visit, ann):
    code = ann.post("/api/tables")["code"]
    chooser = ChooserPage(visit(f"/t/{code}", ann))
    chooser.button("Change the rules").click()
    chooser.write("run of 5\nnonsense")
    chooser.button("Save the rules").click()
    expect(chooser.page.get_by_text("Line 2 of your phases:")).to_be_visible()
    chooser.stake(9)
    expect(chooser.page.get_by_text("Line 2 of your phases:")).to_have_count(0)
    chooser.page.reload()
    chooser.button("Change the rules").click()
    expect(chooser.typed).to_have_value("run of 5\nnonsense")
    expect(chooser.fold("Stake, clock and more")).to_contain_text("9 chips")
    chooser.button("Forget them").click()
    chooser.button("Change the rules").click()
    expect(chooser.fold("Stake, clock and more")).to_contain_text("No stake")

    chooser.stake(9)
    ann.do(code, "terms", stake=3)
    chooser.page.reload()
    chooser.button("Change the rules").click()
    expect(chooser.fold("Stake, clock and more")).to_contain_text("3 chips")


def test_a_broken_link_says_so_and_offers_the_standard_rules(visit, ann):
    page = visit(None, ann)
    for rules, cause in [
        ('{"preset": "fam', r"^This link was cut short[\w ,.]+$"),
        ('{"skip": "everyone"}', "cannot be played.*rules.skip"),
    ]:
        page.goto(f"/new?rules={quote(rules)}")
        expect(page.get_by_role("alert")).to_have_text(re.compile(cause))
        expect(page.get_by_role("button", name="Standard")).to_have_attribute(
            "aria-pressed", "true"
        )


def test_an_option_that_the_client_has_never_met_is_chosen_kept_linked_and_cleared(visit, ann):
    def preview_with_jokers(route):
        """As the server would answer, it leaves the option out of any rules with its default."""
        asked = route.request.post_data_json
        is_on = asked["rules"].pop("jokers", False)
        preview = ann.post("/api/rules/preview", **asked)
        preview["rules"] |= {"jokers": True} if is_on else {}
        values = [
            {"value": on, "label": word, "summary": f"Jokers: {word}", "text": "", "clashes": []}
            for on, word in [(False, "out"), (True, "in")]
        ]
        preview["options"].append(
            {"option": "jokers", "title": "Jokers", "default": False, "values": values}
        )
        route.fulfill(json=preview)

    page = visit(None)
    page.route("**/rules/preview", preview_with_jokers)
    page.goto("/new")
    chooser, jokers = ChooserPage(page), page.get_by_role("combobox", name="Jokers")
    chooser.unfold("House rules")
    expect(jokers.get_by_role("option")).to_have_text(["out", "in"])
    jokers.select_option(label="in")
    chooser.button("Family").click()
    page.reload()
    expect(chooser.fold("House rules")).to_contain_text("Jokers: in")

    chooser.unfold("Share these rules")
    link = page.get_by_label("Link to these rules").input_value()
    assert rules_in(link) == {"preset": "family", "jokers": True}
    page.goto(link)
    chooser.unfold("House rules")
    chooser.button("Clear the house rules").click()
    expect(chooser.fold("House rules")).to_contain_text("None")
