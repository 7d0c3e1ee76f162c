"""The screens away from the cards fit every device, and can be used by everyone."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import launch
from tests.browser.positions import LONGEST_NAMES
from tests.browser.screens import (
    PHONE_FAULTS,
    SMALL_PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    settle,
    small_targets,
    small_words,
)


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright, pixels=True) as chromium:
        yield chromium


def picture_without(element):
    element.evaluate("(element) => element.style.opacity = 0")
    return element.screenshot()


@pytest.mark.parametrize(
    ("path", "last_to_load", "theme"),
    [
        ("/", "Continue hand 1", "light"),
        ("/new", "Share these rules", "dark"),
        ("/lobby", "1 free", "light"),
        ("/me", "Welcome gift", "dark"),
        ("/t/{code}", "Change the rules", "light"),
    ],
)
def test_a_screen_fits_and_links_to_the_pages_about_the_game(
    visit, server, path, last_to_load, theme
):
    host, *guests = map(server.player, LONGEST_NAMES)
    server.game([host, guests[0], "easy"], stake=100)
    rivals = ["expert"] * 3
    code = server.waiting_room([host, *guests, *rivals], public=True, rules={"preset": "family"})
    host.do(code, "terms", seats=["human"] * 4 + [*rivals, "human"], stake=100)
    page = visit(path.format(code=code), host, theme=theme)
    expect(page.get_by_text(last_to_load)).to_be_visible()
    page.locator("details").evaluate_all("(folds) => folds.forEach((fold) => fold.open = true)")

    links = page.get_by_role("navigation").get_by_role("link")
    paths = links.evaluate_all("(links) => links.map((link) => link.pathname)")
    about_the_game = ["/rules", "/card", "/faq", "/strategy", "/history"]
    assert paths == (
        ["/pad", "/c", "/lobby", "/rules", "/learn"] if path == "/" else about_the_game
    )
    assert small_targets(page) == []
    assert axe_faults(page) == []
    assert small_words(page, 14) == []
    assert faults_on_every_screen(page) == []
    # On a desktop the links lie outside the box that scrolls, where its fade could hide them.
    assert links.first.screenshot() != picture_without(links.first)
    resize(page, SMALL_PHONE)
    settle(page)
    assert page.evaluate(PHONE_FAULTS.read_text()) == []
