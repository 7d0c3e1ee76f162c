from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.process import Process
from tests.processes.load import Load
from tests.serving import next_frame, until

SLOW = {"phases": ["set 10"] * 3}  # Out of reach, so that no deal ends a hand under a test.


@pytest.fixture(scope="module")
def site(postgresql):
    return postgresql.new_database()


@pytest.fixture(scope="module")
def nodes(site):
    """Started at the same moment, on an empty database."""
    pair = [Process(site, "--ai-delay", "0") for _ in range(2)]
    yield [node.ready() for node in pair]
    for node in pair:
        node.kill()


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return sorted(pool.map(lambda call: call().status_code, calls))


def next_move(code, players):
    """Whose turn it is, and a move for them."""
    player = players[players[0].table(code)["view"]["turn"]]
    table = player.table(code)
    return player, {"seq": table["seq"], "move": table["offers"]["moves"][0]}


def follow_to(socket, seq):
    while next_frame(socket)["seq"] < seq:
        pass


def test_players_on_different_nodes_share_a_lobby_and_a_table(nodes):
    east, west = nodes
    ann, bob = east.player("Ann"), west.player("Bob")
    code = ann.post("/api/tables", public=True, clock=None, rules=SLOW)["code"]
    assert code in [table["code"] for table in bob.get("/api/lobby")["tables"]]
    assert bob.get("/api/lobby") == ann.get("/api/lobby")
    bob.do(code, "join")
    ann.do(code, "start")
    with ann.socket(code) as hers, bob.socket(code) as his:
        for player in (ann, bob):
            player.wait_for(code, lambda table: table["connected"] == [0, 1])
        for _ in range(6):
            player, move = next_move(code, [ann, bob])
            seq = player.do(code, "moves", **move)["seq"]
            follow_to(hers, seq), follow_to(his, seq)


def test_no_two_tables_have_the_same_secret_on_one_node_or_on_two(nodes):
    tables = [node.player().post("/api/tables") for node in nodes * 2]
    assert len({table["commitment"] for table in tables}) == 4


def test_one_move_sent_to_two_nodes_at_once_is_played_once(nodes):
    players = [nodes[0].player(), nodes[0].player()]
    code = nodes[0].game(players, rules=SLOW)
    for played in range(1, 21):
        player, move = next_move(code, players)
        url = f"/api/tables/{code}/moves"
        both = [partial(player.on(node).call, "POST", url, **move) for node in nodes]
        assert at_once(*both) == [200, 409]
        assert [player.on(node).table(code)["seq"] for node in nodes] == [played] * 2


def test_one_balance_cannot_be_reserved_twice(nodes):
    for _ in range(5):
        ann = nodes[0].player()
        codes = [nodes[0].waiting_room([ann, *["easy"] * 5], stake=100) for _ in range(3)]
        ann.do(codes.pop(), "start")
        starts = [
            partial(ann.on(node).call, "POST", f"/api/tables/{code}/start")
            for node, code in zip(nodes, codes, strict=True)
        ]
        assert at_once(*starts) == [200, 409]
        assert ann.balance() == (1000, 1000)


def test_an_ai_turn_and_a_time_out_are_played_once_when_their_node_is_killed(nodes, site, launch):
    doomed = launch(site, "--ai-delay", "3").ready()
    ann, bob = doomed.player(), doomed.player()
    clocked = doomed.game([ann, bob], clock=5, rules=SLOW)
    absent = ann.table(clocked)["view"]["turn"]
    against_ai = doomed.game([ann, "normal"], rules=SLOW)
    while (table := ann.table(against_ai))["view"]["turn"] == 0:
        ann.do(against_ai, "moves", seq=table["seq"], move=table["offers"]["moves"][0])
    doomed.kill()
    east, west = (ann.on(node) for node in nodes)
    with east.socket(clocked), west.socket(clocked), east.socket(against_ai):
        for code, seat in (against_ai, 1), (clocked, absent):
            view = west.wait_for(code, lambda t, seat=seat: t["view"]["turn"] != seat)["view"]
            moves = [line["move"].split()[0] for line in view["log"] if line["seat"] == seat]
            assert moves and moves.count("draw") == moves.count("discard")
            assert east.table(code)["seq"] >= len(view["log"])


def test_play_survives_a_killed_node_and_a_crash_of_postgresql(nodes, site, launch, postgresql):
    doomed = launch(site, "--ai-delay", "0").ready()
    players = [node.player() for node in (*nodes, doomed)]
    with Load(players).running() as load:
        load.goes_on(20)
        doomed.kill()
        players[2].server = nodes[0]
        load.goes_on(20)
        postgresql.stop()
        try:
            assert nodes[0].http.get("/healthz").status_code == 503
        finally:
            postgresql.start()
        load.goes_on(20)
    assert load.lost(site) == []
    until(lambda: all(node.http.get("/healthz").is_success for node in nodes))


def test_a_move_made_while_the_listeners_are_cut_off_still_arrives(nodes, postgresql):
    players = [node.player() for node in nodes]
    code = nodes[0].game(players, rules=SLOW)
    cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
    with players[0].socket(code) as hers, players[1].socket(code) as his:
        player, move = next_move(code, players)
        with postgresql.connect() as connection:
            until(lambda: connection.execute(cut).fetchall())
        player.do(code, "moves", **move)
        follow_to(hers, 1), follow_to(his, 1)


def test_a_host_who_is_connected_to_one_node_is_seen_by_another(nodes):
    ann = nodes[0].player()
    code = ann.post("/api/tables")["code"]
    with ann.socket(code) as socket:
        next_frame(socket)
        ann.on(nodes[1]).wait_for(code, lambda table: table["connected"] == [0])


def test_a_latecomer_a_pause_and_a_stop_cross_nodes(nodes):
    east, west = nodes
    ann, bob = east.player("Ann"), west.player("Bob")
    code = east.game([ann, "easy"], rules=SLOW, clock=600)
    with bob.socket(code) as his:
        [asking] = bob.do(code, "ask-to-play")["joining"]["waiting"]
        ann.do(code, "pause")
        ann.do(code, "let-in", ticket=asking["ticket"], seat=1)
        until(lambda: next_frame(his).get("seat") == 1)
        assert bob.do(code, "resume")["paused_by"] is None
        votes = [partial(player.call, "POST", f"/api/tables/{code}/stop") for player in (ann, bob)]
        assert at_once(*votes) == [200, 200]
        until(lambda: next_frame(his).get("last_hand"))
