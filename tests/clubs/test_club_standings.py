from tensteps.store.clubs import games
from tensteps.table.club_games import Finisher
from tests.clubs.club import about_to_win, won_rematch


def test_each_game_counts_once_and_so_does_a_rematch(server, club, ann, bob):
    code = club.game(ann, bob)
    bob.do(code, "react", text="Thanks")
    won_rematch(code, ann, bob)
    club.game(bob, ann)
    bob.do(code, "leave")
    server.restart()
    assert club.standings() == [("Ann", 3, 2), ("Bob", 3, 1)]
    assert club.head_to_heads(bob) == {"Ann": (3, 1, 2)}
    assert [(each["code"], each["game"]) for each in club.games()[1:]] == [(code, 2), (code, 1)]


def test_guests_and_ai_players_are_counted_and_marked(club, ann, cat):
    club.game(ann, cat, "easy")
    rows = club.seen_by(ann)["standings"]
    assert {row["kind"]: row["wins"] for row in rows} == {"member": 1, "guest": 0, "ai": 0}
    club.do(cat, "join")
    assert "guest" not in [row["kind"] for row in club.seen_by(ann)["standings"]]


def test_a_seat_that_wins_after_its_player_left_earns_nothing(server, club, ann, bob):
    code = server.table_at(about_to_win(2), [ann, bob], club=club.code)
    ann.do(code, "leave")
    assert bob.wait_for(code, lambda table: table["result"])["result"][0]["place"] == 1
    assert club.standings() == [("Ann", 1, 0), ("Bob", 1, 0)]
    assert club.head_to_heads(ann) == {"Bob": (1, 0, 1)}


def test_a_seat_that_was_taken_over_counts_for_both_who_held_it(server, club, ann, bob, cat):
    code = server.table_at(about_to_win(2), [ann, cat], club=club.code)
    cat.do(code, "leave")
    (asking,) = bob.do(code, "ask-to-play")["joining"]["waiting"]
    ann.do(code, "let-in", ticket=asking["ticket"], seat=1)
    ann.play(code, "discard Y1")
    assert club.standings() == [("Ann", 1, 1), ("Bob", 1, 0), ("Cat", 1, 0)]
    assert club.head_to_heads(bob) == {"Ann": (1, 0, 1), "Cat": (1, 1, 0)}


def test_a_first_place_that_earns_no_win_beats_nobody():
    first, second = Finisher("Ann", "a", 1, 0, no_win="took-over"), Finisher("Bob", "b", 2, 0)
    assert not (first.has_won or first.is_ahead_of(second) or second.is_ahead_of(first))


def test_a_shared_first_place_is_a_win_for_both_and_level_between_them(club, ann, bob):
    club.record("pad", (ann, 1), (bob, 1), ("Gran", 3))
    assert club.standings() == [("Ann", 1, 1), ("Bob", 1, 1), ("Gran", 1, 0)]
    assert club.head_to_heads(ann) == {"Bob": (1, 0, 0), "Gran": (1, 1, 0)}


def test_a_pads_correction_replaces_its_result_in_its_place(server, club, ann, bob):
    club.record("first", (ann, 1), ("Grna", 2))
    club.record("second", ("gran", 1), (bob, 2))
    club.record("first", ("Gran", 1), (ann, 2))
    assert club.standings() == [("Gran", 2, 2), ("Ann", 1, 0), ("Bob", 1, 0)]
    assert club.head_to_heads(ann) == {"Gran": (1, 0, 1)}
    assert [each["code"] for each in club.games()] == ["second", "first"]
    with server.site.database.writing() as connection:
        games.remove(connection, club.id, "first")
    assert (club.standings(), club.head_to_heads(ann)) == ([("Gran", 1, 1), ("Bob", 1, 0)], {})


def test_standings_follow_a_new_name_and_lose_a_deleted_player(club, ann, bob):
    def names_in_games():
        return [[place["name"] for place in game["places"]] for game in club.games()]

    club.game(bob, ann)
    club.record("pad", (ann, 1), (bob, 2))
    bob.call("PATCH", "/api/me", name="Robert")
    assert club.standings() == [("Ann", 2, 1), ("Robert", 2, 1)]
    assert names_in_games() == [["Ann", "Robert"], ["Robert", "Ann"]]
    bob.call("DELETE", "/api/me")
    club.record("pad", (bob, 1), (ann, 2))
    assert (club.standings(), club.head_to_heads(ann)) == ([("Ann", 2, 0)], {})
    assert names_in_games() == [[None, "Ann"], [None, "Ann"]]


def test_past_games_come_a_page_at_a_time(club, ann):
    for pad in range(21):
        club.record(str(pad), (ann, 1), ("Gran", 2))
    first = ann.get(f"{club.path}/games")
    rest = ann.get(f"{club.path}/games?before={first['games'][-1]['number']}")
    assert (first["more"], rest["more"]) == (True, False)
    assert [int(each["code"]) for each in first["games"] + rest["games"]] == [*range(20, -1, -1)]


def test_equals_are_in_the_order_of_the_alphabet_whatever_their_accents(club):
    club.record("PADPAD", ("Zoe", 1), ("Émile", 1), ("Dora", 1))
    assert [name for name, _, wins in club.standings() if wins] == ["Dora", "Émile", "Zoe"]
