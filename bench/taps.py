"""How many taps a turn takes, over whole games of a player who makes the simple hint's moves.

Each move costs what the table asks for it, as tests/browser/table/test_shortcuts.py counts. The
player never drags, and never throws the spare card for being quicker if the hint would throw
another.

Usage: python bench/taps.py [GAMES]
"""

import sys
from collections import Counter

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from tensteps.bots.hints import simple_hint
from tensteps.bots.levels import choose
from tensteps.game.cards import Cards, cards_named
from tensteps.game.turn.moves import read_move
from tensteps.game.view import view_of
from tensteps.table.model import Player
from tensteps.table.play import starting, turns
from tensteps.table.protocol.offers import Offers, offers
from tensteps.table.seats import seating
from tensteps.table.terms import TermsRequest

PLAYER = Player("player", "Ann")


def spare_with_help(offered: Offers, cards: Cards) -> str | UnsetType:
    """Failing a plainly spare card, the table offers the highest that it has not marked."""
    if offered.spare or offered.lay or not offered.nearest:
        return offered.spare
    marked = cards_named(card for group in offered.nearest for card in group.cards if card)
    unmarked = [card for card in Counter(cards) - Counter(marked) if card.is_normal]
    highest = max(unmarked, key=lambda card: (card.number, "RBGY".index(card.colour)), default=None)
    return highest.name if highest else UNSET


def taps_for(move: str, offered: Offers, shortcuts: bool) -> int:
    verb, first = move.split()[:2]
    if verb in ("choose", "draw"):
        return 1
    if verb == "lay":
        return 2
    if verb == "hit" and shortcuts:
        return offered.add_all == [move]  # The one tap is counted at the last of its hits.
    alike = move.split()[: 3 if verb == "hit" else 2]
    asks = sum(each.split()[: len(alike)] == alike for each in offered.moves) > 1
    return 2 + asks - (shortcuts and offered.spare == first)


def count_game(seed: int, count: Counter[str]) -> None:
    asked = TermsRequest(seats=["human", "normal", "normal"])
    table = replace(seating.open_table(0, PLAYER, asked).table, secret=seed.to_bytes(32))
    table = starting.start(table, 0, PLAYER.id, None).table
    while table.status == "playing":
        state = table.in_play
        if not state.in_hand:
            count.update(["long", "short", "helped"])  # "Next hand".
            table = turns.deal(table, 0).table
            continue
        view = view_of(state, state.turn)
        move = choose("normal", view) if state.turn else simple_hint(view).move
        if state.turn == 0 and (offered := offers(table, 0)):
            count["turns"] += state.step == "draw"
            count["long"] += taps_for(move, offered, shortcuts=False)
            count["short"] += taps_for(move, offered, shortcuts=True)
            helped = replace(offered, spare=spare_with_help(offered, state.seats[0].cards))
            count["helped"] += taps_for(move, helped, shortcuts=True)
        table = turns.apply_move(table, 0, read_move(move), turns.BY_AI).table


def main(games: int) -> None:
    count: Counter[str] = Counter()
    for seed in range(games):
        count_game(seed, count)
    print(f"Taps a turn, over {count['turns']} turns of {games} games against two AI players:")
    print(f"{count['long'] / count['turns']:.2f} selecting every card")
    print(f"{count['short'] / count['turns']:.2f} with the spare card and 'Add all that fit'")
    print(f"{count['helped'] / count['turns']:.2f} with help on too, as it is by default")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
