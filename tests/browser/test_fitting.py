"""Every screen fits every device, and is open to everyone."""

import pytest

from tests.browser.scenes import TOURS, Scenes
from tests.browser.screens import (
    DESKTOP,
    PHONE,
    SCREENS,
    axe_faults,
    faults_on_every_screen,
    layout_faults,
    resize,
    settle,
    small_targets,
    small_words,
)

# Axe is slow, and between them these have all the colours and landmarks.
ALSO_DARK_AND_WIDE = {
    "twelve_groups",
    "aiming_a_skip",
    "game_results",
    "phase_card",
    "menu",
    "leaving",
}


@pytest.fixture
def scenes(server, sit):
    return Scenes(server, sit)


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_every_device_and_axe_finds_nothing(scenes, tour):
    for scene in tour:
        page = getattr(scenes, scene)().page
        page.emulate_media(color_scheme="light")
        assert small_targets(page) == [], scene
        assert axe_faults(page) == [], scene
        assert small_words(page, 14 if scenes.seats <= 4 else 12) == [], scene
        assert layout_faults(page) == [], scene
        page.emulate_media(color_scheme="dark")
        assert faults_on_every_screen(page) == [], scene
        if scene in ALSO_DARK_AND_WIDE:
            assert axe_faults(page) == [], scene


def test_text_at_twice_the_size_is_neither_clipped_nor_overlapped(scenes):
    for scene in (scenes.eleven_cards, scenes.laying, scenes.game_results, scenes.menu):
        page = scene().page
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert layout_faults(page, scrolls=True) == [], scene.__name__
        resize(page, DESKTOP)
        assert layout_faults(page, scrolls=True) == [], scene.__name__


def test_all_six_seats_show_with_legible_names_and_without_scrolling_among_them(scenes):
    page = scenes.twelve_groups().page
    for screen in SCREENS:
        resize(page, screen)
        settle(page)
        scrolled = page.locator(".seats, .seat-groups").evaluate_all(
            "(all) => all.filter((box) => box.scrollHeight + box.scrollWidth"
            " > box.clientHeight + box.clientWidth + 2).length"
        )
        assert scrolled == 0, screen
        sizes = page.locator(".seat-name").evaluate_all(
            "(names) => names.map((name) => parseFloat(getComputedStyle(name).fontSize))"
        )
        assert min(sizes) >= 11, screen


def test_the_layout_check_and_axe_notice_faults(visit):
    page = visit(None, screen=PHONE)
    page.set_content(
        """<!doctype html><meta name="viewport" content="width=device-width">
        <button>under</button><p style="margin-top: -18px">over</p>
        <p style="width: 20px; height: 200vh; overflow: hidden">clipped</p>"""
    )
    assert layout_faults(page) == [
        "the page scrolls",
        '"clipped" is clipped',
        '"under" overlaps "over"',
    ]
    assert any(fault.startswith("html-has-lang: <html") for fault in axe_faults(page))
