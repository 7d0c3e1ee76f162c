import pickle
import re
from collections import Counter
from itertools import islice

import pytest

from tensteps import Game
from tensteps.bots.hints import hint
from tensteps.bots.hints.reasons import reason
from tensteps.bots.levels import choose
from tensteps.bots.observation import read_view
from tensteps.game.cards import cards_named
from tensteps.game.finder.search import missing
from tensteps.game.phases import read_phase
from tensteps.game.turn.moves import read_move
from tests import pseudo_locale
from tests.bots.playing import odd_game, turns
from tests.game.notation import after, holding, seat, table

SETS = "set R5 B5 G5 / set R9 B9 G9"
RUN = "run R4 B5 G6 Y7"


def why(game, move):
    view = game.view(game.view()["turn"])
    game.play(move)
    return str(reason(read_view(view), read_move(move)))


def drawing(cards, top_discard, phase="set 3 + set 3", down="", rival=None, **rules):
    seats = seat(cards, down), rival or seat("S")
    rules = {"phases": [phase] * 2, **rules}
    return table(*seats, step="draw", discards=top_discard.split(), rules=rules)


def playoff(cards, **fields):
    return table(seat(cards, RUN), seat("R2", **fields), playoff=True, rules={"tie": "playoff"})


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            drawing("R7 B8 G9 Y10", "R6 B6 W G1", "run 5"),
            "You need a 6, an 11 or a wild: 21 of the unseen cards help.",
        ),
        (
            drawing("R1 R2 R3 B4", "R9 Y1", "colour 5"),
            "You are 2 cards short, and can use a red card or a wild: 28 of the unseen cards help.",
        ),
        (
            drawing("R3 R4", "B1", "colour-run 3"),
            "You need a red 2, a red 5 or a wild: 12 of the unseen cards help.",
        ),
        (
            drawing("R1 R3 R5 R7 R9", "B2", "set 2"),
            "You are 1 card short: 43 of the unseen cards help.",
        ),
        (
            drawing("R1", "B2", down=RUN),
            "You can add a 3, an 8 or a wild: 24 of the unseen cards help.",
        ),
        (
            drawing("R1 B1", "B2", "set 2"),
            "You already hold your phase, and a turn starts with a draw.",
        ),
    ],
)
def test_a_draw_from_the_deck_is_explained_by_the_cards_that_would_help(game, sentence):
    assert why(game, "draw deck") == sentence


def test_a_card_that_a_rival_picked_up_is_not_unseen():
    seats = seat("R7 B7"), seat("R1 R2")
    game = table(*seats, step="draw", turn=1, discards=["G7"], rules={"phases": ["set 3"]})
    after(game, "draw discard", "discard R1")
    assert why(game, "draw deck") == "You need a 7 or a wild: 13 of the unseen cards help."


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (drawing("R5 B5 G5 R9 B9", "G9"), "The green 9 completes your phase."),
        (
            drawing("R5 B5 R9 B9", "G9"),
            "The green 9 takes you from 2 cards short of your phase to 1.",
        ),
        (drawing("R1", "Y9", down=SETS), "The yellow 9 fits the set of 9s."),
        (drawing("R1", "W", down=SETS), "A wild can stand for any card."),
        (drawing("W R1", "Y9", down=RUN), "Your other cards can link the yellow 9 to a run."),
        (
            drawing("R5 B5 G6 Y6", "R2", rival=seat("S", "colour R7 R8 R11")),
            "The red 2 fits the group of red cards, once your phase is down.",
        ),
        (
            drawing("R5 B5 G6 Y6", "R2", rival=seat("S", "colour R7 R8 R11"), preset="family"),
            "The red 2 fits the group of red cards, from the turn after you lay.",
        ),
        (
            drawing("R5 B5 G5 R1 R2", "Y5", "set 3"),
            "With the yellow 5, more of your cards can go on the table when you lay.",
        ),
        (
            drawing("R5 B5 G5 R1 R2", "Y5", "set 3", preset="family"),
            "With the yellow 5, you have more to add to groups on the turn after you lay.",
        ),
        (
            drawing("R5 B5 G5 R9 B9 R2", "G2"),
            "With the green 2 in your hand, 20 of the unseen cards help instead of 14.",
        ),
    ],
)
def test_taking_the_discard_is_explained_by_what_it_does(game, sentence):
    assert why(game, "draw discard") == sentence


