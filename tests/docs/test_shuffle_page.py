"""The vectors of docs/shuffle.md are what the engine deals."""

import json
import re
from hashlib import sha256
from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import replace

from tensteps.game.cards import cards_named, names
from tensteps.game.dealing import new_game
from tensteps.game.rules import Rules
from tensteps.game.shuffle import seed_from, stream
from tensteps.game.turn.moves import Deal, Draw
from tensteps.game.turn.play import play

PAGE = (Path(__file__).parents[2] / "docs/shuffle.md").read_text(encoding="utf-8")
VECTORS = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])

each_game = pytest.mark.parametrize("game", VECTORS, ids=lambda game: game["seed"][:8])


def started(game):
    return new_game(Rules(), len(game["nonces"]), bytes.fromhex(game["seed"]))


def written(cards):
    return " ".join(names(cards))


@each_game
def test_the_seed_follows_from_the_secret_and_nonces_and_is_not_the_commitment(game):
    secret = bytes.fromhex(game["secret"])
    seed = seed_from(secret, [bytes.fromhex(nonce or "") for nonce in game["nonces"]])
    assert sha256(secret).hexdigest() == game["commitment"]
    assert seed.hex() == game["seed"] != game["commitment"]


@each_game
def test_the_first_dealer_is_drawn_as_the_page_says(game):
    state = started(game)
    assert bytes(islice(stream(state.seed, 0, 0), 8)).hex() == game["lot_bytes"]
    assert state.dealer == game["first_dealer"]


@each_game
def test_hands_are_dealt_as_the_page_says(game):
    for deal in game["deals"]:
        state = replace(started(game), step="deal", hand=deal["hand"] - 1, turn=deal["dealer"])
        for seat in deal["finished"]:
            state = state.with_seat(seat, place=1)
        state = play(state, Deal())
        assert [written(seat.cards) for seat in state.seats] == deal["hands"]
        assert (written(state.discards), written(state.deck)) == (deal["turned_up"], deal["deck"])


@each_game
def test_discards_are_reshuffled_as_the_page_says(game):
    for given in game["reshuffles"]:
        pile = cards_named(given["discards"].split())
        state = replace(started(game), hand=given["hand"], turns=given["turns"])
        state = play(replace(state, deck=(), discards=pile), Draw("deck"))
        assert written([state.seat_to_move.cards[-1], *state.deck]) == given["deck"]
