"""Each page has an address in each language, and a shared link names its preview's."""

from xml.etree import ElementTree

import pytest

from tensteps.game.messages.message import Message
from tensteps.text.catalogue import LANGUAGES
from tests.web.pages.reader import PAGES, of_class, parsed, read

SITEMAP = "{http://www.sitemaps.org/schemas/sitemap/0.9}"


def alternates(server, path):
    in_each = {tag: f"{server.url}/{tag}{path}" for tag in LANGUAGES}
    return {"x-default": server.url + path} | in_each


def head_links(page, rel):
    found = page.iterfind(f".//link[@rel='{rel}']")
    return {link.get("hreflang"): link.get("href") for link in found}


def preview(page):
    return {meta.get("property"): meta.get("content") for meta in page.iter("meta")}


@pytest.mark.parametrize("path", [*PAGES, "/check", "/nothing"])
def test_an_address_in_a_language_always_gives_it_and_chooses_nothing(ann, path):
    ann.call("PATCH", "/api/me", language="es")
    answer = ann.call("GET", f"/de{path}")
    assert answer.status_code == (404 if path == "/nothing" else 200)
    assert '<html lang="de"' in answer.text and "set-cookie" not in answer.headers


@pytest.mark.parametrize("path", ["/rules", "/", "/learn"])
def test_each_address_of_a_page_names_itself_and_all_the_others(server, path):
    for address in (path, f"/fr{path}"):
        page = read(server, address)
        assert head_links(page, "canonical") == {None: server.url + address}
        assert head_links(page, "alternate") == alternates(server, path)


@pytest.mark.parametrize("path", [*PAGES, "/rules?preset=family"])
def test_links_stay_in_the_language_but_for_the_globes(server, path):
    page = read(server, f"/de{path}")
    [globe] = of_class(page, "languages")
    choices = list(globe.iter("a"))
    assert {a.get("lang"): a.get("href") for a in choices} == {
        tag: f"/{tag}{path}" for tag in LANGUAGES
    }
    others = {a.get("href").partition("#")[0] for a in page.iter("a") if a not in choices}
    own = {address for address in others if address.startswith("/")}
    assert own and all(address.startswith("/de/") for address in own)
    for address in {address.partition("?")[0] for address in own}:
        assert server.http.head(address).status_code == 200


def test_the_sitemap_has_every_address_with_its_alternates(server):
    sitemap = ElementTree.fromstring(server.http.get("/sitemap.xml").text)
    listed = {
        url.findtext(f"{SITEMAP}loc"): {link.get("hreflang"): link.get("href") for link in url[1:]}
        for url in sitemap
    }
    for path in [*PAGES, "/check", "/"]:
        for address in alternates(server, path).values():
            assert listed[address] == alternates(server, path)


@pytest.mark.parametrize("path", ["/xx/rules", "/de/de/rules", "/de/api/me", "/api/rules"])
def test_only_a_page_follows_only_a_language(server, path):
    assert server.http.get(path).status_code == server.http.post(path).status_code == 404


def test_the_way_into_the_game_keeps_its_language_unless_the_player_chose_another(server, ann):
    ann.call("PATCH", "/api/me", language="es")
    assert '<html lang="es"' in ann.call("GET", "/de/").text
    server.http.cookies.clear()
    assert [read(server, path).get("lang") for path in ("/de/", "/new", "/en/", "/new")] == [
        "de",
        "de",
        "en",
        "en",
    ]
    assert not server.http.cookies


def test_a_link_from_a_german_previews_in_german_and_opens_in_its_readers_language(server):
    link = "/t/AAAAAA?preview=de"
    shown = preview(read(server, link))
    assert shown["og:title"] == LANGUAGES["de"].say(Message("screen-headline", screen="table"))
    assert shown["og:locale"] == "de_DE"
    opened = server.http.get(link, headers={"Accept-Language": "fr"})
    assert parsed(opened.text).get("lang") == "fr" and "set-cookie" not in opened.headers
    assert preview(read(server, "/daily?preview=de"))["og:url"].endswith("/daily?preview=de")
    assert preview(read(server, "/t/AAAAAA?preview=nonsense"))["og:locale"] == "en_US"


def test_the_manifest_is_the_same_app_in_the_pages_language(server):
    english, french = (
        server.http.get(head_links(read(server, path), "manifest")[None]).json()
        for path in ("/rules", "/fr/rules")
    )
    assert (french["lang"], french["id"]) == ("fr", english["id"])
    assert french["description"] != english["description"]
    assert all(server.http.get(f"/static/{icon['src']}").is_success for icon in french["icons"])
