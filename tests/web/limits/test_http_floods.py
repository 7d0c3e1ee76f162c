import json
import socket
import threading

import pytest

from tensteps.store.database import READERS
from tensteps.web import caller
from tensteps.web.limits import LARGEST_BODY, Quota
from tensteps.web.server import header_limits, http_connection, sliced_input
from tensteps.web.server.header_limits import BoundedHead
from tensteps.web.server.websocket import WebSocketConnection
from tests.serving import until
from tests.wire import Wire, chunked, handshake, request

H2C = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk")
NAME = b'{"name": "Ann"}'


@pytest.fixture
def wire(server):
    with Wire(server) as wire:
        yield wire


@pytest.fixture
def waiting(monkeypatch):
    """For each request that has been parsed, how many were then waiting for their turn."""
    counts, complete = [], BoundedHead.on_headers_complete

    def watched(protocol):
        complete(protocol)
        counts.append(len(protocol.pipeline))

    monkeypatch.setattr(BoundedHead, "on_headers_complete", watched)
    return counts


def sign_up(name, *headers):
    body = json.dumps({"name": name}).encode()
    return request("POST /api/players", f"Content-Length: {len(body)}", *headers, body=body)


def test_pipelined_requests_are_answered_in_order_and_few_wait_at_once(waiting, wire):
    wire.send(b"".join(request("GET /api/source") * 100 + sign_up(f"n{n}") for n in range(10)))
    answers = [json.loads(wire.answer()[1]) for _ in range(1010)]
    assert [each["name"] for each in answers[100::101]] == [f"n{n}" for n in range(10)]
    assert max(waiting) < 60


def test_a_client_that_reads_no_answers_is_not_read_either(server, waiting, caplog):
    state = server._uvicorn.server_state
    with Wire(server) as wire:
        wire.send(request("GET /static/check/en.html") * 2000)
        until(lambda: any(each.flow.write_paused for each in list(state.connections)))
        assert len(waiting) < 500
    until(lambda: not state.connections and not state.tasks)
    assert not caplog.records


def test_the_largest_body_may_come_a_byte_at_a_time(wire):
    body = chunked(NAME.ljust(LARGEST_BODY), 1)
    wire.send(request("POST /api/players", "Transfer-Encoding: chunked", body=body))
    assert wire.answer()[0] == 200


@pytest.mark.parametrize(
    "head",
    [
        lambda n: request("GET /", *["a: b"] * n),
        lambda n: request("GET /", "Prefer: " + "a=b; " * n),
        lambda n: request("GET /static/check/en.html", "Range: bytes=" + "1-2," * n),
        lambda n: request("GET /", "Accept-Encoding: " + "gzip," * n),
        lambda n: request("GET /rules?" + "a=b&" * n),
        lambda n: request("GET /rules?a=" + "%" * n),
        lambda n: request("GET /t/" + "A" * 8 * n),
    ],
)
def test_a_head_may_have_many_parts_but_not_thousands(wire, caplog, head):
    wire.send(head(990))
    assert wire.answer()[0] == 200
    wire.send(head(1030))
    status, body = wire.answer()
    assert (status, json.loads(body)["error"]) == (431, "too-large")
    assert not caplog.records


def test_a_trailer_is_not_taken_for_a_header(server, wire, ann):
    trailer = f"0\r\nAuthorization: Bearer {ann.token}\r\n\r\n".encode()
    wire.send(request("GET /api/me", "Transfer-Encoding: chunked", body=trailer))
    assert wire.answer()[0] == 401


def test_the_token_is_found_among_other_cookies_which_are_not_parsed(wire, ann, monkeypatch):
    monkeypatch.delattr(caller.HTTPConnection, "cookies")
    cookies = f'Cookie: a="\\"; xtensteps=1; tensteps={ann.token}; b=tensteps=2'
    wire.send(request("GET /api/me", cookies, "Cookie: c=d"))
    assert json.loads(wire.answer()[1])["id"] == ann.id


def test_blank_lines_do_not_keep_a_connection_open(wire, monkeypatch):
    wire.send(request("GET /healthz"))
    wire.answer()
    monkeypatch.setattr(header_limits, "SLOWEST_PART", 0.01)
    wire.send(b"\r\n")
    assert wire.incoming.read() == b""


