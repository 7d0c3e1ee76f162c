"""Signing another device in, from both sides."""

import re

from playwright.sync_api import expect

from tests.browser.screens import (
    PHONE,
    axe_faults,
    faults_on_every_screen,
    resize,
    small_targets,
)
from tests.devices.pairing import Code


def button(page, name):
    return page.get_by_role("button", name=name)


def heading(page):
    return page.get_by_role("heading", level=1)


def faults(page):
    resize(page, PHONE)
    return small_targets(page) + axe_faults(page) + faults_on_every_screen(page)


def name_in(page):
    return page.evaluate("fetch('/api/me').then((answer) => answer.json())").get("name")


def test_an_app_with_no_address_bar_is_signed_in_by_a_typed_code_and_out_again(visit, ann):
    laptop, app = visit("/me", ann), visit("/")
    laptop.get_by_role("link", name="Add another device").click()
    button(laptop, "Show a code").click()
    code = laptop.locator(".pair-code p").inner_text()
    laptop.reload()
    expect(laptop.locator(".pair-code p")).to_have_text(code)
    assert faults(laptop) == []

    app.get_by_role("link", name="Sign in").click()
    app.get_by_role("link", name="Use a code from another device").click()
    field = app.get_by_label("Code from your other device")
    field.fill("AAAA AAAA")
    button(app, "Use this code").click()
    expect(app.get_by_role("alert")).to_contain_text("That code is wrong")
    assert faults(app) == []
    field.fill(code.lower())
    button(app, "Use this code").click()
    button(app, "Sign in as Ann").click()
    app.reload()
    expect(heading(app)).to_have_text("Now say yes on your other device")

    laptop.reload()
    button(laptop, f"Yes, it shows {app.locator('.pair-number').inner_text()}").click()
    expect(heading(laptop)).to_have_text("Your other device is signed in")
    app.wait_for_url(re.compile(r"\d/$"))
    assert name_in(app) == "Ann"

    laptop.goto("/me")
    button(laptop, "Sign your other devices out One other is signed in").click()
    button(laptop, "Sign them out").click()
    expect(laptop.get_by_text("No other device is signed in")).to_be_visible()
    assert name_in(app) is None


def test_a_strangers_link_swaps_no_account_until_its_reader_has_been_warned(visit, server, bob):
    stranger = server.player("W" * 32)
    code, page, asked = Code(stranger), visit("/", bob), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"/pair#{code.key}")
    expect(page.get_by_text("you could never get back")).to_be_visible()
    assert page.url.endswith("/pair") and not any(code.key in url.split("#")[0] for url in asked)
    assert faults(page) == []

    code.confirm()
    with page.expect_response("**/pairing/status"):
        page.reload()
    button(page, "Cancel").click()
    expect(heading(page)).to_have_text("Your other devices")
    assert name_in(page) == "Bob" and not any("collect" in url for url in asked)

    code = Code(stranger)
    page.goto(f"/pair#{code.key}")  # Only the fragment changes.
    button(page, "Leave them, and sign in").click()
    code.confirm()
    page.wait_for_url(re.compile(r"\d/$"))
    assert name_in(page) == stranger.name
