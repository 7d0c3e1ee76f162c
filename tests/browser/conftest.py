"""One Chromium for each worker, and pages in it that fail their test if they log an error."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.screens import DESKTOP, HOST, PHONE
from tests.browser.table_page import TablePage

PATIENCE_MS = 20_000

# A refusal or a lost connection is the page's to handle, but Chromium logs it all the same.
HANDLED = re.compile(r"status of (4\d\d|503)|net::ERR_|^WebSocket connection to")

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`The policy ${event.violatedDirective} refused ${event.blockedURI}`))"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    """In CI nobody looks, so it draws no pixels. A module that compares pictures overrides this."""
    with launch(playwright, pixels=os.environ.get("CI") != "true") as chromium:
        yield chromium


@pytest.fixture
def visit(browser, server):
    """Opens a path in a browser of its own, as a stranger or signed in as `player`.

    With a path of None the page stays blank, for a test that must listen from the first request.
    Motion is reduced unless asked for. Other options go to Playwright's `new_context`.
    """
    contexts, errors = [], []

    def logged(message):
        url = message.location["url"]
        handled = HANDLED.search(message.text) and not (
            "status of" in message.text and "/static/" in url
        )
        if message.type == "error" and not handled:
            errors.append(f"{message.text} ({url})")

    def open_page(path="/", player=None, *, screen=PHONE, theme="light", motion=False, **options):
        site = re.sub(r"//[^:/]+", f"//{HOST}", options.pop("server", server).url)
        context = browser.new_context(
            base_url=site,
            viewport={"width": screen.width, "height": screen.height},
            has_touch=screen.touch,
            is_mobile=screen.touch,
            color_scheme=theme,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", logged)
        context.on("weberror", lambda thrown: errors.append(thrown.error.stack or thrown.error))
        if player:
            cookie = {"name": "tensteps", "value": player.token, "url": site, "httpOnly": True}
            context.add_cookies([cookie])
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sit(visit):
    """Opens a table as `player`, or as a watcher, with the options of `visit`."""

    def open_table(code, player=None, **options):
        table = TablePage(visit(f"/t/{code}", player, **options))
        expect(table.menu_button).to_be_visible()
        return table

    return open_table


@pytest.fixture
def against_bob(server, ann, bob, sit):
    """Ann's table at a position for two. Bob moves only when a test has him move."""

    def open_position(position, terms=None, **options):
        return sit(server.table_at(position, [ann, bob], **terms or {}), ann, **options)

    return open_position


@pytest.fixture(params=[PHONE, DESKTOP], ids=["touch", "mouse"])
def screen(request):
    return request.param
