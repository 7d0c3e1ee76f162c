import random
import signal

import pytest
from websockets import ConnectionClosed

from tests.processes.forked import ForkedProcess
from tests.processes.load import Load
from tests.serving import PATIENCE, next_frame


def test_twenty_kills_under_load_lose_no_move_and_no_chip(launch, db):
    node = launch(db, "--ai-delay", "0", kind=ForkedProcess).ready()
    ann, bob = node.player(), node.player()
    chance = random.Random(1)
    with Load([node.player() for _ in range(3)]).running() as load:
        for kill in range(20):
            load.goes_on(chance.randint(3, 12))  # Which it can only if the AI players resume.
            if kill == 15:
                clocked = node.game([ann, bob], clock=5)
            node.kill()
            node.start()
            node.ready()
        load.goes_on(5)
    assert load.lost(db) == []
    assert ann.wait_for(clocked, lambda table: any(seat["covered"] for seat in table["seats"]))
    settled = 0
    for player in load.players:
        results = player.get("/api/me/results")["results"]
        settled += len(results)
        assert player.balance()[0] == 1000 + sum(result["chips"] for result in results)
    assert settled


def test_sigterm_stops_it_cleanly_and_tells_sockets_to_come_back(launch, db):
    node = launch(db).ready()
    ann = node.player()
    code = node.game([ann, node.player(), "expert"])
    with ann.socket(code) as socket:
        next_frame(socket)
        node.process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed, match="1012"):
            next_frame(socket, "no such frame")
    assert node.process.wait(PATIENCE) == 0
