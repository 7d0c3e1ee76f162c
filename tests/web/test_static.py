import gzip
import mimetypes
import zlib

import pytest

from tensteps.web.static import FOLDER, MEDIA_TYPES, file_names


@pytest.mark.parametrize("path", ["/static/app.js", "/check"])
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
    answer = server.http.get("/static/app.js")
    assert answer.headers["content-type"] == "text/javascript; charset=utf-8"
    assert answer.content == (FOLDER / "app.js").read_bytes()


def test_only_a_hashed_address_is_kept_for_good(server):
    assert server.http.head("/static/app.js").headers["cache-control"] == "no-cache"
    assert "immutable" in server.http.get("/static/app.js?v=1").headers["cache-control"]


@pytest.mark.parametrize("name", ["", "%2e%2e/static.py", "..%5cstatic.py", "%00", "x" * 300])
def test_nothing_but_the_built_files_is_served(server, name):
    assert server.http.get(f"/static/{name}").status_code == 404
