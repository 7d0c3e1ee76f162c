import pytest
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tensteps.web.limits import LARGEST_FRAME, MOST_EXTRA_FRAMES
from tensteps.web.server import websocket
from tests.serving import until
from tests.wire import CLOSE, CONTINUATION, PING, PONG, TEXT, Wire, frame, handshake

ASK, ANSWER = b'{"type": "ping"}', (TEXT, b'{"type":"pong"}')


@pytest.fixture
def code(ann):
    return ann.post("/api/tables")["code"]


@pytest.fixture
def wire(server, code):
    with Wire(server) as wire:
        wire.send(handshake(code))
        assert wire.answer()[0] == 101
        wire.frame()
        yield wire


@pytest.fixture
def protocol(server, wire):
    return next(each for each in server._uvicorn.server_state.connections if hasattr(each, "conn"))


def test_a_burst_of_frames_is_answered_in_order_and_parsed_a_little_at_a_time(wire, monkeypatch):
    parse, backlogs = WebSocketsSansIOProtocol.data_received, []

    def watched(protocol, data):
        parse(protocol, data)
        backlogs.append((len(data), protocol.queue.qsize()))

    monkeypatch.setattr(WebSocketsSansIOProtocol, "data_received", watched)
    wire.send(b"".join(frame(PING, b"%d" % n) for n in range(2000)) + frame(TEXT, ASK) * 2000)
    assert [wire.frame() for _ in range(2000)] == [(PONG, b"%d" % n) for n in range(2000)]
    assert [wire.frame() for _ in range(2000)] == [ANSWER] * 2000
    sizes, waiting = zip(*backlogs, strict=True)
    assert max(sizes) <= 512 and max(waiting) < 30


def test_the_largest_message_may_come_a_byte_at_a_time(wire):
    first, *middle, last = (bytes([byte]) for byte in ASK.ljust(LARGEST_FRAME))
    fragments = b"".join(frame(CONTINUATION, byte, is_last=False) for byte in middle)
    wire.send(frame(TEXT, first, is_last=False) + fragments + frame(CONTINUATION, last))
    assert wire.frame() == ANSWER


@pytest.mark.parametrize("extra", [frame(PING), frame(PONG), frame(CONTINUATION, is_last=False)])
def test_too_many_pings_pongs_or_fragments_close_the_socket(wire, extra):
    wire.send(frame(TEXT, is_last=False) + extra * (MOST_EXTRA_FRAMES + 1))
    opcode, payload = next(each for each in iter(wire.frame, None) if each[0] != PONG)
    assert (opcode, int.from_bytes(payload[:2])) == (CLOSE, 1008)


def test_that_count_starts_again_at_each_keepalive_and_empty_fragments_are_not_kept(
    server, wire, protocol
):
    async def keepalive():
        protocol.send_keepalive_ping()

    wire.send(frame(TEXT, ASK, is_last=False))
    for _ in range(2):
        wire.send(frame(CONTINUATION, is_last=False) * (MOST_EXTRA_FRAMES - 10) + frame(PING))
        assert wire.frame()[0] == PONG
        server.run(keepalive())
        assert wire.frame()[0] == PING
    assert protocol.frames == [ASK]
    wire.send(frame(CONTINUATION))
    assert wire.frame() == ANSWER


def test_a_client_that_never_reads_its_pongs_is_dropped(wire, monkeypatch):
    monkeypatch.setattr(websocket, "MOST_EXTRA_FRAMES", 10**9)
    with pytest.raises(ConnectionError):
        for _ in range(400):
            wire.send(frame(PING, b"x" * 125) * 1000)


@pytest.mark.parametrize("pings", [1, 1000])
def test_frames_sent_before_the_handshake_ends_wait_for_it(server, code, caplog, pings):
    with Wire(server) as wire:
        wire.send(handshake(code) + frame(PING) * pings + frame(TEXT, ASK))
        assert wire.answer()[0] == 101
        assert b'"type":"table"' in wire.frame()[1]
        assert [wire.frame() for _ in range(pings + 1)] == [(PONG, b"")] * pings + [ANSWER]
    assert not caplog.records


def test_a_socket_that_hangs_up_in_mid_flood_is_let_go(server, ann, code, caplog):
    with Wire(server) as wire:
        wire.send(handshake(code, f"Authorization: Bearer {ann.token}"))
        until(lambda: ann.table(code)["connected"])
        wire.send(frame(TEXT, ASK) * 5000)
    until(lambda: not ann.table(code)["connected"])
    assert not caplog.records
