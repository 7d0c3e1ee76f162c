"""What search engines and chat apps, which run no script, are told."""

from urllib.robotparser import RobotFileParser
from xml.etree.ElementTree import fromstring

import pytest

from tensteps.text.catalogue import LANGUAGES
from tests.web.pages.reader import PAGES, address, parsed, read, words

SITE = "https://cards.example"


def metas(page):
    return {
        meta.get("property") or meta.get("name"): meta.get("content") for meta in page.iter("meta")
    }


def sitemap(server):
    return [
        place.text for place in fromstring(server.http.get("/sitemap.xml").text).findall("*/{*}loc")
    ]


def test_the_home_page_has_its_heading_pitch_and_links_before_any_script(server):
    app = read(server, "/").find(".//*[@id='app']")
    assert words(app.find(".//h1")) == "Ten Steps"
    assert "Climb the phases" in words(app)
    assert "Play now" in map(words, app.iter("button"))
    links = {link.get("href") for link in app.iter("a")}
    assert links == {"/me", "/learn", "/new?friends", "/pad", "/lobby", "/rules"}


def test_each_page_of_the_sitemap_may_be_indexed_and_has_a_preview(server):
    server.app.state.public_url = SITE
    paths = ["/", "/learn", "/daily", "/pad", "/check", *PAGES]
    prefixes = ["", *(f"/{language.tag}" for language in LANGUAGES.values())]
    assert set(sitemap(server)) == {SITE + prefix + path for path in paths for prefix in prefixes}
    assert "noindex" not in server.http.get("/check").text
    for path in ["/", *PAGES]:
        page = read(server, f"{path}?from=chat")
        told = metas(page)
        assert "robots" not in told
        assert told["og:url"] == page.find(".//link[@rel='canonical']").get("href") == SITE + path
        assert "Ten Steps" in told["og:title"] and "rummy" in told["og:description"]
        assert told["og:image"].startswith(f"{SITE}/static/")
    picture = server.http.get(told["og:image"].removeprefix(SITE))
    assert picture.headers["content-type"] == "image/jpeg"


def test_tables_players_and_other_rules_may_be_fetched_but_not_indexed(server, ann):
    code = server.game([ann, "easy"])
    robots = RobotFileParser()
    robots.parse(server.http.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{server.url}/sitemap.xml"]
    assert not robots.can_fetch("*", f"/api/tables/{code}")
    for path in [
        *(f"/t/{code}", f"/t/{code}/games/1", "/me", "/lobby", address("/new", {})),
        *(f"{page}?table={code}" for page in PAGES),
        *(address(page, {"order": "free"}) for page in PAGES),
    ]:
        told = metas(read(server, path))
        assert (told["robots"], robots.can_fetch("*", path)) == ("noindex", True), path
        assert robots.can_fetch("*", told["og:image"])


def test_an_invitation_has_a_preview_that_tells_nothing_of_its_table(server, ann):
    code = server.waiting_room([ann, "easy"], stake=25)
    server.http.cookies.clear()
    page = server.http.get(f"/t/{code}").text
    assert metas(parsed(page))["og:title"] == "Come and play Ten Steps"
    assert page == server.http.get("/t/NOSUCH").text


@pytest.mark.parametrize("host", ["cards.example:8000", "192.168.0.7", "[fd00::7]:8000"])
def test_without_a_public_url_links_begin_with_the_host(server, host):
    page = parsed(server.http.get("/", headers={"Host": host}).text)
    assert metas(page)["og:url"] == f"http://{host}/"


@pytest.mark.parametrize("host", ['a"><b>', "a.example/b", "a@b.example", "a b", "a" * 300])
def test_a_host_that_is_none_goes_into_no_link(server, ann, host):
    code = ann.post("/api/tables")["code"]
    for path in ("/", "/rules"):
        page = server.http.get(path, headers={"Host": host})
        assert page.status_code == 200 and "http://" not in page.text
    for path in ("/robots.txt", "/sitemap.xml", f"/api/tables/{code}/invitation"):
        refused = server.http.get(path, headers={"Host": host})
        assert refused.status_code == 400 and "A Host header is" in refused.text
