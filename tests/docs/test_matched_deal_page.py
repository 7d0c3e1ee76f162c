"""The vectors of docs/matched-deal.md are what the engine deals."""

import json
import re
from pathlib import Path

from msgspec.structs import replace

from tensteps.game.cards import cards_named
from tensteps.game.dealing import new_game
from tensteps.game.rules import Rules
from tensteps.game.scoring import end_hand
from tensteps.game.shuffle import commitment_to, seed_from
from tensteps.game.turn.moves import Deal, Draw
from tensteps.game.turn.play import play
from tests.docs.test_shuffle_page import written

PAGE = (Path(__file__).parents[2] / "docs/matched-deal.md").read_text(encoding="utf-8")
VECTORS = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
STARTED = new_game(Rules(), 2, bytes.fromhex(VECTORS["seed"]), "matched")


def draws(state, count):
    """What each seat gets if they take turns at the deck."""
    for seat in (0, 1) * count:
        state = play(replace(state, turn=seat, step="draw"), Draw("deck"))
    return [written(seat.cards[-count:]) for seat in state.seats]


def test_the_seed_follows_from_the_secret_alone():
    secret = bytes.fromhex(VECTORS["secret"])
    assert commitment_to(secret) == VECTORS["commitment"]
    assert seed_from(secret).hex() == VECTORS["seed"]


def test_hands_are_dealt_and_drawn_as_the_page_says():
    state = STARTED
    for deal in VECTORS["deals"]:
        assert deal == {
            "hand": state.hand,
            "dealer": state.dealer,
            "hands": [written(seat.cards) for seat in state.seats],
            "turned_up": written(state.discards),
            "draws": draws(state, 12),
        }
        state = play(end_hand(state, out=None), Deal())


def test_a_reshuffled_deck_is_drawn_from_both_ends_too():
    for given in VECTORS["reshuffles"]:
        pile = cards_named(given["discards"].split())
        state = replace(STARTED, hand=given["hand"], turns=given["turns"], deck=(), discards=pile)
        assert draws(state, 6) == given["draws"]
