"""The score pad, as a family uses it."""

import re

from playwright.sync_api import expect

from tests.browser.screens import (
    PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    small_targets,
    small_words,
)
from tests.pads.notation import Pad, column
from tests.serving import until

FOUR = ("Ann", "Bob", "Cy", "Di")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def points(page, name):
    return page.get_by_label(f"Points for {name}")


def type_hand(page, number, out, **others):
    tap(page, f"Enter hand {number}", f"{out} went out")
    for name, typed in others.items():
        points(page, name).fill(str(typed))
    tap(page, "Save hand")


def heading(page):
    return page.get_by_role("heading", level=1)


def check(page):
    assert faults_on_every_screen(page) + small_words(page, 14) == []
    resize(page, PHONE)
    assert small_targets(page) + axe_faults(page) == []


def test_a_stranger_keeps_a_whole_game_while_another_follows(visit):
    page = visit("/pad")
    for number, name in enumerate(FOUR, 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("combobox", name="Deals first").select_option(label="3. Cy")
    page.reload()
    expect(button(page, "Start scoring")).to_be_enabled()
    check(page)
    tap(page, "Start scoring")
    expect(page.get_by_text("Cy deals.")).to_be_visible()
    follower = visit(re.search(r"/pad/\w+", page.url)[0])

    low, high, wild = "1–9, 5 points", "10–12, 10 points", "wild, 25 points"
    tap(page, "Enter hand 1", "Ann went out", "Bob laid", low, high)
    page.reload()
    expect(points(page, "Bob")).to_have_value("15")
    tap(page, "Save hand")
    expect(page.get_by_role("alert")).to_contain_text("Count the cards of Cy")
    tap(page, "Cy laid", low, "Count the cards of Di", high, wild)
    expect(page.get_by_text("Di has not laid: 2 of 10 cards")).to_be_visible()
    tap(page, "The other 8 are 1–9")
    check(page)
    tap(page, "Save hand")
    for each in (page, follower):
        players = each.get_by_role("list", name="Players").get_by_role("listitem")
        expect(players).to_contain_text(["0 pts", "15 pts", "5 pts", "75 pts"])
        expect(players).to_contain_text(["Phase 2", "Phase 2", "Phase 2", "Phase 1"])
    expect(button(follower, "Enter hand 2")).to_have_count(0)
    check(page)

    page.get_by_role("cell", name="75").first.tap()
    tap(page, "Di went out")
    points(page, "Bob").press("Enter")
    page.keyboard.type("20\n")  # In Ann's field, which is the empty one.
    tap(page, "End the game here")
    page.get_by_role("dialog").get_by_role("button", name="End the game here").tap()
    expect(heading(follower)).to_have_text("Di wins")
    expect(page.get_by_text("1st")).to_be_in_viewport()
    # A tap this soon, where the last one fell, would be the second half of a double tap.
    button(page, "Play again").press("Enter")
    follower.get_by_role("link", name="Go to the next game").tap()
    expect(follower.get_by_text("Di deals.")).to_be_visible()
    page.goto("/pad")
    expect(page.get_by_role("link", name="Ann, Bob, Cy and Di")).to_have_count(1)


def test_hands_entered_with_no_signal_are_sent_later_and_a_clash_is_the_persons_choice(visit, ann):
    pad = Pad.made_by(ann)
    page = visit(f"/pad/{pad.code}", ann)
    expect(heading(page)).to_have_text("Hand 1")
    page.context.set_offline(True)
    type_hand(page, 1, out="Ann", Bob=10)
    type_hand(page, 2, out="Ann", Bob=20)
    expect(page.get_by_text("2 hands are waiting on this device")).to_be_visible()
    expect(heading(page)).to_have_text("Hand 3")
    expect(page.get_by_text("deals")).to_have_count(0)
    page.route("**/hands/*", lambda route: route.abort())
    page.context.set_offline(False)
    page.reload()
    expect(page.get_by_role("row").filter(has_text="Waiting")).to_have_count(2)

    pad.enter("5 0L")
    page.goto("/lobby")
    page.unroute("**/hands/*")
    with page.expect_response("**/hands/1"):
        page.reload()
    page.goto(f"/pad/{pad.code}")
    clash = page.get_by_role("region", name="Your hand 1 is not saved")
    expect(clash).to_contain_text("Ann 5 · Bob 0, laid")
    check(page)
    tap(page, "Add mine as hand 2")
    expect(heading(page)).to_have_text("Hand 4")
    assert column(pad.look(), "score") == [5, 30]

    tap(page, "Enter hand 4", "Bob went out")
    points(page, "Ann").fill("40")
    pad.enter("45 0L", first=4)
    expect(page.get_by_text("saved on another device since you began")).to_be_visible()
    tap(page, "Save hand", "Use mine")
    until(lambda: column(pad.look(), "score") == [45, 30])
    expect(page.get_by_text("is not saved")).to_have_count(0)

    page.context.set_offline(True)
    type_hand(page, 5, out="Ann", Bob=7)
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto("/")
    until(lambda: column(pad.look(), "score") == [45, 37])


def test_a_club_picks_its_members_and_plays_by_its_usual_rules(visit, ann, bob):
    rules = {"points": "face", "order": "free", "phases": ["set 3", "run 4"]}
    club = ann.post("/api/clubs", name="Fridays", usual={"rules": rules})
    bob.post(f"/api/clubs/{club['code']}/join")
    page = visit(f"/pad?club={club['id']}", ann)
    tap(page, "Bob", "Ann", "Start scoring")
    tap(page, "Enter hand 1", "Ann went out", "12, 12 points", "7, 7 points", "Skip, 15 points")
    tap(page, "Save hand")
    expect(page.get_by_role("alert")).to_have_text("Choose the phase that Ann laid.")
    page.get_by_label("The phase that Ann laid").select_option(index=2)
    check(page)
    tap(page, "Save hand")
    expect(page.get_by_text("May choose phase 1")).to_be_visible()
    type_hand(page, 2, out="Ann", Bob=1)
    expect(heading(page)).to_have_text("Ann wins")
    expect(page.get_by_text("35 pts")).to_be_visible()
    standings = ann.get(f"/api/clubs/{club['code']}")["standings"]
    assert [(row["name"], row["wins"]) for row in standings] == [("Ann", 1), ("Bob", 0)]