@pytest.mark.parametrize(
    ("framing", "body"),
    [(f"Content-Length: {len(NAME)}", NAME), ("Transfer-Encoding: chunked", chunked(NAME, 4))],
)
@pytest.mark.parametrize("is_late", [False, True])
def test_a_request_that_offers_http2_keeps_its_body(wire, caplog, framing, body, is_late):
    for _ in range(2):
        if is_late:
            wire.send(request("POST /api/players", framing, "Expect: 100-continue", *H2C))
            assert wire.answer()[0] == 100
            wire.send(body)
        else:
            wire.send(request("POST /api/players", framing, *H2C, body=body))
        assert json.loads(wire.answer()[1])["name"] == "Ann"
    assert not caplog.records


def test_offers_of_http2_may_be_pipelined_and_a_body_is_never_taken_for_a_request(wire):
    inner = request("GET /healthz")
    outer = request("POST /api/players", f"Content-Length: {len(inner)}", *H2C, body=inner)
    wire.send((request("GET /api/source", *H2C) + outer + sign_up("Bob", *H2C)) * 20)
    assert [wire.answer()[0] for _ in range(60)] == [200, 400, 200] * 20


@pytest.mark.parametrize(
    "sent", [request("CONNECT /"), request("GET /healthz") + handshake("AAAAAA"), b"\0"]
)
def test_a_tunnel_a_socket_behind_an_unanswered_request_and_noise_are_refused(wire, caplog, sent):
    wire.send(sent)
    assert wire.answer()[0] == 400
    assert not caplog.records


@pytest.mark.parametrize("cookie", ["a=1", "a=" + "1," * 1500], ids=["small", "in slices"])
def test_a_client_that_closes_its_sending_half_is_still_answered(wire, cookie):
    wire.send(request("GET /api/source") + request("GET /rules", f"Cookie: {cookie}"))
    wire.socket.shutdown(socket.SHUT_WR)
    assert [wire.answer()[0], wire.answer()[0], wire.incoming.read()] == [200, 200, b""]


def test_a_request_that_waits_for_its_slice_outlasts_the_idle_timer(server, wire, monkeypatch):
    async def after_the_idle_timer(owner):
        for connection in list(server._uvicorn.server_state.connections):
            connection.timeout_keep_alive_handler()

    monkeypatch.setattr(sliced_input, "next_slice", after_the_idle_timer)
    wire.send(request("GET /api/source", f"Cookie: a={'1' * 3000}"))
    assert wire.answer()[0] == 200


@pytest.mark.parametrize(("proxy", "third"), [(None, 429), ("127.0.0.1", 200)])
def test_an_address_has_only_so_many_connections_unless_it_is_a_proxy(
    serve, monkeypatch, proxy, third
):
    monkeypatch.setattr(http_connection, "CONNECTIONS", Quota("connections", 2))
    server = serve(limited=True, trusted_proxy=proxy)
    code = server.player().post("/api/tables")["code"]  # Its connection stays open.
    with server.watcher.socket(code), Wire(server) as second:
        second.send(request("GET /api/source"))
        assert second.answer()[0] == 200
        with Wire(server) as wire:
            if proxy:
                wire.send(request("GET /api/source"))
            assert wire.answer()[0] == third
    until(lambda: len(server._uvicorn.server_state.connections) <= 1)
    with Wire(server) as again:
        again.send(request("GET /api/source"))
        assert again.answer()[0] == 200


def test_a_handshake_under_way_when_the_server_stops_is_told_to_try_again(server, ann, wire):
    code = ann.post("/api/tables")["code"]
    connections, database = server._uvicorn.server_state.connections, threading.Event()
    for _ in range(READERS):
        server.site.database.readers.submit(database.wait)
    wire.send(handshake(code, f"Authorization: Bearer {ann.token}"))
    [opening] = until(
        lambda: [each for each in list(connections) if isinstance(each, WebSocketConnection)]
    )
    server._loop.call_soon_threadsafe(opening.shutdown)
    status, _ = wire.answer()
    database.set()
    assert status == 503