@pytest.mark.parametrize(
    ("game", "move", "sentence"),
    [
        (
            holding("R5 B5 W R9 B9 G9 R1 R2"),
            "lay R5 B5 W / R9 B9 G9",
            "This lays your phase with 6 cards, and leaves 2 in your hand.",
        ),
        (holding("R5 B5", "set 2"), "lay R5 B5", "This lays your phase and ends the hand."),
        (
            holding("R8 R1", down=RUN, points="face"),
            "hit R8 0.0",
            "The red 8 fits the run 4 to 7, and takes 8 points out of your hand.",
        ),
        (
            holding("R1 R9", down="run R2 B3 G4", points="face"),
            "hit R1 0.0",
            "The red 1 fits the run 2 to 4, and takes 1 point out of your hand.",
        ),
        (playoff("R8 R1"), "hit R8 0.0", "The red 8 fits the run 4 to 7, and leaves you 1 card."),
        (playoff("R8 R1"), "discard R1", "The red 1 fits no group that you may add to."),
        (playoff("R8 R3"), "discard R8", "A turn ends with a discard, and this leaves you 1 card."),
        (playoff("S R1", skipped=True), "discard S", "The Skip fits no group that you may add to."),
        (
            holding("R5 B5 R1 R2", "set 2", hit_from=5),
            "discard R1",
            "Your phase does not need the red 1, and can still be laid on a later turn.",
        ),
        (holding("W", down=RUN), "hit W 0.0", "The wild fits the run 4 to 7, and you go out."),
        (holding("R1", down=RUN), "discard R1", "It is your last card, so you go out."),
        (
            holding("R12 R1", down=RUN),
            "discard R12",
            "The red 12 fits no group that you may add to, and would cost you 10 points.",
        ),
        (
            holding("R5 B5 G5 R9 B9 R1"),
            "discard R1",
            "Without the red 1 you are still 1 card short, and 14 of the unseen cards help.",
        ),
        (
            holding("R5 B5 R1 R2", "set 2"),
            "discard R1",
            "Your phase does not need the red 1, and no rival can add to it until you lay it.",
        ),
        (
            table(seat("S R1"), seat("R2"), seat("R3 B3", SETS)),
            "discard S 2",
            "The Skip takes a turn from a player who has 2 cards left.",
        ),
        (
            table(
                seat("S R1"), seat("R2", skipped=True), seat("R3", phase=4), rules={"skip": "next"}
            ),
            "discard S",
            "The Skip takes a turn from a player who has done 3 phases and is not yet down.",
        ),
        (
            table(seat("R1 R2 R3 R4 R9"), seat("S"), step="choose", rules={"order": "free"}),
            "choose 8",
            "You are 2 cards short of phase 8, 7 cards of one colour.",
        ),
    ],
)
def test_every_other_move_has_its_sentence(game, move, sentence):
    assert why(game, move) == sentence


def test_a_discard_is_called_safe_only_by_what_the_next_player_threw():
    game = table(seat("R5 B5 G5 R9 B9 R1"), seat("B1 R2"), turn=1, deck=["Y3"])
    after(game, "discard B1", "draw deck")
    assert why(game, "discard R1").endswith("and the next player has thrown that number away.")


def test_nobody_is_called_the_next_player_while_every_rival_is_to_miss_a_turn():
    seats = seat("R5 B5 G5 R9 B9 R1"), seat("B1 R2"), seat("S R4", skipped=True)
    game = table(*seats, turn=1)
    after(game, "discard B1", "draw deck")
    view = game.view(0)
    view["seats"][1]["skipped"] = view["seats"][2]["skipped"] = True
    assert "next player" not in str(reason(read_view(view), read_move("discard R1")))


def helpful_and_unseen(game, view, cards):
    """From the whole truth: the deck and rivals' hands, less what they were seen to take."""
    truth = game.position()
    hidden, me = Counter(truth["deck"]), view["seats"][view["seat"]]
    for at, rival in enumerate(truth["seats"]):
        shown = Counter()
        for line in (line for line in view["log"] if line["seat"] == at):
            shown += Counter([line["card"]] if "card" in line else [])
            shown -= Counter(line["move"].split())
            shown["W"] += line["move"].startswith("swap")
        hidden += Counter(rival["cards"] if at != view["seat"] else []) - shown

    def helps(card):
        if me["groups"]:
            seats = [each | {"cards": []} for each in view["seats"]]
            seats[view["seat"]]["cards"] = [card]
            trial = table(*seats, turn=view["seat"], rules=view["rules"], discards=[])
            return any(move.startswith(("hit", "swap")) for move in trial.legal_moves())
        return short_after_swaps(view, [*cards, card]) < short_after_swaps(view, cards)

    return sum(count for card, count in hidden.items() if helps(card))


