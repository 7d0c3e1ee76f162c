"""What the coach calls a mistake, a good find and a tip, and what it makes of a second try."""

from random import Random

import pytest
from msgspec.structs import replace

from tensteps import IllegalMove
from tensteps.bots.coach import judging
from tensteps.bots.coach.judging import judge_attempt, judge_hand
from tensteps.bots.coach.summary import combine
from tensteps.bots.coach.verdicts import Note, SeatHand
from tensteps.game.messages.message import Message
from tensteps.game.records.record import Entrant, Hand, Takeover
from tensteps.game.state import Played
from tensteps.game.turn.legal import legal_moves
from tensteps.game.turn.moves import Stop, read_move
from tensteps.game.turn.play import play
from tests.bots.playing import odd_game, random_rules
from tests.bots.test_levels import with_hidden_cards_shuffled
from tests.coach.hands import hand_between, played
from tests.game.notation import seat, table

RIVAL = "R1 B2 G3 Y4 R6 B7 G8 Y9 R11 B12"
NEAR = "R5 B5 G5 Y8 B8 R2 G11 Y1 B3 G7"  # One 8 short of two sets of three.
READY = "R5 B5 G5 Y8 B8 R8 G11 Y1 B3 G7 R2"
SETS = "set R5 B5 G5 / set Y8 B8 R8"
RUN = "run R3 B4 G5 Y6"


def mine(cards, down="", rival=None, **fields):
    return table(seat(cards, down), rival or seat(RIVAL), **fields)


def review(game, *moves, **marks):
    return combine([judge_hand(played(game, *moves), **marks)])[0]


@pytest.mark.parametrize(
    ("game", "move", "better", "words"),
    [
        (
            mine(NEAR, step="draw", discards=["G8"]),
            "draw deck",
            "draw discard",
            "The green 8 on the discard pile completes the phase.",
        ),
        (
            mine("R5 B5 Y8 B8 R2 G11 Y1 B3 G7 R9", step="draw", discards=["W"]),
            "draw deck",
            "draw discard",
            "The card on the discard pile is a wild, which can stand for any card.",
        ),
        (
            mine("R2 G11", SETS, step="draw", discards=["Y5"]),
            "draw deck",
            "draw discard",
            "The yellow 5 on the discard pile can go straight onto the set of 5s.",
        ),
        (
            mine(
                NEAR,
                rival=seat("B12", "set R4 B4 G4 / set R6 B6 G6"),
                step="draw",
                discards=["Y12"],
            ),
            "draw discard",
            "draw deck",
            "The yellow 12 brings the phase no nearer. The deck might: 14 of the unseen",
        ),
        (mine(f"{NEAR} R9"), "discard R5", "discard", "Without the red 5 the phase is 2 cards"),
        (mine("W R5 B5 Y8 R2 G11 Y1 B3 G7 R9 B10"), "discard W", "discard", "A wild can stand"),
        (mine(READY), "discard R5", "", "breaks"),
        (mine("Y5 R2 G11", SETS), "discard Y5", "hit Y5 0.0", "The yellow 5 can be added to"),
        (mine("Y5 G8 R2", SETS), "discard R2", "hit", "There is a way to play every card"),
        (mine("W R8 G11", RUN), "hit W 0.0 low", "hit W 0.0 high", "There is a way to play"),
        (
            mine("R5 B5 G5 Y10 B10 R2 G11 Y1 B3 G7 R9", rival=seat("B12", RUN.replace("G5", "Y5"))),
            "discard G7",
            "discard",
            "The next player can pick up the green 7 and add it to the run 3 to 6",
        ),
        (
            mine(f"{NEAR} Y4", rival=seat("B12 R12", "set R4 B4 W"), rules={"swap": True}),
            "discard Y4",
            "swap Y4 1.0",
            "Swapping the yellow 4 into the set of 4s wins a wild",
        ),
        (
            table(
                seat(f"{NEAR} S"),
                seat("R1 B2 G3 Y4", "set R12 B12 G12 / set R6 B6 G6"),
                seat("Y11", "set R4 B4 G4 / set R10 B10 G10"),
                turns=12,
            ),
            "discard S 1",
            "discard S 2",
            "The better player to skip has only 1 card left, while the other has 4.",
        ),
    ],
)
def test_a_plain_lapse_is_a_mistake_and_its_better_move_is_the_best_try(game, move, better, words):
    seen = review(game, move)
    (mistake,) = seen.mistakes
    assert (mistake.hand, mistake.index, mistake.move) == (1, 0, move)
    assert mistake.better.startswith(better) and words in str(mistake.reason)
    assert seen.accuracy < 40
    assert judge_attempt(game._state, mistake.better).grade == "best"
    again = judge_attempt(game._state, move)
    assert (again.grade, again.best, again.reason) == ("worse", mistake.better, mistake.reason)


