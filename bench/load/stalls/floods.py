"""Bytes that are dear before any route sees them. The client reads nothing that it is sent."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from bench.load.stalls.cases import case
from tests.wire import CONTINUATION, PING, PONG, TEXT, Wire, chunked, frame, handshake, request

PATIENCE = 1  # Seconds for which the client goes on sending, and then waiting.
ONE_READ = 256_000


def flood(kind: str, given: str, make: Callable[[str], bytes], connections: int = 1) -> None:
    @case(kind, given)
    def _(scene):
        code = scene.server.player().post("/api/tables")["code"]
        data = make(code)
        with ExitStack() as stack:
            wires = [stack.enter_context(Wire(scene.server, PATIENCE)) for _ in range(connections)]
            for wire in wires if kind == "WebSocket" else ():
                wire.send(handshake(code))
                assert wire.answer()[0] == 101

            def act():
                for wire in wires:
                    with suppress(OSError):  # The server has stopped reading, or has hung up.
                        wire.send(data)
                scene.server.watcher.get("/healthz")

            yield act


def filled(unit: bytes) -> bytes:
    return unit * (ONE_READ // len(unit))


def header(name: str, value: str, path: str = "/") -> Callable[[str], bytes]:
    return lambda _: request(f"GET {path}", f"{name}: {value}")


def offer(subprotocols: int) -> str:
    return "Sec-WebSocket-Protocol: " + "a," * subprotocols


EMPTY_FRAGMENTS = frame(TEXT, is_last=False) + frame(CONTINUATION, is_last=False) * 500_000
POST_CHUNKS = request("POST /api/players", "Transfer-Encoding: chunked")

for given, make in {
    "50 MB of pings": lambda _: frame(PING, b"x" * 125) * 400_000,
    "256 KB of empty pings": lambda _: filled(frame(PING)),
    "256 KB of pongs": lambda _: filled(frame(PONG)),
    "256 KB of empty messages": lambda _: filled(frame(TEXT)),
    "500,000 empty fragments": lambda _: EMPTY_FRAGMENTS + frame(CONTINUATION),
}.items():
    flood("WebSocket", given, make)
flood("WebSocket", "256 KB of pings on each of 50", lambda _: filled(frame(PING)), connections=50)

for given, make in {
    "pings before the handshake ends": lambda code: handshake(code) + filled(frame(PING)) * 2,
    "a handshake with 28,000 subprotocols": lambda code: handshake(code, *[offer(4000)] * 7),
    "a handshake with 980 subprotocols": lambda code: handshake(code, offer(980)),
    "100,000 pipelined requests": lambda _: request("GET /api/source") * 100_000,
    "1,000 pipelined requests for a large file": lambda _: (
        request("GET /static/check/en.html") * 1000
    ),
    "a body of 40,000 chunks": lambda _: POST_CHUNKS + chunked(b" " * 40_000, 1),
    "16,000 headers": lambda _: request("GET /", *["a:"] * 16_000),
    "990 headers": lambda _: request("GET /", *["a: " + "b" * 50] * 990),
    "15,000 cookies": header("Cookie", "a=b;" * 15_000),
    "a cookie of 30,000 escapes": header("Cookie", 'a="' + "\\a" * 30_000 + '"'),
    "15,000 ranges": header("Range", "bytes=" + "1-1," * 15_000, "/static/check/en.html"),
    "990 ranges": header(
        "Range", "bytes=" + ",".join(f"{n}0-{n}1" for n in range(990)), "/static/check/en.html"
    ),
    "60 KB of Accept-Encoding": header("Accept-Encoding", "x" * 60_000 + "gzip"),
    "16,000 query parameters": lambda _: request("GET /rules?" + "a=b&" * 16_000),
    "a query of 60,000 × %": lambda _: request("GET /rules?rules=" + "%" * 60_000),
    "a query of 21,000 escapes": lambda _: request("GET /rules?rules=" + "%ff" * 21_000),
    "a path of 60,000 bytes": lambda _: request("GET /api/tables/" + "A" * 60_000 + "/x"),
    "a path of 8,000 bytes": lambda _: request("GET /api/tables/" + "A" * 8000 + "/x"),
}.items():
    flood("HTTP", given, make)
flood("HTTP", "256 KB of requests on each of 50", lambda _: filled(request("GET /")), 50)
