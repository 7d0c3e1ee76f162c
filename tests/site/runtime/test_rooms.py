from tensteps.site.runtime import rooms
from tests.positions import opening
from tests.serving import next_frame


def test_a_table_that_nobody_follows_leaves_memory_and_comes_back(server, ann, bob, monkeypatch):
    idle, followed = (server.table_at(opening(2), [ann, bob]) for _ in range(2))
    ann.play(idle, "draw deck")
    with ann.socket(followed) as socket:
        next_frame(socket)
        monkeypatch.setattr(rooms, "IDLE_LIFE", 0)
        server.run(server.site.rooms.tidy())
        monkeypatch.undo()
        assert list(server.site.rooms.loaded) == [followed]
    assert ann.play(idle, "discard R1")["seq"] == 2
