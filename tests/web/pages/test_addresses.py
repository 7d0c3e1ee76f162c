"""Which rules an address shows, and what a wrong address is told."""

import json
from urllib.parse import parse_qs, quote, urldefrag, urlsplit

import pytest

from tensteps.game.rules import PRESETS, read_rules
from tensteps.text.catalogue import LANGUAGES
from tensteps.web.limits import GUESSES, LARGEST_BODY
from tests.web.pages.reader import PAGES, address, of_class, parsed, read, words

HOUSE_RULES = {"phases": ["Set3+RUN 4", "color 7", "run 5"], "order": "free"}


def links(element):
    return [link.get("href") for link in element.iter("a")]


@pytest.mark.parametrize("path", [*PAGES, "/nowhere"])
def test_every_page_links_to_all_the_others_without_javascript(server, path):
    assert set(PAGES) <= set(links(parsed(server.http.get(path).text)))


def test_every_link_leads_somewhere(server):
    for path in PAGES:
        for link in set(links(read(server, path, {"preset": "family"}))):
            target, anchor = urldefrag(link)
            answer = server.http.get(target or path)
            assert answer.status_code == 200, link
            assert not anchor or f'id="{anchor}"' in answer.text, link


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_the_same_page_by_name_as_written_out(server, preset):
    named = server.http.get(f"/rules?preset={preset.upper()}")
    assert named.text == server.http.get(address("/rules", PRESETS[preset])).text


def test_house_rules_are_kept_from_page_to_page_and_into_a_new_table(server):
    found = [urlsplit(link) for link in links(read(server, "/rules", HOUSE_RULES))]
    kept = {
        link.path: read_rules(json.loads(parse_qs(link.query)["rules"][0]))
        for link in found
        if link.query.startswith("rules=")
    }
    assert kept == dict.fromkeys(
        [*PAGES, "/new", *(f"/{tag}/rules" for tag in LANGUAGES)], read_rules(HOUSE_RULES)
    )


def test_a_table_shows_its_own_rules_stake_and_clock_as_they_now_are(server, ann, bob):
    code = server.waiting_room([ann, bob], rules=HOUSE_RULES)
    ann.do(code, "terms", stake=25, clock=30)
    page = read(server, f"/rules?table={code.lower()}")
    changes = words(of_class(page, "changes")[0])
    for part in ("3 phases", "choose any phase", "stake is 25 chips", "after 30 seconds"):
        assert part in changes
    assert {f"/t/{code}", f"/card?table={code}"} <= set(links(page))
    assert server.http.get(f"/card?table={code}").headers["cache-control"] == "no-store"


def test_guessing_at_table_codes_is_limited_and_a_right_guess_then_looks_wrong(serve):
    server = serve(limited=True)
    code = server.waiting_room([server.player("Ann"), "easy"])
    server.http.cookies.clear()
    guesses = (server.http.get("/card?table=X") for _ in range(2 * GUESSES.burst))
    refused = next(answer for answer in guesses if answer.status_code != 404)
    assert (refused.status_code, "retry-after" in refused.headers) == (429, True)
    assert "Too many wrong codes" in words(read(server, f"/card?table={code}", status=429))


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/nowhere", 404, "nothing at this address"),
        ("/apiary", 404, "nothing at this address"),
        ("/rules?table=AAAAAA", 404, "no table with that code"),
        ("/rules?table=%00%ff", 404, "no table with that code"),
        ("/rules?preset=poker", 422, "no rules called “poker”. Try ten-steps, face-value"),
        ("/rules?preset=family&table=AAAAAA", 422, "Give only one"),
        ("/card?rules=%7B%22order", 422, "cut short"),
        ("/card?rules=%22%5Cud800%22", 422, "cut short or changed"),
        ("/card?rules=" + "[" * 5000, 422, "cut short or changed"),
        ("/card?rules=" + "1" * (LARGEST_BODY + 1), 422, f"at most {LARGEST_BODY} bytes"),
        (address("/faq", []), 422, "cut short or changed"),
        (address("/rules", {"order": "any"}), 422, "rules.order"),
        (address("/rules", {"phases": ["run 11"]}), 422, "at most 10 cards"),
        (address("/card", {"phases": ["run 4"] * 21}), 422, "rules.phases"),
        (address("/rules", {"places": 3, "tie": "playoff"}), 422, "cannot go with"),
    ],
    ids=lambda part: str(part)[:40],
)
def test_a_wrong_address_gets_a_page_that_names_the_cause(server, path, status, cause):
    said = words(read(server, path, status=status).find(".//main"))
    assert cause in said


def test_a_link_that_is_cut_off_anywhere_is_explained_in_plain_words(server):
    link = address("/card", {"order": "free", "phases": ["run 4"]})
    for end in range(len("/card?rules=%"), len(link)):
        [cause] = of_class(read(server, link[:end], status=422), "lead")
        assert cause.text == "This link was cut short or changed, so its rules can’t be read."


def test_empty_and_unknown_parameters_are_passed_over(server):
    assert server.http.get("/rules?table=&from=chat").text == server.http.get("/rules").text


@pytest.mark.parametrize("text", ["<img src=x>", "{{7*7}}", "[x](//y)", "&amp;"])
def test_what_was_typed_stays_text(server, text):
    for path in (f"/rules?preset={quote(text)}", address("/card", {"phases": [text]})):
        [cause] = of_class(read(server, path, status=422), "lead")
        assert (text in cause.text, list(cause)) == (True, [])


def test_programs_are_still_refused_in_json(server):
    for path in ("/api", "/api/nowhere", "/static/nothing.js"):
        assert server.http.get(path).json()["error"] == "not-found"


def test_a_page_is_only_for_reading(server):
    refused = server.http.post("/rules")
    assert (refused.status_code, "GET" in refused.headers["allow"]) == (405, True)
