"""The choices that the model scores: each one's options, measured, and its situation."""

from typing import Final

import numpy as np

from tensteps.bots.expert.card_vectors import FACE_INDEX, SAME_NUMBER, mask_vector
from tensteps.bots.expert.estimates import Estimates
from tensteps.bots.expert.features import before_laying, going_out
from tensteps.bots.expert.features.discard_features import discard_features
from tensteps.bots.expert.features.going_out import TurnEnding
from tensteps.bots.expert.features.situation import situation
from tensteps.bots.expert.model import Choice, Features, Model
from tensteps.bots.expert.placements import Placement
from tensteps.bots.observation import Observation
from tensteps.game.cards import WILD, Card

_PROGRESS: Final = ("cards missing", "turns by the good plans", "turns to go out")


def discardable(obs: Observation, keeping: Card | None = None) -> list[Card]:
    """The cards that might be thrown. A wild is always worth keeping."""
    return [card for card in dict.fromkeys(obs.cards) if card not in (WILD, keeping)]


def drawing_choice(model: Model, obs: Observation, estimates: Estimates, card: Card) -> Choice:
    """The deck, or the top discard `card`. The hand must have another card that is discardable."""
    taken = obs.holding(card)
    throws = discardable(taken, keeping=card)
    # To throw that card straight back would leave the hand as it is now.
    kept = before_laying.kept_features(taken, estimates, [card, *throws])
    exchanged = {name: row[1:] for name, row in kept.items()}
    discards = discard_choice(taken, estimates, exchanged, throws)
    throw = model.best(discards)
    taking = {
        "takes": 1,
        "takes what the table takes": mask_vector(obs.takes(obs.seat))[FACE_INDEX[card]],
        "forgoes the chance of help": kept["chance of help"][0],
        "must then feed a phase": discards.features["feeds a phase"][throw],
        "must then feed a hit": discards.features["feeds a hit"][throw],
        "must then feed the last card": discards.features["feeds the last card needed"][throw],
        "must then feed the card to go out": discards.features["feeds the card to go out"][throw],
        "takes a number again": min(SAME_NUMBER[FACE_INDEX[card]] @ estimates.taken, 1),
    }
    features = {name: row[: throw + 2 : throw + 1] for name, row in kept.items()}
    features |= {name: np.array([0, value]) for name, value in taking.items()}
    return Choice("drawing", _situation_after(obs, estimates, kept, 0), features)


def makes_progress(drawing: Choice) -> bool:
    """A discard is taken only if it does, so that no card goes round for ever."""
    return any(
        after - now <= -0.02 for now, after in (drawing.features[name] for name in _PROGRESS)
    )


def discard_choice(
    obs: Observation, estimates: Estimates, kept: Features, throws: list[Card]
) -> Choice:
    """While the phase is short. `kept` has the features of the hand that each throw leaves."""
    now = _situation_after(obs, estimates, kept, int(kept["turns to go out"].argmin()))
    return Choice("before-laying", now, kept | discard_features(obs, estimates, throws))


def ending_choice(
    obs: Observation, estimates: Estimates, found: list[Placement], options: list[TurnEnding]
) -> Choice:
    """Once the phase is down or in the hand. `found` is from `best_placements`."""
    features = going_out.kept_features(obs, estimates, options)
    features |= discard_features(obs, estimates, [ending.throw for ending in options])
    rate = np.exp(features["help"].max())
    return Choice("going-out", situation(obs, estimates, 0, found[0].stuck - 1, rate), features)


def _situation_after(
    obs: Observation, estimates: Estimates, kept: Features, option: int
) -> list[float]:
    names = ("cards missing", "cards stuck after laying", "chance of help")
    return situation(obs, estimates, *(float(kept[name][option]) for name in names))
