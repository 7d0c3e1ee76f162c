"""Games and odd positions for the AI players to be tried on."""

from random import Random

from tensteps import Game
from tensteps.bots.levels import choose
from tensteps.game.cards import DECK, names
from tensteps.game.kinds import KINDS
from tensteps.game.rules import PRESETS


def turns(game, level="normal", hands=1000):
    """Each view in which a seat is to move. The level's move is played after it."""
    while (table := game.view())["step"] != "over" and table["hand"] <= hands:
        view = game.view(table["turn"])
        yield view
        game.play(choose(level, view))


def move_of(level, game, seed=0):
    return choose(level, game.view(game.view()["turn"]), seed)


def whole_turn(level, game):
    moves, seat = [], game.view()["turn"]
    while not moves or not (moves[-1].startswith("discard") or game.view()["step"] == "deal"):
        moves.append(choose(level, game.view(seat)))
        game.play(moves[-1])
    return moves


def random_phase(random):
    sizes = [2] * random.choice([1, 1, 2, 2, 3, 4, 5])
    for _ in range(random.randint(0, 10 - sum(sizes))):
        sizes[random.randrange(len(sizes))] += 1
    return " + ".join(f"{random.choice(list(KINDS))} {size}" for size in sizes)


def random_rules(random):
    return {
        "preset": random.choice(list(PRESETS)),
        "phases": [random_phase(random) for _ in range(3)],
        "order": random.choice(["fixed", "free"]),
        "hit_from": random.choice([1, 1, 3]),
        "swap": random.random() < 0.5,
        "hands": random.choice([None, 3]),
    }


def odd_game(seed):
    """A position with no log, hands of any size and many wilds, and perhaps no discards."""
    random = Random(seed)
    deck = random.sample(names(DECK), len(DECK))
    if seed % 2:
        deck.sort(key=lambda card: random.random() * (0.3 if card in "WS" else 1))
    seats = [{"phase": random.randint(1, 3)} for _ in range(random.randint(2, 6))]
    for seat, number in zip(seats, random.sample(range(1, 12), len(seats)), strict=True):
        kind, cards = random.choice(
            [("set", "R{0} B{0}"), ("run", "G{0} Y{1}"), ("", ""), ("", "")]
        )
        cards = cards.format(number, number + 1).split()
        for card in cards:
            deck.remove(card)
        seat["groups"] = [{"kind": kind, "cards": cards}] if cards else []
    for at, seat in enumerate(seats):
        seat["cards"] = [deck.pop(0) for _ in range(random.choice([1, 1, 2, 3, 6, 10, 11]))]
        seat["skipped"] = at > 0 and random.random() < 0.3
    rules = random_rules(random)
    if rules["order"] == "free" and not seats[0]["groups"] and random.random() < 0.3:
        seats[0]["phase"] = None
    position = {
        "rules": rules,
        "seats": seats,
        "step": random.choice(["draw", "play", "discard"]),
        "discards": deck[: random.choice([0, 1, 5, len(deck)])],
    }
    return Game.from_position(position, seed)
