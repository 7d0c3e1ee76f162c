import json
import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tensteps.web import parsing
from tensteps.web.server import header_limits
from tests.positions import opening
from tests.serving import PATIENCE, next_frame


def test_a_malformed_request_gets_a_4xx_that_names_the_cause(server, ann):
    code = ann.post("/api/tables")["code"]
    table = f"/api/tables/{code}"
    for status, cause, method, path, body in [
        (400, "not JSON", "POST", "/api/players", b"{"),
        (400, "not JSON", "POST", "/api/players", b'{"name": "\xff"}'),
        (400, "not JSON", "POST", "/api/players", b'{"name": "\\ud800"}'),
        (400, "too deeply", "POST", "/api/tables", b'{"rules": {"a": ' + b"[" * 15000),
        (413, "16384 bytes", "POST", "/api/players", b" " * 20000),
        (413, "16384 bytes", "POST", "/api/players", iter([b" " * 9000] * 2)),
        (422, "name", "POST", "/api/players", b""),
        (422, "object", "POST", "/api/players", b"[]"),
        (422, "name: Expected str", "POST", "/api/players", {"name": 5}),
        (422, "can be seen", "POST", "/api/players", {"name": " \u200b\u3164"}),
        (422, "at most 32", "POST", "/api/players", {"name": "x" * 33}),
        (422, "control", "POST", "/api/players", {"name": "a\nb"}),
        (422, "control", "POST", "/api/players", {"name": "a\0"}),
        (422, "control", "POST", "/api/players", {"name": "\u202eAnn"}),
        (422, "8 to 256", "POST", "/api/me/login", {"login": "ann", "password": "short"}),
        (422, "seats", "POST", "/api/tables", {"seats": ["human"] * 9}),
        (422, "seats[1]", "POST", "/api/tables", {"seats": ["human", "wizard"]}),
        (422, "seats", "POST", "/api/tables", {"seats": ["easy", "easy"]}),
        (422, "stake", "POST", "/api/tables", {"stake": 101}),
        (422, "stake", "POST", "/api/tables", {"stake": -1}),
        (422, "stake", "POST", "/api/tables", {"stake": 1.5}),
        (422, "stake", "POST", "/api/tables", {"stake": True}),
        (422, "places", "POST", "/api/tables", {"rules": {"places": 2}}),
        (422, "nonce", "POST", f"{table}/nonce", {"commitment": "", "nonce": "a" * 32 + "\n"}),
        (422, "before", "GET", "/api/me/ledger?before=99999999999999999999", b""),
        (422, "before", "GET", "/api/me/results?before=nan", b""),
        (409, "not started", "POST", f"{table}/moves", {"seq": 0, "move": "deal"}),
        (404, "no table", "GET", "/api/tables/%00%27OR%201", b""),
        (404, "nothing", "GET", "/api/nothing", b""),
        (405, "method", "PUT", table, b""),
    ]:
        content = json.dumps(body) if isinstance(body, dict) else body
        answer = server.http.request(method, path, content=content, headers=ann.headers)
        assert answer.status_code == status, (path, body, answer.text)
        assert answer.json()["error"] and cause in answer.json()["message"], answer.text


def test_the_headers_of_each_request_on_a_connection_are_limited(server):
    def status(size):
        return server.http.get("/healthz", headers={"X-Padding": "x" * size}).status_code

    assert list(map(status, [60_000, 60_000, 66_000])) == [200, 200, 431]


def test_endless_trailers_and_silence_both_end_a_connection(server, monkeypatch):
    start = b"POST /api/players HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n"
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(start + b"X-Padding: " + b"x" * 66_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 431")
    monkeypatch.setattr(header_limits, "SLOWEST_PART", 0.01)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        assert connection.recv(100) == b""


def test_a_body_that_never_comes_gets_a_408(server, monkeypatch):
    monkeypatch.setattr(parsing, "SLOWEST_PART", 0.01)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"POST /api/players HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_a_call_needs_a_token_that_is_known(server):
    assert server.http.get("/api/me").status_code == 401
    assert server.http.get("/api/lobby", headers={"Authorization": "Bearer x"}).status_code == 401
    assert server.http.get("/", headers={"Cookie": "tensteps=stale"}).status_code == 200


@pytest.mark.parametrize("path", ["/api/tables", "/api/players"])
def test_another_sites_page_cannot_write_with_the_cookie_or_replace_it(server, ann, path):
    def status(origin):
        headers = {"Cookie": f"tensteps={ann.token}", "Origin": origin}
        return server.http.post(path, json={"name": "Eve"}, headers=headers).status_code

    origins = ["https://elsewhere.example", "null", "http://127.0.0.1:1", server.url]
    assert list(map(status, origins)) == [403, 403, 403, 200]


def test_a_name_stays_text_in_the_page_which_may_run_only_its_own_script(server):
    cookie = server.http.post("/api/players", json={"name": '"><img src=x>'}).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie
    page = server.http.get("/")
    assert "img src=x" in page.text and "<img" not in page.text
    policy = page.headers["content-security-policy"]
    assert "script-src 'self'" in policy and "unsafe" not in policy


WORDS = ["human", "expert", "draw deck", "hit W 0.0", "set 3", "R1", "W", "family", "Ouch"]
FIELDS = [
    "seq",
    "move",
    "rules",
    "seats",
    "stake",
    "clock",
    "phases",
    "preset",
    "cards",
    "seat",
    "key",
    "text",
    "cost",
    "fill",
]
ACTIONS = [
    "moves",
    "terms",
    "arrange",
    "remove",
    "nonce",
    "start",
    "react",
    "seat-link",
    "take",
    "agree",
    "join",
    "cover",
]
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=6,
)
bodies = st.dictionaries(st.sampled_from(FIELDS), values).map(json.dumps) | st.binary()
quick = settings(
    max_examples=150,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.slow
def test_no_body_or_frame_breaks_the_server(server, ann, bob):
    codes = [server.table_at(opening(2), [ann, bob]), ann.post("/api/tables")["code"]]

    @quick
    @given(st.sampled_from(codes), st.sampled_from(ACTIONS), bodies)
    def send(code, action, body):
        url = f"/api/tables/{code}/{action}"
        assert server.http.post(url, content=body, headers=ann.headers).status_code < 500
        live.send(body[:4000])
        assert next_frame(live, "error")["message"]

    with bob.socket(codes[0]) as live:
        send()
