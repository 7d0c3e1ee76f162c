import gzip
import mimetypes
import re
import zlib

import pytest

from tensteps.web.pages.app_files import app_files
from tensteps.web.pages.screens import SCREENS
from tensteps.web.static import FOLDER, MEDIA_TYPES, asset, file_names, static


@pytest.mark.parametrize("path", ["/static/pages.css", "/check"])
def test_a_file_is_not_compressed_again_for_each_visitor(server, monkeypatch, path):
    monkeypatch.delattr(gzip, "compress")
    monkeypatch.delattr(zlib, "compressobj")
    packed = server.http.get(path)
    plain = server.http.get(path, headers={"Accept-Encoding": "identity"})
    assert packed.headers["content-encoding"] == "gzip" and "content-encoding" not in plain.headers
    assert packed.content == plain.content and "Accept-Encoding" in packed.headers["vary"]
    assert (
        server.http.get(path, headers={"If-None-Match": packed.headers["etag"]}).status_code == 304
    )
    assert server.http.get(path, headers={"If-None-Match": '"other"'}).status_code == 200


def test_every_file_has_a_type_that_the_machine_cannot_change(server, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert {(FOLDER / name).suffix for name in file_names()} <= MEDIA_TYPES.keys()
    answer = server.http.get("/static/pages.js")
    assert answer.headers["content-type"] == "text/javascript; charset=utf-8"
    assert answer.content == (FOLDER / "pages.js").read_bytes()


def test_only_an_address_with_the_hash_of_its_content_is_kept_for_good(server):
    for path in ("/static/pages.js", "/static/pages.js?v=1"):
        assert server.http.head(path).headers["cache-control"] == "no-cache"
    for path in (static("pages.js"), f"/static/hashed/{app_files('en').script}"):
        assert "immutable" in server.http.head(path).headers["cache-control"]


def test_the_app_is_sent_in_brotli_to_a_browser_that_reads_it(server):
    name = f"hashed/{app_files('en').script}"
    with server.http.stream(
        "GET", f"/static/{name}", headers={"Accept-Encoding": "gzip, br"}
    ) as br:
        assert br.headers["content-encoding"] == "br"
        assert b"".join(br.iter_raw()) == (FOLDER / f"{name}.br").read_bytes()


def test_every_screen_but_two_is_a_part_whose_files_its_page_asks_for_at_once(server):
    app = app_files("en")
    assert {screen.name for screen in SCREENS} - app.screens.keys() == {"home", "table"}
    assert len(set(app.screens.values())) == len(app.screens)
    preloaded = re.findall(r'"preload" href="/static/hashed/([^"]+)"', server.http.get("/new").text)
    assert preloaded == [app.listing, *app.parts["NewTable"]]
    assert {name.rpartition(".")[2] for name in preloaded} == {"json", "js", "css", "ftl"}
    assert server.http.get(f"/static/hashed/{app.listing}").json() == app.parts


def test_no_built_file_is_empty_and_all_stay_in_memory():
    first = {name: asset(name) for name in file_names()}
    assert [name for name, each in first.items() if not each.content] == []
    assert [name for name, each in first.items() if asset(name) is not each] == []


@pytest.mark.parametrize("name", ["", "%2e%2e/static.py", "..%5cstatic.py", "%00", "x" * 300])
def test_nothing_but_the_built_files_is_served(server, name):
    assert server.http.get(f"/static/{name}").status_code == 404


def test_a_face_is_kept_for_a_day(server):
    assert server.http.head("/static/faces/fox.svg").headers["cache-control"] == "max-age=86400"


def test_the_service_worker_may_cover_the_whole_site_and_is_checked_at_every_use(server):
    headers = server.http.head("/static/worker/en.js").headers
    assert (headers["service-worker-allowed"], headers["cache-control"]) == ("/", "no-cache")
    assert "service-worker-allowed" not in server.http.head("/static/pages.js").headers


@pytest.mark.parametrize("page", ["/", "/rules"])
def test_any_page_can_be_added_to_a_home_screen(server, page):
    html = server.http.get(page).text
    links = dict(re.findall(r'<link rel="(manifest|apple-touch-icon)" href="([^"]+)"', html))
    assert server.http.get(links["apple-touch-icon"]).headers["content-type"] == "image/png"
    manifest = server.http.get(links["manifest"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {icon["src"] for icon in manifest["icons"]} <= file_names()
