import pytest

from tensteps.bots.expert.features.going_out import turn_endings
from tensteps.bots.expert.hand_value import hand_value
from tensteps.bots.expert.placements import best_placements
from tensteps.bots.observation import read_view
from tests.bots.playing import move_of, whole_turn
from tests.game.notation import after, seat, table

FAR = "R1 R2 B3 B4 G6 G7 Y8 Y10 B11 G12"


@pytest.mark.parametrize("gone", [4, 6])
def test_it_gives_up_the_pair_whose_fellows_have_been_thrown_away(gone):
    discards = [f"{colour}{gone}" for colour in "GGYYRB"]
    game = table(seat("R9 B9 G9 Y9 R9 R4 B4 R6 B6", phase=10), seat("R1 R2"), discards=discards)
    assert move_of("expert", game) in (f"discard R{gone}", f"discard B{gone}")


@pytest.mark.parametrize(("wanted", "other"), [(3, 8), (8, 3)])
def test_it_does_not_throw_the_number_that_the_next_seat_picked_up(wanted, other):
    me = seat("R3 R8", "set R1 B1 G1 / set R12 B12 G12")
    rival = seat("R2 B2 B4 B5 G6 G7 Y9 Y10 B11 G11", phase=7)
    game = table(me, rival, step="draw", turn=1, discards=[f"G{wanted}"], deck=["Y1"])
    after(game, "draw discard", "discard B5", "draw deck", "hit Y1 0.0")
    assert move_of("expert", game) == f"discard R{other}"


def test_it_does_not_throw_the_card_that_lets_the_next_seat_go_out():
    me = seat("R2 B2 G2 R4 B4 Y12 G12", phase=7)
    game = table(me, seat("Y9", "set R12 B12 R12 / set R5 B5 G5"), discards=["Y1"])
    assert "12" not in move_of("expert", game)


def test_it_keeps_a_card_that_it_can_add_once_it_is_down():
    me = seat("R3 B3 G3 R9 B9 Y7 G6")
    rivals = seat(FAR), seat("Y1 Y2 Y3", "set R7 B7 B7 / set R11 G11 Y11")
    assert move_of("expert", table(me, *rivals)) == "discard G6"


def test_it_lays_its_wild_where_the_most_cards_can_follow():
    me = seat("R5 B6 G7 Y8 R9 B10 W G3 Y2 R2 B1", phase=4)
    game = table(me, seat(FAR))
    whole_turn("expert", game)
    assert game.position()["seats"][0]["cards"] == []


def test_it_bridges_a_gap_with_a_wild_to_go_out():
    game = table(seat("W R2 G12", "run R4 B5 G6 Y7"), seat(FAR))
    assert whole_turn("expert", game) == ["hit W 0.0 low", "hit R2 0.0", "discard G12"]


def test_it_lays_at_once_when_a_rival_is_about_to_go_out():
    rival = seat("Y9", "set R12 B12 G12 / set R5 B5 G5")
    game = table(seat("R3 B3 G3 R8 B8 W Y1 G2 R4 B6 R10"), rival)
    assert move_of("expert", game).startswith("lay")


def test_with_free_phases_it_picks_the_hard_one_that_it_was_dealt():
    me = seat("R1 R2 R4 R5 R9 R9 R12 W B2 G7")
    assert move_of("expert", table(me, seat(FAR), step="choose", rules={"order": "free"})) == (
        "choose 8"
    )


@pytest.mark.parametrize(
    ("ending", "number"),
    [({}, 2), ({"hands": 2}, 2), ({"hands": 1}, 1)],
)
def test_it_picks_a_hard_phase_only_if_there_are_hands_enough_to_need_it(ending, number):
    rules = {"order": "free", "phases": ["set 3 + set 3", "colour-run 9"], **ending}
    me = seat("R1 R2 R3 R4 R5 R6 R7 B7 G7 B1")
    assert move_of("expert", table(me, seat(FAR), step="choose", rules=rules)) == f"choose {number}"


def stakes(mine, theirs, **fields):
    game = table(seat("R1", phase=mine), seat("R2", phase=theirs), **fields)
    found = hand_value(read_view(game.view(0)))
    return found.laying, found.denying[0]


def test_a_leader_plays_to_lay_and_a_seat_that_trails_to_keep_the_leader_from_laying():
    laying, denying = stakes(5, 5)
    assert laying == pytest.approx(denying)
    laying, denying = stakes(10, 8)
    assert laying > 3 * denying
    assert stakes(8, 10) == pytest.approx((denying, laying))


@pytest.mark.parametrize("last", [{"stopping": True}, {"rules": {"hands": 4}, "hand": 4}])
def test_in_the_last_hand_a_lead_counts_as_it_does_on_the_last_phase(last):
    assert stakes(4, 4, **last) == pytest.approx(stakes(10, 10))
    laying, denying = stakes(4, 3, **last)
    assert laying > 3 * denying


def test_when_everyone_moves_on_it_plays_for_points():
    by_points = stakes(4, 4, rules={"winner": "lowest-score"})
    assert stakes(4, 4, rules={"advance": "always"}) == by_points
    assert by_points[0] < stakes(4, 4)[0] / 3


@pytest.mark.parametrize(
    ("advance", "rival_phase", "score", "may_wait"),
    [
        ("lay", 9, 90, False),
        ("lay", 10, 50, False),
        ("lay", 10, 90, True),
        ("always", 10, 50, True),
    ],
)
def test_it_may_hold_back_the_last_phase_only_if_laying_it_is_not_enough_to_win(
    advance, rival_phase, score, may_wait
):
    me = seat("R3 B3 G3 Y3 R3 R8 B8 W Y1 G5 R10", phase=10, score=score)
    game = table(me, seat(FAR, phase=rival_phase, score=50), rules={"advance": advance})
    obs = read_view(game.view(0))
    assert any(ending.waits for ending in turn_endings(obs, best_placements(obs))) == may_wait


def test_it_holds_back_a_phase_that_would_only_give_a_rival_places_for_its_cards():
    me = seat("R3 B3 G3 R8 B8 W Y1 G2 R4 B6 R10")
    assert move_of("expert", table(me, seat(FAR, phase=7))).startswith("discard")


def test_after_an_exact_lay_it_keeps_the_card_that_links_another_to_a_run():
    me = seat("R3 B3 G3 R5 B6 G7 Y8 R9 B10", phase=2)
    game = table(me, seat(FAR), rules={"hit": "next-turn"})
    whole_turn("expert", game)
    obs = read_view(game.view(0))
    assert len(obs.cards) == 1 and obs.cards[0].mask & obs.takes(0)
