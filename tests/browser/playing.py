"""Whole games through the page. The API is only read, to choose each move and to see it land."""

import re

from playwright.sync_api import expect

from tensteps.bots.levels import choose
from tensteps.game.cards import COLOURS
from tests.serving import until

# The buttons that carry on with a move, when the table asks about it.
ANSWERS = {"discard": r"^Throw it|\d cards?$", "hit": r"end|Add it", "swap": r"Swap it"}


def card_name(card):
    return {"W": "wild", "S": "Skip"}.get(card) or f"{COLOURS[card[0]]} {card[1:]}"


def play_to_the_end(code, *sitters):
    """Plays for each (TablePage, Player) as the normal AI would, and returns the finished table."""

    def awaited():
        for page, player in sitters:
            table = player.table(code)
            if table["status"] == "over" or _is_awaited(table):
                return page, player, table
        return None

    while True:
        page, player, table = until(awaited)
        if table["status"] == "over":
            return table
        _act(page, table, lambda: player.table(code)["rev"] > table["rev"])  # noqa: B023


def _is_awaited(table):
    if table["status"] != "playing":
        return False
    view, seat = table["view"], table["seat"]
    if view["step"] == "deal":
        return view["seats"][seat]["place"] is None and not table["seats"][seat]["ready"]
    return view["turn"] == seat


def _act(page, table, has_landed):
    verb, *words = choose("normal", table["view"]).split()
    if verb == "deal":
        page.press("Next hand")
    elif verb == "choose":
        page.press(page.question.get_by_role("button", name=re.compile(rf"^Phase {words[0]}\b")))
    elif verb == "draw":
        expect(page.deck).to_be_enabled()
        page.press(page.deck if words == ["deck"] else page.pile)
    else:
        expect(page.cards).to_have_count(len(table["view"]["cards"]))
        if verb == "lay":
            page.lay()
        else:
            page.press(page.card(card_name(words[0])))
            expect(page.button("Discard")).to_be_enabled()
            page.press("Discard" if verb == "discard" else page.group(words[1]))
            _answer_questions(page, ANSWERS[verb], has_landed)
    until(has_landed)


def _answer_questions(page, wanted, has_landed):
    """Says yes to a doubt, and takes the first of the wanted ways that is offered."""
    answers = page.question.get_by_role("button", name=re.compile(wanted))
    while until(lambda: "landed" if has_landed() else answers.count()) != "landed":
        answer = answers.first.element_handle()
        page.press(answer)
        answer.wait_for_element_state("hidden")
