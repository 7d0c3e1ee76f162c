from tensteps.web import static
from tensteps.web.warm_up import warm_up


def test_a_server_starts_while_the_client_is_being_rebuilt(tmp_path, monkeypatch):
    for name in static.MANIFEST, "replaced.js", "kept.js":
        (tmp_path / name).write_text("{}")
    monkeypatch.setattr(static, "FOLDER", tmp_path)
    assert "replaced.js" in static.file_names()
    (tmp_path / "replaced.js").unlink()
    warm_up(None)
    assert static.asset("kept.js").content == b"{}"
