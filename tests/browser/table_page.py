"""The table as a player meets it: by the names that it shows, with a finger or a mouse."""

import re
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import expect

from tests.browser.screens import settle
from tests.browser.wording import worded


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class TablePage:
    def __init__(self, page):
        self.page = page
        # Unlike `evaluate`, this outlasts a page that is still on its way to the table.
        device = page.wait_for_function("`${navigator.maxTouchPoints} ${navigator.language}`")
        touch_points, language = device.json_value().split()
        self.has_touch = touch_points != "0"
        # Tests give names in English, also on a page that is in another language.
        self.worded = partial(worded, language)
        self.deck = self.button("Draw from the deck")
        self.pile = page.locator("[data-spot=pile]")
        self.hand = page.get_by_role("group", name=self.worded("Your hand"))
        self.cards = self.hand.get_by_role("button")
        self.prompt = page.locator(".prompt")
        self.question = page.get_by_role("dialog")
        self.menu_button = self.button("Menu")
        self.heading = page.get_by_role("heading", level=1)

    @property
    def code(self):
        return re.search(r"/t/(\w+)", self.page.url)[1]

    def button(self, name):
        return self.page.get_by_role("button", name=self.worded(name), exact=True)

    def card(self, name):
        return self.hand.get_by_role("button", name=self.worded(name), exact=True).first

    def seat(self, seat):
        return self.page.locator(f".seat[data-seat='{seat}']")

    def group(self, place):
        """A laid group, by its place in the notation: "2.1"."""
        return self.page.locator(f"[data-spot='{place}']")

    def card_names(self):
        return self.cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")

    def press(self, *targets):
        """Taps or clicks each in turn. A string is the name of a button."""
        for target in targets:
            locator = self.button(target) if isinstance(target, str) else target
            locator.tap() if self.has_touch else locator.click()

    def draw(self):
        expect(self.deck).to_be_enabled()
        held = self.cards.count()
        self.press(self.deck)
        expect(self.cards).to_have_count(held + 1)

    def discard(self, name):
        self.press(self.card(name), "Discard")

    def lay(self):
        self.press(self.page.get_by_role("button", name=re.compile(r"^Lay (phase|\d+ cards)")))
        self.press("Lay these cards")

    def open_menu(self, *choices):
        self.press(self.menu_button, *choices)
        return self.page.get_by_role("dialog")

    def expect_carried_over(self, target):
        carried, wanted = centre(self.page.locator(".dragged")), centre(target)
        assert all(abs(carried[axis] - wanted[axis]) < 4 for axis in "xy"), (carried, wanted)

    def drag(self, card, target):
        with self.dragging(card, target):
            pass

    @contextmanager
    def dragging(self, card, target):
        """Holds a card over the target, and lets go at the end of the block."""
        expect(self.hand).to_have_attribute("aria-busy", "false")
        settle(self.page)
        start, end = centre(card), centre(target)
        path = [
            {axis: start[axis] + (end[axis] - start[axis]) * step / 3 for axis in "xy"}
            for step in (1, 2, 3)
        ]
        if self.has_touch:
            # Playwright can only tap, so the touches go in where a screen's would.
            screen = self.page.context.new_cdp_session(self.page)

            def touch(kind, *points):
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

            touch("touchStart", start)
            for point in path:
                touch("touchMove", point)
            yield
            touch("touchEnd")
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            for point in path:
                self.page.mouse.move(**point)
            yield
            self.page.mouse.up()
