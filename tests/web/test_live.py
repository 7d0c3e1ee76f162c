import json
import threading
from itertools import cycle
from socket import SO_SNDBUF, SOL_SOCKET, create_connection

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from tensteps.web.server import websocket
from tests.positions import last_card, opening
from tests.serving import PATIENCE, next_frame, until


def test_a_move_on_the_socket_reaches_every_seat_and_shows_no_other_hand(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    with ann.socket(code) as mine, bob.socket(code) as his, server.watcher.socket(code) as theirs:
        first = [next_frame(socket) for socket in (mine, his, theirs)]
        assert [len(frame["view"]["cards"]) for frame in first] == [3, 3, 0]
        mine.send(json.dumps({"seq": 0, "move": "draw deck"}))
        assert "Y11" in next_frame(mine)["view"]["cards"]
        for socket in (his, theirs):
            frame = next_frame(socket)
            assert frame["seq"] == 1 and "Y11" not in json.dumps(frame)
    assert [frame["secret"] for frame in first] == [None] * 3


def test_a_refusal_comes_as_an_error_frame_and_the_socket_lives_on(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    sent = {
        '{"seq": 0, "move": "discard R1"}': "wrong-step",
        '{"seq": 7, "move": "draw deck"}': "stale",
        '{"seq": "0", "move": "draw deck"}': "bad-request",
        "{}": "bad-request",
        "[]": "bad-request",
        "": "bad-json",
        '{"other": ' + "[" * 4000: "bad-json",
        b"\xff\xfe": "bad-json",
    }
    with ann.socket(code) as socket:
        for frame, error in sent.items():
            socket.send(frame)
            assert next_frame(socket, "error")["error"] == error
        socket.send('{"type": "ping"}')
        assert next_frame(socket, "pong")
        socket.send(" " * 5000)
        with pytest.raises(ConnectionClosed, match="1009"):
            next_frame(socket)


def test_a_flood_is_read_no_faster_than_it_is_answered(server, ann, bob):
    code = server.table_at(opening(2), [ann, bob])
    disk = threading.Event()
    with ann.socket(code) as socket:
        next_frame(socket)
        (follower,) = server.site.rooms.loaded[code].audience.followers
        server.site.database.writer.submit(disk.wait, PATIENCE)
        socket.send('{"seq": 0, "move": "draw deck"}')
        for _ in range(50):
            socket.send('{"type": "ping"}')
        until(lambda: not follower._connection.transport.is_reading())
        disk.set()
        assert next_frame(socket)["seq"] == 1
        assert all(next_frame(socket, "pong") for _ in range(50))


def test_a_socket_follows_its_player_into_a_seat_and_to_the_end(server, ann, bob):
    code = ann.post("/api/tables")["code"]
    with bob.socket(code) as socket:
        assert next_frame(socket)["seat"] is None
        bob.do(code, "join")
        assert next_frame(socket)["seat"] == 1
        assert next_frame(socket, "presence")["connected"] == [1]
    ann.wait_for(code, lambda table: table["connected"] == [])
    code = server.table_at(last_card(3, 1), [ann, bob])
    with bob.socket(code) as socket:
        next_frame(socket)
        ann.play(code, "discard Y1")
        assert next_frame(socket)["result"][0]["place"] == 1


def test_a_ready_on_the_socket_counts_only_for_the_hand_that_it_was_sent_after(server, ann, bob):
    code = server.table_at(last_card(1, 1), [ann, bob])
    ann.play(code, "discard Y1")
    with bob.socket(code) as socket:
        socket.send('{"type": "ready", "seq": 0}')
        socket.send('{"type": "ping"}')
        next_frame(socket, "pong")
        assert not ann.do(code, "ready")["seats"][1]["ready"]
        socket.send('{"type": "ready", "seq": 1}')
        ann.wait_for(code, lambda table: table["view"]["hand"] == 3)


def test_a_socket_is_refused_with_the_reason(server, ann):
    code = ann.post("/api/tables")["code"]
    for status, at, options in [
        (404, "AAAAAA", {}),
        (403, code, {"origin": "https://elsewhere.example"}),
        (401, code, {"additional_headers": {"Authorization": "Bearer wrong"}}),
    ]:
        with pytest.raises(InvalidStatus) as refused, ann.socket(at, **options):
            pass
        response = refused.value.response
        assert response.status_code == status and json.loads(response.body)["message"]


def test_a_socket_that_takes_nothing_is_dropped_and_holds_nobody_up(server, ann, bob, monkeypatch):
    monkeypatch.setattr(websocket, "MOST_UNSENT", 10_000)
    server.listener.setsockopt(SOL_SOCKET, SO_SNDBUF, 4096)
    code = server.waiting_room([ann, bob])
    with create_connection(("127.0.0.1", server.port)) as deaf:
        deaf.sendall(
            f"GET /api/tables/{code}/live HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\nAuthorization: Bearer {bob.token}\r\n\r\n".encode()
        )
        until(lambda: ann.table(code)["connected"] == [1])
        sizes = cycle([["human"] * 3, ["human"] * 2])  # Each change sends the whole table.
        until(lambda: ann.do(code, "terms", seats=next(sizes))["connected"] == [])


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_of_any_size_is_written_as_the_websockets_library_would(size):
    assert websocket.framed(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