def short_after_swaps(view, cards, seats=None):
    """By trying every order of the swaps that the rules list."""
    seats = [each | {"cards": []} for each in seats or view["seats"]]
    seats[view["seat"]]["cards"] = cards
    shorts, known = [short_by(view, cards)], {"turn": view["seat"], "rules": view["rules"]}
    if view["rules"].get("swap") and any(each["groups"] for each in seats):
        for move in table(*seats, **known, discards=[]).legal_moves():
            if move.startswith("swap"):
                then = after(table(*seats, **known, discards=[]), move)["seats"]
                shorts.append(short_after_swaps(view, then[view["seat"]]["cards"], then))
    return min(shorts)


def short_by(view, cards):
    phase = view["rules"]["phases"][view["seats"][view["seat"]]["phase"] - 1]
    return missing(cards_named(cards), read_phase(phase))


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ({}, 2),
        ({"order": "free", "hit_from": 2}, 3),
        ({"preset": "family", "points": "face"}, 2),
        ({"swap": True, "advance": "always"}, 4),
    ],
)
@pytest.mark.slow
def test_in_play_a_hint_is_the_experts_move_and_its_numbers_are_true(rules, players):
    game, checked = Game(rules, players, seed=4), Counter()
    for view in turns(game, "expert", hands=3):
        move, sentence = map(str, hint(view))
        assert move == choose("expert", view)
        assert re.fullmatch(r"[A-Z][^.]{10,110}\.", sentence)
        cards = list(view["cards"])
        if move.startswith("discard"):
            cards.remove(move.split()[1])
        if move == "draw discard":
            cards.append(view["discards"][-1])
        if said := re.search(r"(\d+|none) of the unseen", sentence):
            assert said[1] == str(helpful_and_unseen(game, view, cards) or "none"), sentence
            checked["unseen"] += 1
        if said := re.search(r"are (?:still )?(\d+) cards? short[,:]", sentence):
            assert int(said[1]) == short_by(view, cards), sentence
            checked["short"] += 1
    assert min(checked["unseen"], checked["short"]) >= 10


def test_odd_positions_have_hints_too():
    for seed in range(40):
        game = odd_game(seed)
        for view in islice(turns(game, "expert"), 2):
            assert str(hint(view).reason).endswith(".")


@pytest.mark.slow
def test_the_reason_for_any_move_is_worded_wholly_by_the_catalogue(tmp_path, monkeypatch):
    pseudo, reasons = pseudo_locale.install(tmp_path, monkeypatch), set()
    for game in [*map(odd_game, range(60)), Game({"order": "free"}, 3, seed=1)]:
        for view in islice(turns(game), 12):
            obs = read_view(view)
            reasons |= {reason(obs, read_move(move)) for move in game.legal_moves()[:6]}
    assert len({each.id for each in reasons}) >= 25
    assert [each for each in reasons if pseudo_locale.unmarked_words(pseudo.say(each))] == []


def test_a_hint_can_be_sent_from_a_worker_process():
    found = hint(drawing("R7 B8 G9 Y10", "G1", "run 5").view(0))
    assert pickle.loads(pickle.dumps(found)) == found


def test_between_hands_the_hint_is_to_deal_and_a_watcher_gets_none():
    game = holding("R1", down=RUN)
    with pytest.raises(ValueError, match="no move to make"):
        hint(game.view())
    game.play("discard R1")
    assert hint(game.view(0)).move == "deal"


@pytest.mark.parametrize("turns", [99, 0], ids=["the last turn", "nothing fits"])
def test_a_skip_that_calls_the_hand_off_is_not_said_to_take_a_turn(turns):
    full = "run {0}1 {0}2 {0}3 {0}4 {0}5 {0}6 {0}7 {0}8 {0}9 {0}10 {0}11 {0}12".format
    rival = seat("B1") if turns else seat("B1", full("G"))
    game = table(seat("S Y1", full("R")), rival, turns=turns, rules={"phases": ["run 4"] * 2})
    assert why(game, "discard S").startswith("The hand is called off after this discard")
    assert game.view()["step"] == "deal"