def test_near_equal_discards_are_no_mistakes():
    game = mine("R5 B5 G5 Y8 B8 R2 G4 Y1 B3 G7 R6")
    for move in ("discard R2", "discard Y1", "discard B3"):
        assert review(game, move).mistakes == ()
        assert judge_attempt(game._state, move).grade != "worse"


def test_a_wasteful_lay_is_a_tip_that_costs_no_accuracy():
    game = mine("R1 B2 G3 Y4 R5 B6 G7 Y8 W R10 B12", rules={"phases": ["run 8", "run 8"]})
    lay = "lay W B2 G3 Y4 R5 B6 G7 Y8"
    seen = review(game, lay)
    assert (seen.accuracy, seen.mistakes) == (100, ())
    assert [(tip.move, tip.reason.id) for tip in seen.tips] == [(lay, "coach-go-out")]
    assert judge_attempt(game._state, lay).grade == "as-good"


def test_no_lay_of_a_player_who_lays_at_once_is_a_mistake_and_some_are_tips_to_wait():
    hands = [hand_between(["normal"] * 2, seed, {"phases": ["run 7"] * 9}) for seed in range(6)]
    parts = [part for hand in hands for part in judge_hand(hand)]
    assert not [note for part in parts for note in part.mistakes if note.move.startswith("lay")]
    assert "coach-wait" in {note.reason.id for part in parts for note in part.tips}


def test_bridging_a_run_with_a_wild_is_a_good_find_unless_it_was_hinted():
    game = mine("W R1 G11", RUN)
    (find,) = review(game, "hit W 0.0 low").finds
    assert (find.better, find.reason.id) == ("hit W 0.0", "coach-go-out")
    assert review(game, "hit W 0.0 low", hinted=[0]).finds == ()


def test_a_seat_with_only_forced_moves_has_no_accuracy():
    game = mine(NEAR, step="draw", discards=["S"])
    assert review(game, "draw deck").accuracy is None
    assert review(mine("Y5", SETS), "discard Y5").accuracy is None


def test_a_hint_earns_nothing_and_after_the_draw_covers_the_rest_of_the_turn():
    game = mine("Y5 R2 G11 B3", SETS, step="draw", discards=["G8"])
    turn = "draw discard", "hit G8 0.1", "hit Y5 0.0", "discard G11"
    accuracies = [review(game, *turn, hinted=at).accuracy for at in ([], [3], [1], [0, 1])]
    assert accuracies == sorted(set(accuracies), reverse=True) and accuracies[-1] == 0
    assert review(game, *turn, hinted=[1]) == review(game, *turn, hinted=[1, 2, 3])
    assert review(game, *turn, hinted=[0]).accuracy > 0


def test_a_hinted_lapse_is_not_shown():
    seen = review(mine(f"{NEAR} R9"), "discard R5", hinted=[0])
    assert (seen.accuracy, seen.mistakes) == (0, ())


def test_a_hint_forfeits_its_own_share_and_no_more():
    own, hinted = (judge_hand(played(mine(f"{NEAR} R9"), "discard G11"), at) for at in ([], [0]))
    alone, helped = combine([own] * 10)[0], combine([own] * 9 + [hinted])[0]
    assert helped.accuracy == pytest.approx(0.9 * alone.accuracy, abs=1) and alone.accuracy > 50


def test_a_stand_ins_moves_are_not_judged():
    seen = review(mine(f"{NEAR} R9"), "discard R5", not_own=[0])
    assert (seen.accuracy, seen.mistakes) == (None, ())


