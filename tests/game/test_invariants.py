"""What holds at every move of random games, under every preset and option."""

import copy
import json
import random
from collections import Counter

import pytest

from tensteps import Game, IllegalMove
from tensteps.game.cards import DECK, cards_named, names
from tensteps.game.finder.search import missing
from tensteps.game.phases import read_phase
from tensteps.game.rules import PRESETS
from tests.game.notation import after, each

WHOLE_DECK = Counter(names(DECK))
SHORT = ["set 2 + run 3", "colour 3 + parity 3"]
OPTIONS = [
    {"phases": ["colour-run 3 + colour-parity 3", "set 2 + run 2 + set 2 + parity 2 + colour 2"]},
    {"order": "free"},
    {"points": "face"},
    {"skip": "next"},
    {"hit": "next-turn"},
    {"hit_from": 2},
    {"finish": "go-out"},
    {"winner": "lowest-score"},
    {"places": 3},
    {"tie": "playoff"},
    {"preset": "family", "order": "free", "places": 3, "hit_from": 2},
]


def pick(game, position, rng):
    """Mostly a move that helps, since games of purely random moves hardly end."""
    moves = game.legal_moves()
    if rng.random() < 0.1 or position["step"] in ("choose", "deal"):
        return rng.choice(moves)
    if moves[0].startswith(("lay", "hit", "draw")):
        return moves[0]
    me = position["seats"][position["turn"]]
    phase = read_phase(position["rules"]["phases"][me["phase"] - 1])

    def short_after(move):
        cards = list(me["cards"])
        cards.remove(move.split()[1])
        return missing(cards_named(cards), phase)

    rng.shuffle(moves)
    if me["groups"]:
        return moves[0]
    short = missing(cards_named(me["cards"]), phase)
    return next((move for move in moves if short_after(move) == short), moves[0])


def play_out(rules, players, seed):
    rng, game = random.Random(seed), Game(rules, players, seed)
    position = game.position()
    for _ in range(20_000):
        before, position = position, after(game, pick(game, position, rng))
        check_cards(position)
        check_scores(before, position)
        if position["step"] in ("deal", "over") or rng.random() < 0.02:
            check_json(game, position, seed)
            check_secrecy(position, rng)
            check_moves(game, position)
        if position["step"] == "over":
            check_places(position)
            return position
    pytest.fail("the game did not end")


def check_cards(position):
    laid = [card for groups in each(position, "groups") for g in groups for card in g["cards"]]
    held = [card for cards in each(position, "cards") for card in cards]
    assert Counter(laid + held + position["deck"] + position["discards"]) == WHOLE_DECK
    if position["step"] in ("choose", "draw"):
        assert len(laid + held) == 10 * each(position, "place").count(None)


def check_scores(before, position):
    def cost(card):
        if card in ("W", "S"):
            return {"W": 25, "S": 15}[card]
        number = int(card[1:])
        return number if position["rules"]["points"] == "face" else 10 if number > 9 else 5

    scored = position["step"] in ("deal", "over") and not before["playoff"]
    for was, now in zip(before["seats"], position["seats"], strict=True):
        assert now["score"] - was["score"] == (sum(map(cost, now["cards"])) if scored else 0)
        climbed = set(now["done"]) ^ set(was["done"])
        assert climbed <= ({was["phase"]} if scored and now["groups"] else set())
        assert was["place"] in (None, now["place"])


def check_json(game, position, seed):
    loaded = Game.from_position(json.loads(json.dumps(position)), seed)
    assert loaded.position() == position
    assert loaded.legal_moves() == game.legal_moves()
    for move in game.legal_moves()[:1]:
        assert after(loaded, move) == after(copy.copy(game), move)


def check_secrecy(position, rng):
    """Shuffling the cards that a seat cannot see, and changing the seed, leaves its view alone."""
    viewer = rng.choice([None, *range(len(position["seats"]))])
    other = copy.deepcopy(position)
    hands = [cards for at, cards in enumerate(each(other, "cards")) if at != viewer]
    hidden = [card for pile in (other["deck"], *hands) for card in pile]
    rng.shuffle(hidden)
    for pile in (other["deck"], *hands):
        pile[:] = [hidden.pop() for _ in pile]
    views = [Game.from_position(*start).view(viewer) for start in ((position, 1), (other, 2))]
    assert json.dumps(views[0]) == json.dumps(views[1])


def check_moves(game, position):
    """Every listed move is accepted. Any other means the same as one, or changes nothing."""
    listed = [after(copy.copy(game), move) for move in game.legal_moves()]
    seats = range(len(position["seats"]))
    moves = ["deal", "draw deck", "draw discard", "choose 1", "choose 2", "choose 99"]
    for card in {"W", "S", *position["seats"][position["turn"] or 0]["cards"]}:
        moves += [f"discard {card} {target}" for target in ("", *seats)]
        for owner, groups in enumerate(each(position, "groups")):
            targets = [f"{owner}.{index}" for index in range(len(groups))]
            moves += [f"hit {card} {at} {end}" for at in targets for end in ("", "low", "high")]
    for move in moves:
        try:
            assert after(copy.copy(game), move) in listed, move
        except IllegalMove:
            with pytest.raises(IllegalMove):
                game.play(move)
    assert game.position() == position


def check_places(position):
    places = each(position, "place")
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    finished = [len(done) for done in each(position, "done")].count(
        len(position["rules"]["phases"])
    )
    assert finished >= min(position["rules"]["places"], len(places) - 1)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_of_each_preset_keeps_the_invariants(preset, players):
    play_out({"preset": preset}, players, seed=players)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("option", OPTIONS, ids="-".join)
def test_a_short_game_with_each_option_keeps_the_invariants(option, players):
    play_out({"phases": SHORT} | option, players, seed=OPTIONS.index(option) * 10 + players)


@pytest.mark.parametrize("order", ["fixed", "free"])
def test_a_game_that_goes_to_a_playoff_keeps_the_invariants(order):
    rules = {"phases": ["parity 2", "colour 2"], "tie": "playoff", "order": order}
    assert any(play_out(rules, players=5, seed=seed)["playoff"] for seed in range(200))
