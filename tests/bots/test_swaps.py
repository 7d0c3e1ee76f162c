"""Under `swap`: when each level takes a laid wild, and what the hints say about it."""

import pytest

from bench.bots.house_rules import BOTS
from tensteps import Game
from tensteps.bots.arena import Match, outcomes
from tensteps.bots.hints import hint, simple_hint
from tensteps.bots.hints.reasons import reason
from tensteps.bots.history import histories, unseen
from tensteps.bots.levels import LEVELS
from tensteps.bots.observation import read_view
from tensteps.game.cards import WILD
from tensteps.game.rules import Rules
from tensteps.game.turn.moves import read_move
from tests.bots.playing import move_of, turns, whole_turn
from tests.game.notation import after, seat, table

RUN = "run R4 W G6 Y7"  # Its wild is a 5.
SETS = "set R1 B1 G1 / set R12 B12 G12"
FULL = "run R1 R2 R3 R4 W R6 R7 R8 R9 R10 R11 R12"
MANY = "Y1 Y2 Y3 Y4 Y6 Y8"

attentive = pytest.mark.parametrize("level", ["normal", "expert"])


def swapping(cards, down="", theirs=RUN, top=None, rival=MANY, **rules):
    """Seat 0 is to draw if there is a `top` discard, and otherwise has drawn."""
    fields = {"step": "draw", "discards": [top]} if top else {}
    return table(seat(cards, down), seat(rival, theirs), rules={"swap": True, **rules}, **fields)


@attentive
def test_a_spare_card_is_swapped_for_the_wild_that_completes_the_phase(level):
    moves = whole_turn(level, swapping("R9 B9 G9 R2 B2 B5 G11", rival="Y1"))
    assert [moves[0], moves[1].split()[0]] == ["swap B5 1.0", "lay"]


@attentive
def test_of_two_cards_that_could_be_swapped_the_one_that_the_phase_needs_is_kept(level):
    game = swapping("R9 B9 G9 R2 B2 R3 G11", theirs="colour R6 R7 W")
    assert move_of(level, game) == "swap R3 1.0"


@pytest.mark.parametrize("level", LEVELS)
def test_the_only_normal_card_of_a_group_is_not_swapped(level):
    game = swapping("B5 W W W S", phases=["set 2 + set 2"])
    assert move_of(level, game).startswith("discard S")


@pytest.mark.parametrize("level", LEVELS)
def test_once_down_a_stuck_card_becomes_a_wild_to_go_out(level):
    game = swapping("B5 G10", down=RUN, theirs="")
    assert [move.split()[:2] for move in whole_turn(level, game)] == [
        ["swap", "B5"],
        ["hit", "W"],
        ["discard", "G10"],
    ]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "game",
    [
        lambda: swapping("B5", down=RUN, theirs=""),
        lambda: swapping("B5 G10 G2", down=FULL, theirs=""),
        lambda: swapping("B5 G10 G2", down=SETS, hit_from=5),
        lambda: swapping("B5 G10 G2", down=RUN, theirs="", swap=False),
    ],
    ids=["the last card", "the wild would be stuck", "a rival's group is barred", "no swaps"],
)
def test_no_swap_is_made_that_is_useless_or_illegal(level, game):
    assert move_of(level, game()).startswith("discard")


@attentive
@pytest.mark.parametrize(("cards", "down"), [("R9 B9 R2 B2 G11 G10", ""), ("G10 G11", SETS)])
def test_a_discard_is_taken_because_it_can_be_swapped(level, cards, down):
    assert whole_turn(level, swapping(cards, down, top="B5"))[:2] == ["draw discard", "swap B5 1.0"]
    assert move_of(level, swapping(cards, down, top="B5", swap=False)) == "draw deck"


@attentive
def test_a_card_to_swap_is_kept_over_the_turn_of_an_exact_lay(level):
    game = swapping("R9 B9 G9 R1 B1 G1 B5 G2", rival="Y1", hit="next-turn")
    assert whole_turn(level, game)[1:] == ["discard G2"]


def test_the_easy_player_overlooks_some_swaps_with_rivals():
    game = swapping("R9 B9 G9 R2 B2 B5 G11")
    assert {move_of("easy", game, seed).split()[0] for seed in range(12)} == {"swap", "discard"}


@pytest.mark.parametrize("play", [hint, simple_hint])
@pytest.mark.parametrize("cards", ["Y12 B9 G10 G1", "Y12 G12 G10 G1"], ids=["one wide", "two wide"])
def test_a_card_that_fits_is_swapped_if_its_wild_bridges_a_gap(play, cards):
    game = swapping(cards, down="set R12 W W / run R4 B5 G6 Y7", theirs="")
    while game.view()["step"] == "play":
        game.play(play(game.view(0)).move)
    assert game.position()["seats"][0]["cards"] == []


def test_the_expert_takes_more_wilds_than_its_phase_needs_if_another_lay_then_goes_out():
    game = table(
        seat("G1 R11 Y7 B11 R1 B5 G2 G7 W R9 B10"),
        seat("Y1", "set B1 G1 B1 R1 / run R2 B3 Y4 Y5 Y6"),
        seat("Y2", "set R7 B7 W W / run B9 W R11 Y12"),
        rules={"swap": True, "phases": ["set 4 + run 4"] * 2},
    )
    whole_turn("expert", game)
    assert game.position()["seats"][0]["cards"] == []


