from concurrent.futures import ThreadPoolExecutor

from tensteps.site import lobby
from tests.positions import last_card, opening
from tests.serving import next_frame, until


def listed(server):
    return [table["code"] for table in server.watcher.get("/api/lobby")["tables"]]


def test_the_lobby_lists_public_tables_with_a_free_seat_and_their_terms(server, ann, bob):
    ann.post("/api/tables")
    code = ann.post("/api/tables", public=True, stake=5, rules={"skip": "next"})["code"]
    [table] = server.watcher.get("/api/lobby")["tables"]
    assert (table["code"], table["host"], table["terms"]["stake"]) == (code, "Ann", 5)
    assert table["changes"] == ["A Skip makes the next player miss a turn."]
    bob.do(code, "join")
    assert listed(server) == []
    bob.do(code, "leave")
    assert listed(server) == [code]
    ann.do(code, "leave")
    assert listed(server) == []


def test_those_who_look_for_a_table_together_are_seated_together(server, ann):
    staked = ann.post("/api/tables", public=True, stake=5)["code"]
    players = [server.player() for _ in range(5)]
    with ThreadPoolExecutor(5) as pool:
        codes = list(pool.map(lambda player: player.post("/api/lobby/find")["code"], players))
    assert sorted(map(codes.count, set(codes))) == [1, 4] and staked not in codes
    alone = next(at for at, code in enumerate(codes) if codes.count(code) == 1)
    assert players[alone].post("/api/lobby/find")["code"] == codes[alone]


def test_closing_the_page_frees_a_seat_among_strangers_only(server, ann, bob, monkeypatch):
    monkeypatch.setattr(lobby, "SEAT_KEPT_FOR", 0)
    private, public = (server.waiting_room([ann, bob], public=each) for each in (False, True))
    for code in (private, public):
        with ann.socket(code) as socket:
            next_frame(socket)
    until(lambda: bob.table(public)["host"] == 1)
    assert ann.table(private)["seat"] == 0


def test_a_host_may_go_and_read_the_rules_until_someone_comes(server, ann, bob, cat, monkeypatch):
    monkeypatch.setattr(lobby, "SEAT_KEPT_FOR", 0.05)
    alone = ann.post("/api/tables", public=True)["code"]
    with_company = server.waiting_room([ann, bob], public=True)
    for code in (alone, with_company):
        with ann.socket(code) as socket:
            next_frame(socket)
    until(lambda: bob.table(with_company)["host"] == 1)
    assert ann.table(alone)["seat"] == 0

    # But one who never comes back must not be dealt into a game with whoever comes later.
    cat.do(alone, "join")
    until(lambda: cat.table(alone)["host"] == 1)
    assert ann.table(alone)["seat"] is None


def test_nobody_is_found_a_seat_under_a_host_who_is_away(server, ann, bob, cat):
    code = ann.post("/api/lobby/find")["code"]
    server.skip(lobby.SEAT_KEPT_FOR)
    assert server.watcher.get("/api/lobby")["tables"][0]["host_away"]
    elsewhere = bob.post("/api/lobby/find")["code"]
    assert elsewhere != code
    bob.do(elsewhere, "leave")
    with ann.socket(code) as socket:
        next_frame(socket)
        assert cat.post("/api/lobby/find")["code"] == code


def test_nobody_is_found_a_seat_in_a_rematch_that_cannot_start(server, ann, bob, cat):
    code = server.table_at(last_card(3, 1, 1), [ann, bob, cat], public=True)
    ann.play(code, "discard Y1")
    cat.do(code, "leave")
    ann.do(code, "rematch")
    ann.do(code, "terms", rules={})

    def is_found():
        player = server.player()
        found = player.post("/api/lobby/find")["code"]
        player.do(found, "leave")
        return found == code

    with ann.socket(code) as socket:
        next_frame(socket)
        assert not is_found()  # Bob has not answered.
        bob.do(code, "agree")
        assert is_found()
    until(lambda: not bob.table(code)["connected"])
    assert not is_found()


def test_strangers_need_not_wait_for_an_idle_host_whose_page_is_open(server, ann, bob, cat):
    seats = ["human"] * 4
    private, public = (
        ann.post("/api/tables", seats=seats, public=p)["code"] for p in (False, True)
    )
    with ann.socket(private) as one, ann.socket(public) as other:
        next_frame(one), next_frame(other)
        server.skip(600)
        for code in (private, public):
            bob.do(code, "join")
        assert bob.refusal(public, "cover") == (409, "not-idle")
        server.skip(121)
        cat.do(public, "join")  # Which does not begin the wait again.
        assert bob.refusal(private, "cover") == (409, "not-idle")
        bob.do(public, "cover")
        assert bob.do(public, "start", fill="easy")["status"] == "playing"


def test_a_players_tables_come_in_the_order_in_which_they_last_played(server, ann, bob):
    first, second = (server.table_at(opening(2), [ann, bob]) for _ in range(2))
    ann.play(second, "draw deck", "discard R1")
    server.skip(3600)
    ann.play(first, "draw deck")
    bob.play(second, "draw deck")
    tables = ann.get("/api/me/tables")["tables"]
    assert [(table["code"], table["seat"]) for table in tables] == [(first, 0), (second, 0)]
    assert tables[0]["played_at"] - tables[1]["played_at"] >= 3600


def test_a_host_who_is_there_is_not_replaced_by_the_guest_they_wait_for(server, ann, bob):
    code = server.waiting_room([ann, bob], public=True)
    with ann.socket(code) as socket:
        next_frame(socket)
        ann.do(code, "terms", stake=5)
        server.skip(121)
        assert bob.refusal(code, "cover") == (409, "not-idle")


def test_nobody_is_found_a_seat_where_only_others_get_hints(ann, bob):
    uneven = ann.post("/api/tables", public=True, hints_for=[0])["code"]
    assert bob.post("/api/lobby/find")["code"] != uneven
