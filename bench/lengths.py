"""How many turns a game takes: the figures behind the rough lengths in the rule chooser.

Usage: python bench/lengths.py [GAMES]
"""

import sys
from statistics import mean

from tensteps import Game
from tensteps.bots.levels import choose
from tensteps.game.dealing import PLAYERS
from tensteps.game.rules import LISTS
from tensteps.game.stats.lengths import turns_each
from tensteps.text.choices import PARTS


def turns(phases: tuple[str, ...], players: int, seed: int) -> int:
    game, count = Game({"phases": list(phases)}, players, seed), 0
    while (view := game.view())["step"] != "over":
        count += view["step"] == "draw"
        game.play("deal" if view["step"] == "deal" else choose("normal", game.view(view["turn"])))
    return count


def main(games: int) -> None:
    print(f"Mean turns for each seat over {games} games, measured/modelled, at 2 to 6 seats")
    worst = 0.0
    for name, phases in LISTS.items():
        for title, part in PARTS.items():
            cells = []
            for players in PLAYERS:
                found = mean(turns(phases[part], players, seed) for seed in range(games)) / players
                modelled = turns_each(name, title, players)
                worst = max(worst, abs(modelled / found - 1))
                cells.append(f"{found:3.0f}/{modelled:<3.0f}")
            print(f"{name:9}{title:11}", *cells, flush=True)
    print(f"The model is out by at most {worst:.0%}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