def test_the_expert_puts_off_a_swap_that_would_leave_it_holding_the_wild():
    far, theirs = "R9 B10 G11 R2 B5 G4 Y7", f"{RUN} / colour B1 B2 B3 / parity R1 G3 G9"
    assert move_of("expert", swapping(far)) == "swap B5 1.0"
    move = move_of("expert", swapping(far, theirs=theirs, rival="Y1"))
    assert move.startswith("discard")
    assert move != "discard B5"


@pytest.mark.parametrize(("wild", "other"), [("R4 W G6", "R9"), ("R8 W G10", "B5")])
def test_the_expert_does_not_throw_a_card_that_only_the_next_seat_may_swap(wild, other):
    seats = seat("B5 R9", SETS), seat("Y1 Y2", f"run {wild}", phase=5)
    game = table(*seats, rules={"swap": True, "hit_from": 5})
    assert move_of("expert", game) == f"discard {other}"


@pytest.mark.slow
def test_a_player_that_swaps_beats_one_that_never_does():
    match = Match([BOTS["normal"], BOTS["normal, never swapping"]], 40, rules=Rules(swap=True))
    assert sum(outcome.shares[0] for outcome in outcomes(match, jobs=1)) >= 24


def test_a_swapped_wild_is_known_to_be_in_the_hand_until_it_is_played():
    game = swapping("G10 G11", SETS, top="B5")
    before = unseen(read_view(game.view(1)))
    after(game, "draw discard", "swap B5 1.0")
    watching = read_view(game.view(1))
    assert histories(watching)[0].holds == [WILD]
    assert unseen(watching) == before
    game.play("hit W 0.0")
    assert histories(read_view(game.view(1)))[0].holds == []


@pytest.mark.parametrize(
    ("game", "move", "experts", "simple"),
    [
        (
            swapping("R9 B9 G9 R2 B2 B5 G11"),
            "swap B5 1.0",
            "The wild that you get for the blue 5 completes your phase.",
            "The wild completes your phase!",
        ),
        (
            swapping("R9 B9 R2 B2 B5 G11"),
            "swap B5 1.0",
            "The wild that you get for the blue 5 takes you from 2 cards short of your phase to 1.",
            "The wild helps your phase. After that you need only 1 more card.",
        ),
        (
            swapping("B5 G10", SETS),
            "swap B5 1.0",
            "The blue 5 cannot be added to a group, but the wild that you get for it can.",
            "Then you can add the wild to a group, and get rid of more cards.",
        ),
        (
            swapping("G10 G11", SETS, top="B5"),
            "draw discard",
            "You can swap it for a wild in the run 4 to 7.",
            "You can swap it for a wild in the run 4 to 7.",
        ),
        (
            swapping("R3 B4 G11", theirs="colour R6 R7 W", top="G3", phases=["run 4"]),
            "draw discard",
            "The green 3 brings your phase nearer, once you swap another card for a wild.",
            "The green 3 brings your phase nearer, once you swap another card for a wild.",
        ),
        (
            swapping("R9 B9 G9 R2 B2 B5", top="G11"),
            "draw deck",
            "After the draw, you can swap your blue 5 for a wild.",
            "After the draw, you can swap your blue 5 for a wild.",
        ),
        (
            swapping("G10", RUN, theirs="", top="G11"),
            "draw deck",
            "You can get rid of a 3, a 5, an 8 or a wild: 31 of the unseen cards help.",
            "You could not add the green 11 to a group.",
        ),
    ],
)
def test_both_hints_explain_what_a_swap_gives(game, move, experts, simple):
    view = game.view(0)
    assert str(reason(read_view(view), read_move(move))) == experts
    assert tuple(map(str, simple_hint(view))) == (move, simple)


@pytest.mark.parametrize(
    ("game", "move", "sentence"),
    [
        (
            swapping("R5 B5 R9 B9"),
            "swap B5 1.0",
            "The wild that you get for the blue 5 can stand for any card.",
        ),
        (
            swapping("B5 G10", SETS),
            "discard B5",
            "The blue 5 would cost you 5 points if the hand ended now.",
        ),
    ],
)
def test_no_more_is_claimed_than_is_true(game, move, sentence):
    assert str(reason(read_view(game.view(0)), read_move(move))) == sentence


# The move that each of these sentences says will then be allowed.
PROMISED = {
    "hint-draw-then-swap": "swap",
    "hint-take-to-swap": "swap",
    "hint-swap-completes": "lay",
    "hint-swap-to-add": "hit W",
    "simple-swap-to-add": "hit W",
}


@pytest.mark.slow
def test_in_play_the_rules_allow_what_a_hint_promises():
    said = set()
    for seed in range(12):
        rules = {"preset": ["ten-steps", "family"][seed % 2], "swap": True, "phases": ["run 7"]}
        game = Game(rules, 3 + seed // 2, seed)
        for view in turns(game, "easy", hands=1):
            if not read_view(view).swappable(view["seat"]):
                continue
            for given in hint(view), simple_hint(view):
                if promise := PROMISED.get(given.reason.id):
                    then = Game.from_position(game.position())
                    then.play(given.move)
                    assert any(move.startswith(promise) for move in then.legal_moves())
                    said.add(given.reason.id)
    assert said == set(PROMISED)
