"""What each figure on the profile counts."""

from msgspec.structs import replace

from tensteps.game.score_sheet import HandResult, SeatResult
from tensteps.site.progress import progress as service
from tensteps.site.progress import totals, views
from tensteps.table.model import Daily, new_change
from tests.positions import last_card
from tests.progress.games import (
    against,
    copy_game,
    counts,
    phases,
    progress,
    relabelled,
    set_accuracy,
    snapshot_of,
    win,
)
from tests.serving import refusal

PAIRS = "parity 2 + parity 2"


def test_a_newcomer_has_nothing_and_a_stranger_is_refused(server, ann):
    found = progress(ann)
    assert (found["games"], found["uncounted"], found["phases"], found["accuracy"]) == (
        0,
        0,
        [],
        [],
    )
    assert refusal(server.watcher.call("GET", "/api/me/progress")) == (401, "no-player")


def test_a_game_counts_once_against_its_strongest_rival(server, ann, bob):
    win(server, ann, "easy", "expert", "normal")
    win(server, ann, "easy")
    win(server, ann, "expert", bob)
    ann.do(server.game([ann, "easy"]), "leave")
    assert (counts(ann), counts(bob)) == ((4, 3), (1, 0))
    assert against(ann) == {"easy": (1, 2), "expert": (1, 1), "human": (1, 1)}


def test_a_first_place_by_stopping_alone_is_no_win(server, ann):
    code = server.table_at(last_card(1, 1), [ann, "easy"])
    ann.do(code, "stop")
    assert ann.play(code, "discard Y1")["result"][0]["place"] == 1
    assert counts(ann) == (1, 0)


def test_a_shared_first_place_is_a_win_for_each(server, ann, bob, cat):
    position = last_card(1, 2, 2, rules={"hands": 2})
    position["seats"][1]["phase"] = position["seats"][2]["phase"] = 3
    table = ann.play(server.table_at(position, [ann, bob, cat]), "discard Y1")
    assert [each["place"] for each in table["result"]] == [3, 1, 1]
    assert [counts(each) for each in (ann, bob, cat)] == [(1, 0), (1, 1), (1, 1)]


def test_a_rematch_is_another_game(server, ann):
    code = win(server, ann, "easy")
    assert counts(ann) == (1, 1)
    if ann.do(code, "rematch")["status"] == "waiting":
        ann.do(code, "start")
    ann.do(code, "leave")
    assert counts(ann) == (2, 1)


def test_a_phase_is_its_groups_in_any_order(server, ann, bob):
    for phase in (PAIRS, PAIRS, PAIRS, "run 4 + set 3", "set 3 + run 4", "set 3 + set 3"):
        win(server, ann, bob, phase=phase)
    standard_first = [("set 3 + set 3", (1, 1)), ("set 3 + run 4", (2, 2)), (PAIRS, (3, 3))]
    assert list(phases(ann).items()) == standard_first
    assert phases(bob)["set 3 + run 4"] == (0, 2)
    assert progress(ann)["phases"][0]["text"] == "2 sets of 3"


def test_where_everyone_moves_on_a_phase_is_made_only_if_it_is_laid(server, ann, bob):
    code = server.table_at(last_card(3, 3, rules={"advance": "always"}), [ann, bob])
    assert ann.play(code, "discard Y1")["sheet"][0]["seats"][1]["climbed"]
    assert (phases(ann), phases(bob)) == ({PAIRS: (1, 1)}, {PAIRS: (0, 1)})


def end_hand(server, code):
    """Whoever is to move draws, and the hand is scored with nobody down."""

    def called_off(table, now):
        state = table.in_play
        seats = tuple(SeatResult(1, False, False, 0, 0) for _ in state.seats)
        sheet = (*table.sheet, HandResult(state.hand, False, None, seats))
        after = replace(table, sheet=sheet, state=replace(state, step="deal"))
        return new_change(after, now, "move", state.turn, "draw deck")

    server.run(server.run(server.site.rooms.at(code)).change(called_off))