def test_an_index_counts_stops_and_takeovers_and_a_move_that_is_now_refused_ends_the_hand():
    start = mine(f"{NEAR} R9")._state
    entries = Takeover(1, Entrant("Ann", "human")), Stop(), Played(0, "discard R5")
    first, second = judge_hand(Hand(start, (*entries, Played(1, "discard R1")), None))
    assert [note.index for note in first.mistakes] == [2] and not second.possible


def test_only_the_first_turns_of_an_endless_hand_are_judged(monkeypatch):
    monkeypatch.setattr(judging, "MOST_TURNS", 4)
    short, long = (hand_between(["easy"] * 2, 0, lapses=1, turns=turns) for turns in (4, 12))
    assert judge_hand(long) == judge_hand(short)


def test_a_try_that_the_rules_refuse_is_refused():
    for move in ("discard Y12", "draw deck", "stop", "nonsense"):
        with pytest.raises(IllegalMove):
            judge_attempt(mine(READY)._state, move)


def test_a_review_has_the_costliest_mistakes_but_no_lapse_three_times():
    def part(hand, **costs):
        notes = (Note(hand, 0, "a", "b", cost, Message(why)) for why, cost in costs.items())
        return SeatHand(1, 1, tuple(notes))

    hands = [[part(1, x=0.5, y=0.1)], [part(2, x=0.7, z=0.2)], [part(3, x=0.6), SeatHand(0, 1)]]
    first, latecomer = combine(hands)
    assert [note.cost for note in first.mistakes] == [0.7, 0.6, 0.2]
    assert (first.accuracy, latecomer.accuracy) == (100, 0)


@pytest.mark.slow
def test_the_levels_come_out_in_order_and_the_expert_makes_no_mistakes():
    hands = [hand_between(["expert", "normal", "easy"], seed) for seed in range(12)]
    expert, normal, easy = combine(map(judge_hand, hands))
    assert expert.accuracy >= 95 > normal.accuracy > easy.accuracy + 10
    assert (len(expert.mistakes), len(easy.mistakes)) == (0, 3)


@pytest.mark.parametrize("rules", [{}, {"swap": True, "order": "free", "hit_from": 2}])
def test_hidden_cards_cannot_change_a_verdict(rules):
    hand, random = hand_between(["normal"] * 3, 3, rules, lapses=0.2, turns=15), Random(0)
    grades = set()
    for state, entry in zip(hand.states(), hand.entries, strict=False):
        other = with_hidden_cards_shuffled(state, random)
        assert other.deck != state.deck
        here, there = (Hand(each, (entry,), None) for each in (state, other))
        assert judge_hand(here) == judge_hand(there)
        grades.add(judge_attempt(other, entry.move).grade)
    assert {"best", "worse"} <= grades


@pytest.mark.slow
def test_random_play_under_random_rules_is_judged_and_every_other_move_is_legal():
    notes = 0
    for seed in range(12):
        random = Random(seed)
        rules = random_rules(random)
        if rules["order"] == "fixed" and rules["preset"] != "family" and seed % 2:
            rules["advance"] = "always"
        levels = ["normal"] * random.choice([2, 3, 8])
        hand = hand_between(levels, seed, rules, lapses=random.choice([0.3, 1]), turns=20)
        hand = replace(hand, dealt=replace(hand.dealt, playoff=seed % 4 == 0))
        states = list(hand.states())
        for part in judge_hand(hand):
            assert 0 <= part.earned <= part.possible
            for note in (*part.mistakes, *part.finds, *part.tips):
                state, notes = states[note.index], notes + 1
                assert note.move == hand.entries[note.index].move and note.cost > 0
                assert play(state, read_move(note.better)) != states[note.index + 1]
    assert notes > 20


@pytest.mark.slow
def test_any_legal_move_can_be_tried_in_an_odd_position():
    for seed in (*range(60), 70, 251):
        state = odd_game(seed)._state
        for move in legal_moves(state)[:3]:
            attempt = judge_attempt(state, move)
            play(state, read_move(attempt.best))
            assert attempt.grade != "worse" or not move.startswith("lay")
