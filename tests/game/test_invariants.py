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
from tensteps.game.rules import OPTIONS, PLAYERS, PRESETS
from tests.game.notation import after, each

WHOLE_DECK = Counter(names(DECK))
SHORT = ["set 2 + run 3", "colour 3 + parity 3"]
RULE_SETS = [
    {"phases": ["colour-run 3 + colour-parity 3", "set 2 + run 2 + set 2 + parity 2 + colour 2"]},
    *(
        {name: value}
        for name, option in OPTIONS.items()
        for value in [value for value in option.offered if value != option.default][:2]
    ),
    {"preset": "family", "order": "free", "places": 3, "hit_from": 2},
    {"head_start": [1], "order": "free", "swap": True, "hit_from": 2},
    {"advance": "always", "hands": 1, "tie": "playoff", "winner": "lowest-score"},
]


def pick(game, position, rng):
    """Mostly a move that helps, since games of purely random moves hardly end."""
    moves = game.legal_moves()
    if rng.random() < 0.1 or position["step"] in ("choose", "deal"):
        return rng.choice(moves)
    if moves[0].startswith(("lay", "hit", "swap", "draw")):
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


def tables_move(position, rng):
    """Now and then a latecomer joins, or the table stops."""
    is_between = position["step"] == "deal"
    if position["playoff"]:
        return None
    if is_between and len(position["seats"]) < max(PLAYERS) and rng.random() < 0.4:
        return "join"
    return "stop" if rng.random() < (0.15 if is_between else 0.005) else None


def play_out(rules, players, seed, is_interrupted=False):
    rng, game = random.Random(seed), Game(rules, players, seed)
    position = game.position()
    for _ in range(20_000):
        move = (is_interrupted and tables_move(position, rng)) or pick(game, position, rng)
        before, position = position, after(game, move)
        check_cards(position)
        check_hand_sizes(position)
        check_join(before, position) if move == "join" else check_scores(before, position)
        check_last_hand(before, position)
        if position["step"] in ("deal", "over") or rng.random() < 0.02:
            check_json(game, position, seed)
            check_secrecy(game, position, rng)
            check_moves(game, position)
        if position["step"] == "over":
            check_places(position)
            return position
    pytest.fail("the game did not end")


def laid_and_held(position):
    laid = [card for groups in each(position, "groups") for g in groups for card in g["cards"]]
    return laid + [card for cards in each(position, "cards") for card in cards]


def check_cards(position):
    assert Counter(laid_and_held(position) + position["deck"] + position["discards"]) == WHOLE_DECK


def check_hand_sizes(position):
    if position["step"] in ("choose", "draw"):
        assert len(laid_and_held(position)) == 10 * each(position, "place").count(None)


def check_scores(before, position):
    def cost(card):
        if card in ("W", "S"):
            return {"W": 25, "S": 15}[card]
        number = int(card[1:])
        return number if position["rules"]["points"] == "face" else 10 if number > 9 else 5

    is_hand_over = position["step"] in ("deal", "over") and before["step"] != "deal"
    scored = is_hand_over and not before["playoff"]
    for was, now in zip(before["seats"], position["seats"], strict=True):
        assert now["score"] - was["score"] == (sum(map(cost, now["cards"])) if scored else 0)
        climbed = set(now["done"]) ^ set(was["done"])
        if position["rules"].get("advance") == "always":
            assert climbed == ({was["phase"]} if scored else set())
        else:
            assert climbed <= ({was["phase"]} if scored and now["groups"] else set())
        assert was["place"] in (None, now["place"])


def check_join(before, position):
    *others, new = position["seats"]
    assert position | {"seats": others} == before
    playing = [seat for seat in others if not seat["place"]]
    assert new["done"] == list(range(1, 1 + min(len(seat["done"]) for seat in playing)))
    assert new["score"] == max(seat["score"] for seat in playing)


def check_last_hand(before, position):
    if not position["playoff"]:
        assert position["hand"] <= position["rules"].get("hands", position["hand"])
    if before.get("stopping"):
        assert position["stopping"]
        assert position["step"] != "deal"


def check_json(game, position, seed):
    loaded = Game.from_position(json.loads(json.dumps(position)), seed)
    assert loaded.position() == position
    assert loaded.legal_moves() == game.legal_moves()
    for move in game.legal_moves()[:1]:
        assert after(loaded, move) == after(copy.copy(game), move)


def check_secrecy(game, position, rng):
    """Shuffling the cards that a seat cannot see, and changing the seed, leaves its view alone.

    A position has no log, so both games then play a rival's draw, which logs the same in each.
    """
    viewer = rng.choice([None, *range(len(position["seats"]))])
    other = copy.deepcopy(position)
    hands = [cards for at, cards in enumerate(each(other, "cards")) if at != viewer]
    hidden = [card for pile in (other["deck"], *hands) for card in pile]
    rng.shuffle(hidden)
    for pile in (other["deck"], *hands):
        pile[:] = [hidden.pop() for _ in pile]
    one, two = Game.from_position(position, 1), Game.from_position(other, 2)
    assert json.dumps(one.view(viewer)) == json.dumps(two.view(viewer))
    if viewer != position["turn"] and "draw deck" in game.legal_moves():
        one.play("draw deck")
        two.play("draw deck")
        assert json.dumps(one.view(viewer)) == json.dumps(two.view(viewer))
    for entry in game.view(viewer)["log"]:
        assert entry.keys() - {"seat", "move"} <= (
            {"card"} if entry["move"] == "draw discard" else set()
        )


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
            moves += [f"swap {card} {at}" for at in targets]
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
    rules, done = position["rules"], [len(done) for done in each(position, "done")]
    is_cut_short = position.get("stopping") or position["hand"] >= rules.get("hands", 999)
    assert is_cut_short or done.count(len(rules["phases"])) >= min(rules["places"], len(done) - 1)
    if rules["places"] == 1 and not position["playoff"]:
        scores = each(position, "score")
        ranks = [(-count, score) for count, score in zip(done, scores, strict=True)]
        ranks = [rank[::-1] for rank in ranks] if rules["winner"] == "lowest-score" else ranks
        assert places == [1 + sum(other < rank for other in ranks) for rank in ranks]


@pytest.mark.parametrize("players", [2, 3, 4, 6, 8])
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.slow
def test_a_whole_game_of_each_preset_keeps_the_invariants(preset, players):
    play_out({"preset": preset}, players, seed=players)


@pytest.mark.parametrize("players", [2, 3, 5, 7, 8])
@pytest.mark.parametrize("option", RULE_SETS, ids=str)
def test_a_short_game_with_each_option_keeps_the_invariants(option, players):
    play_out({"phases": SHORT} | option, players, seed=RULE_SETS.index(option) * 10 + players)


@pytest.mark.parametrize("option", RULE_SETS, ids=str)
def test_a_game_with_latecomers_and_stops_keeps_the_invariants(option):
    seed = RULE_SETS.index(option)
    play_out({"phases": SHORT * 2} | option, 2 + seed % 6, seed, is_interrupted=True)


@pytest.mark.parametrize("order", ["fixed", "free"])
def test_a_game_that_goes_to_a_playoff_keeps_the_invariants(order):
    rules = {"phases": ["parity 2", "colour 2"], "tie": "playoff", "order": order}
    assert any(play_out(rules, players=5, seed=seed)["playoff"] for seed in range(200))