def hands(*players):
    return [sum(tries for _, tries in phases(player).values()) for player in players]


def test_a_hand_is_ones_own_only_if_it_was_held_from_deal_to_end(serve, either_db):
    server = serve(db=either_db, ai_delay=600)
    ann, bob, cat, dan, eve, fay = map(server.player, ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay"))
    code = server.game([ann, bob, cat])

    def let_in(player, **seat):
        ticket = player.do(code, "ask-to-play")["joining"]["waiting"][-1]["ticket"]
        ann.do(code, "let-in", ticket=ticket, **seat)

    def deal(*players):
        for player in players:
            player.do(code, "ready")

    end_hand(server, code)
    bob.do(code, "leave")  # Between hands 1 and 2.
    let_in(dan, seat=1)
    deal(ann, dan, cat)
    cat.do(code, "leave")  # During hand 2.
    let_in(eve, seat=2)
    let_in(fay)  # A new seat, from hand 3.
    end_hand(server, code)
    deal(ann, dan, eve)
    end_hand(server, code)
    deal(ann, dan, eve, fay)
    dan.do(code, "leave")  # During hand 4, as the second to leave that seat.
    end_hand(server, code)
    for player in (eve, fay, ann):
        player.do(code, "leave")
    assert hands(ann, bob, cat, dan, eve, fay) == [4, 1, 1, 2, 2, 2]


def test_only_so_many_phases_are_kept_and_shown_and_the_most_played_stay(server, ann, monkeypatch):
    monkeypatch.setattr(totals, "MOST_PHASES_KEPT", 6)
    monkeypatch.setattr(views, "MOST_PHASES_SHOWN", 3)
    code = win(server, ann, "easy")
    copy_game(server, code, 2)
    odd = [f"run {size} + set {other}" for size in (2, 3, 4, 5) for other in (2, 3, 4, 5)]
    snapshot = snapshot_of(server, code)
    copy_game(server, code, 16, first_at=9, snapshots=[snapshot.replace(PAIRS, p) for p in odd])
    assert (phases(ann)[PAIRS], len(phases(ann)), progress(ann)["more_phases"]) == ((3, 3), 3, True)
    monkeypatch.setattr(views, "MOST_PHASES_SHOWN", 99)
    assert len(phases(ann)) == 6


def test_practice_counts_for_nothing(server, ann, asked_for):
    played, practised = (
        relabelled(server, win(server, ann, "easy"), daily=Daily("2020-01-01", practice))
        for practice in (False, True)
    )
    assert (counts(ann), asked_for) == ((1, 1), [played])
    assert (against(ann), phases(ann)) == ({"easy": (1, 1)}, {PAIRS: (1, 1)})
    set_accuracy(server, practised, ann, 100)
    assert (progress(ann)["practice"], progress(ann)["accuracy"]) == (1, [])


def test_accuracy_is_the_players_own_in_their_latest_games_oldest_first(
    server, ann, bob, monkeypatch
):
    monkeypatch.setattr(service, "RECENT_GAMES", 4)
    last = win(server, ann, bob)
    too_old, first, _, zero = copy_game(server, last, 4)
    for code, accuracy in ((last, 90), (first, 70), (zero, 0), (too_old, 50)):
        set_accuracy(server, code, ann, accuracy)
    set_accuracy(server, last, bob, 10)
    found = [(each["code"], each["accuracy"]) for each in progress(ann)["accuracy"]]
    assert found == [(first, 70), (zero, 0), (last, 90)]


def test_reviews_are_asked_for_only_of_the_latest_games_that_lack_one(server, ann, bob, asked_for):
    last = win(server, ann, bob)
    earlier = copy_game(server, last, 20)
    set_accuracy(server, last, bob, 90)  # Reviewed, though Ann has no accuracy in it.
    assert (progress(ann)["reviewing"], asked_for) == (9, earlier[:-10:-1])
