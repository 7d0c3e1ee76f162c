"""Taking a seat, against a deletion or a new password that lands while it is under way."""

import asyncio
import json
import socket

import pytest

from tensteps.store import tables
from tests.serving import PATIENCE, Player

LOGIN = {"login": "ann", "password": "the old password"}


@pytest.mark.parametrize("path", ["/api/tables", "/api/tables/{}/join", "/api/lobby/find"])
def test_a_player_deleted_just_before_the_write_gets_no_seat(server, ann, bob, path, monkeypatch):
    code = bob.post("/api/tables")["code"]
    log = server.site.node.log
    append = log.append

    async def overtaken(entry):
        monkeypatch.setattr(log, "append", append)
        await asyncio.to_thread(ann.call, "DELETE", "/api/me")
        await append(entry)

    monkeypatch.setattr(log, "append", overtaken)
    assert ann.call("POST", path.format(code)).json()["error"] == "player-gone"
    assert server.run(tables.seating(server.site.database, ann.id)) == []
    assert server.player().do(code, "join")["seat"] == 1


@pytest.mark.slow
def test_a_body_held_back_does_not_outlive_a_new_password(server, ann):
    ann.post("/api/me/login", **LOGIN)
    thief = Player(server, **server.watcher.post("/api/sign-in", **LOGIN))
    code = server.waiting_room([ann, "easy"], stake=100)
    head = (
        f"POST /api/tables/{code}/start HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n"
        f"Authorization: Bearer {thief.token}\r\nExpect: 100-continue\r\nConnection: close\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(head.encode())
        assert b" 100 " in line.recv(100)  # The server is waiting for the body.
        ann.post("/api/me/login", **LOGIN, old_password=LOGIN["password"])
        line.sendall(b"{}")
        answer = line.makefile("rb").read().partition(b"\r\n\r\n")[2]
    assert json.loads(answer).get("error") == "bad-token"
    assert ann.balance() == (1000, 0)
