import copy
import pickle

import pytest

from tensteps import Game, InvalidPosition
from tensteps.game.cards import DECK, names
from tests.game.notation import after, each, seat, table


def test_fields_that_are_left_out_have_defaults():
    position = Game.from_position({"seats": [{}, {}, {"phase": 3}]}).position()
    assert sorted(position.pop("deck")) == sorted(names(DECK))
    assert position.pop("rules") == Game().position()["rules"]
    blank = seat(phase=1, done=[], score=0, skipped=False, place=None)
    assert position == {
        **{"hand": 1, "turns": 0, "dealer": 2, "turn": 0, "step": "draw", "playoff": False},
        "discards": [],
        "seats": [blank, blank, blank | {"phase": 3, "done": [1, 2]}],
    }


def test_under_free_order_no_phase_is_chosen_or_done_by_default():
    position = table(seat("R1"), seat(phase=5), rules={"order": "free"}).position()
    assert (each(position, "phase"), each(position, "done")) == ([None, 5], [[], []])


def test_nobody_has_to_choose_a_phase_in_a_playoff():
    game = table(seat("R1 R2"), seat(done=[1]), playoff=True, rules={"order": "free"})
    assert each(after(game, "discard R1"), "phase") == [10, 10]


def test_cards_named_nowhere_lie_beneath_the_deck_in_an_order_that_the_seed_decides():
    given = {"deck": ["w", " r5"], "seats": [{}, {}]}
    one, same, other = (Game.from_position(given, seed).position()["deck"] for seed in (1, 1, 2))
    assert one[:2] == other[:2] == ["W", "R5"]
    assert one == same != other


@pytest.mark.parametrize(
    ("fields", "start"),
    [
        ({"seats": [{}]}, "seats: "),
        ({"seats": [{}] * 9}, "seats: "),
        ({"rules": {"hit": "never"}}, "rules.hit: "),
        ({"step": "shuffle"}, "step: choose from choose, draw, play, discard, deal, over"),
        ({"step": "choose"}, "step: the seat to move has no phase to choose"),
        ({"step": "play"}, "seats[0].cards: the seat to move has no cards"),
        ({"hand": 0}, "hand: "),
        ({"turn": 2}, "turn: the seats are 0 to 1"),
        ({"turn": None}, "turn: null only at step over"),
        ({"dealer": 2}, "dealer: the seats are 0 to 1"),
        ({"deck": ["R13"]}, "deck: 'R13' is not a card"),
        ({"deck": ["W"] * 8, "discards": ["W"]}, "discards: one W too many; the deck has 8"),
        ({"seats": [seat("R5 R5"), seat("", "set R5 B5")]}, "seats[1].groups[0].cards: one R5 too"),
        ({"seats": [{}, seat("", "run R5 B4")]}, "seats[1].groups[0].cards: these cards are not"),
        ({"seats": [{}, seat("", "set W W W")]}, "seats[1].groups[0].cards: these cards are not"),
        ({"seats": [{}, seat("", "pair R5 B5")]}, "seats[1].groups[0].kind: 'pair' is not a kind"),
        ({"seats": [{}, seat(score=-5)]}, "seats[1].score: "),
        ({"seats": [{}, seat(phase=11)]}, "seats[1].phase: the phases are 1 to 10"),
        ({"seats": [{}, seat(phase=None)]}, "seats[1].phase: null only once placed"),
        ({"seats": [{}, seat(phase=2, done=[2])]}, "seats[1].phase: it is done already"),
        ({"seats": [{}, seat(phase=2, done=[3])]}, "seats[1].done: in fixed order, no later phase"),
        ({"seats": [{}, seat(phase=2, done=[1, 1])]}, "seats[1].done: a phase is done only once"),
        ({"seats": [{}, seat(place=3)]}, "seats[1].place: there are 2 places"),
        ({"seats": [{}, seat(place=1)]}, "step: the game is over with fewer than two playing"),
        ({"seats": [seat(place=1), {}, {}]}, "turn: that seat has finished"),
        ({"seats": [{"cards": names(DECK)}, {}]}, "deck: there is no card to draw"),
    ],
)
def test_an_invalid_position_names_the_field_at_fault(fields, start):
    with pytest.raises(InvalidPosition) as caught:
        Game.from_position({"seats": [{}, {}], **fields})
    assert str(caught.value).startswith(f"position.{start}")


def test_a_view_has_counts_for_hidden_cards_and_logs_only_a_taken_discard():
    game = table(seat("R1 R2"), seat("B1 B2"), step="draw", deck=["G7"])
    position = after(game, "DRAW  discard", "discard r1", "draw deck")
    assert game.view(1) == position | {
        "deck": 102,
        "seats": [position["seats"][0] | {"cards": 2}, position["seats"][1] | {"cards": 3}],
        "seat": 1,
        "cards": ["B1", "B2", "G7"],
        "log": [
            {"seat": 0, "move": "draw discard", "card": "Y12"},
            {"seat": 0, "move": "discard R1"},
            {"seat": 1, "move": "draw deck"},
        ],
    }
    assert game.view(None) == game.view(1) | {"seat": None, "cards": []}


def test_changing_a_position_or_a_view_leaves_the_game_alone():
    game = Game(seed=1)
    for shown in (game.position(), game.view(0)):
        shown["rules"]["phases"].clear()
        shown["seats"][0]["done"].append(1)
        shown["discards"].clear()
    assert game.position() == Game(seed=1).position()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_of_a_game_plays_on_by_itself(clone):
    game = table(seat("G5 W", "set R5 B5"), seat("S"))
    assert after(clone(game), "hit G5 0.0", "hit W 0.0")["step"] == "deal"
    assert game.view(0)["cards"] == ["G5", "W"]


def test_games_without_a_seed_differ():
    assert Game().position()["deck"] != Game().position()["deck"]


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("players", lambda: Game(players=1)),
        ("players", lambda: Game(players=9)),
        ("players", lambda: Game(players=2.0)),
        ("seed", lambda: Game(seed="7")),
        ("seat", lambda: Game().view(-1)),
        ("seat", lambda: Game().view(2)),
    ],
)
def test_a_wrong_argument_is_named(field, call):
    with pytest.raises(ValueError, match=f"^{field}: "):
        call()
