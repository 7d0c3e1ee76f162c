"""Every word of every page comes from the folder of the reader's language."""

import re

import pytest

from tensteps.game.kinds import KINDS
from tensteps.game.rules import PRESETS
from tensteps.text.catalogue import LANGUAGES
from tensteps.web.limits import LARGEST_BODY
from tensteps.web.pages.screens import SCREENS
from tests import pseudo_locale
from tests.web.pages.reader import PAGES, address, of_class, parsed, words

# Between them, these take every branch of the prose.
RULE_SETS = [
    {},
    {"preset": "family", "places": 3, "hit_from": 5},
    {"preset": "face-value", "order": "free", "phases": [f"{kind} 4" for kind in KINDS]},
    {"preset": "face-value", "finish": "go-out", "phases": ["run 4"]},
    {"phases": ["run 4", "set 3"]},
]
SPOKEN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")
SPOKEN_METAS = ("description", "og:description", "og:image:alt", "og:site_name", "og:title")


@pytest.fixture(scope="module")
def fetch(server, tmp_path_factory):
    def fetch(path, **headers):
        answer = server.http.get(path, headers={"Accept-Language": pseudo_locale.TAG, **headers})
        page = parsed(answer.text)
        assert page.get("lang") == pseudo_locale.TAG
        assert "Accept-Language" in answer.headers["vary"]
        return page

    with pytest.MonkeyPatch.context() as monkeypatch:
        pseudo_locale.install(tmp_path_factory.mktemp("locales"), monkeypatch)
        yield fetch


def untranslated(page):
    """The English words that a person could see or hear, here or in a link's preview."""
    for link in page.iterfind(".//a[@lang]"):  # Each language is listed under its own name.
        link.text = ""
    texts = list(page.itertext())
    for element in page.iter():
        texts += [element.get(name, "") for name in SPOKEN_ATTRIBUTES]
        if element.get("property", element.get("name")) in SPOKEN_METAS:
            texts.append(element.get("content"))
    return set(pseudo_locale.unmarked_words(" ".join(texts)))


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.slow
def test_a_page_has_no_english_left_whatever_the_rules(fetch, path):
    for rules in RULE_SETS:
        assert untranslated(fetch(address(path, rules))) == set(), rules


@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: screen.name)
def test_a_screens_shell_has_no_english_left(server, fetch, ann, screen):
    server.http.cookies.clear()
    path = re.sub(r"\{\w+\}", "1", screen.path)
    assert untranslated(fetch(path)) == set()
    assert untranslated(fetch(path, Authorization=f"Bearer {ann.token}")) == set()


@pytest.mark.parametrize("terms", [{"stake": 0}, {"stake": 25, "clock": 30}], ids=str)
def test_a_page_about_a_table_has_no_english_left(server, fetch, ann, terms):
    code = server.waiting_room([ann, "easy"])
    ann.do(code, "terms", **terms)
    assert untranslated(fetch(f"/rules?table={code}")) == set(pseudo_locale.unmarked_words(code))


@pytest.mark.parametrize(
    ("path", "quoted"),
    [
        ("/nowhere", ""),
        ("/rules?table=AAAAAA", ""),
        ("/rules?preset=poker", f"poker {' '.join(PRESETS)}"),
        ("/rules?preset=family&table=AAAAAA", "preset table"),
        ("/card?rules=%7B", ""),
        ("/card?rules=" + "1" * (LARGEST_BODY + 1), ""),
        (address("/rules", {"places": 3, "tie": "playoff"}), "rules places tie playoff"),
    ],
    ids=lambda part: part[:40],
)
def test_an_error_page_has_no_english_but_the_parts_of_an_address(fetch, path, quoted):
    assert untranslated(fetch(path)) <= set(pseudo_locale.unmarked_words(quoted))


def test_a_page_that_is_kept_for_one_language_is_not_sent_in_another(server, fetch):
    english = server.http.get("/faq").text
    assert untranslated(fetch("/faq")) == set()
    assert server.http.get("/faq", headers={"Accept-Language": "xx"}).text == english
    assert {"Questions", "rummy", "Which", "wild"} <= untranslated(parsed(english))


def test_what_was_typed_stays_text_in_any_language(fetch):
    [cause] = of_class(fetch("/rules?preset=<b>{ $name }"), "lead")
    assert "<b>{ $name }" in words(cause)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_a_language_has_the_prose_of_every_page(server, language):
    for path in PAGES:
        answer = server.http.get(path, headers={"Accept-Language": language.tag})
        assert (answer.status_code, parsed(answer.text).get("lang")) == (200, language.tag)
