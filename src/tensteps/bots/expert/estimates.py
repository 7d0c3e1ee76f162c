"""Counting the cards, and estimating from each rival's history what it holds and wants."""

from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import (
    FACE_INDEX,
    FACES,
    NORMALS,
    SAME_NUMBER,
    SIDE,
    Array,
    counts,
    mask_vector,
)
from tensteps.bots.expert.hand_value import hand_value, laying_finishes
from tensteps.bots.expert.model import Network, run, sigmoid
from tensteps.bots.expert.phase_shape import phase_mix, phase_shape
from tensteps.bots.history import SeatHistory, histories
from tensteps.bots.observation import Observation
from tensteps.game.cards import DECK, NORMAL, SKIP, WILD, cards_named


class RivalEstimate(NamedTuple):
    """Chances about one rival. The arrays have a place for each face."""

    wants: Array  # The card would bring it nearer to laying, or to going out.
    awaits: Array  # The card is the last that it needs to lay, or to go out.
    holds: Array  # A given unseen copy is in its hand.
    throws: Array  # It is its next discard.
    will_take: Array  # Its groups will take the card when it has laid.
    goes_out_with: Array  # With the card it would go out.
    is_near: float  # It lacks one card at most.
    is_far: float  # It lacks three or more.
    goes_out: float  # It goes out on its next turn.
    goes_out_soon: float  # It goes out in its next two turns.
    is_ready: float  # Its phase is down or in its hand.


BY_FACE: Final = 6  # How many of those are arrays.


class Estimates(NamedTuple):
    by_rival: dict[int, RivalEstimate]
    copies: Array  # How many of each face may still be drawn.
    drawn: Array  # The chance of each face in a draw from the deck.
    rates: Array  # The chance each turn to get each face, from the deck or the discards.
    held: Array  # How many of each face the rivals are likely to hold.
    will_take: Array  # How many of the rivals' groups are likely to take each face, once laid.
    thrown: Array  # 1 for the faces whose number this seat has discarded before.
    taken: Array  # How many of each face this seat is known to hold.

    @property
    def danger(self) -> float:
        """The chance that a rival goes out before this seat plays again."""
        return min(sum(each.goes_out for each in self.by_rival.values()), 1)


_DECK: Final = counts(DECK)
_NUMBER: Final = np.array([card.number for card in NORMAL])
_COLOUR: Final = np.array([card.colour for card in NORMAL])
_APART: Final = _NUMBER[:, None] - _NUMBER
_SIDE: Final = SIDE[:NORMALS]
# The ways in which what happened to one face (the row) bears on another (the column).
FACE_RELATIONS: Final = np.hstack(
    [
        np.eye(NORMALS),
        (_APART == 0) / 2,
        (abs(_APART) == 1) / 3,
        np.isin(abs(_APART), (2, 3)) / 5,
        (_APART * _SIDE > 0) / 6,  # It lies further out on the same side.
        (_APART < 0) / 8,  # It is lower: most players throw their high spare cards first.
        (abs(_APART) >= 8) / 4,  # Too far away to share a run.
        (_COLOUR[:, None] == _COLOUR) / 6,
        (_APART % 2 == 0) / 12,
    ]
)
FADING: Final = 0.7  # How much a discard or a pass counts, against the one after it.


def estimate(obs: Observation, rival_network: Network) -> Estimates:
    seen, rivals = histories(obs), obs.rivals
    discards = counts(cards_named(obs.view["discards"]))
    known = counts(card for rival in rivals for card in seen[rival].holds)
    laid = (card for group in obs.table.values() for card in group.cards)
    unseen = np.maximum(_DECK - discards - known - counts((*obs.cards, *laid)), 0)

    mine = seen[obs.seat]
    shared = [unseen - 1, counts(mine.holds), counts(mine.thrown, FADING)]
    inputs = np.array([_network_inputs(obs, rival, seen[rival], shared) for rival in rivals])
    chances = np.zeros((len(rivals), len(RivalEstimate._fields), len(FACES)))
    chances[:, :, :NORMALS] = sigmoid(run(rival_network, inputs)).transpose(0, 2, 1)
    by_rival = {
        rival: RivalEstimate(*rows[:BY_FACE], *(rows[BY_FACE:].sum(axis=1) / NORMALS).tolist())
        for rival, rows in zip(rivals, chances, strict=True)
    }
    if obs.rules.swap:
        by_rival = {rival: _with_swaps(obs, rival, each) for rival, each in by_rival.items()}

    deck = obs.view["deck"]
    hidden = np.minimum(sum(each.holds for each in by_rival.values()), 0.95)
    # Nobody throws a wild away, so each card that a rival ever drew may be one that it still has.
    draws = sum(10 + len(seen[rival].passed) for rival in rivals)
    hidden[FACE_INDEX[WILD]] = hidden[FACE_INDEX[SKIP]] = draws / (deck + 1 + draws)
    copies = unseen * (1 - hidden) + discards * max(0, 1 - deck / 12)  # Discards come round again.
    drawn = copies / max(copies.sum(), 1)
    return Estimates(
        by_rival,
        copies,
        drawn,
        rates=drawn + by_rival[rivals[-1]].throws,
        held=known + unseen * hidden,
        will_take=chances[:, RivalEstimate._fields.index("will_take")].sum(axis=0),
        thrown=np.minimum(SAME_NUMBER @ counts(mine.thrown), 1),
        taken=counts(mine.holds),
    )


def _with_swaps(obs: Observation, rival: int, each: RivalEstimate) -> RivalEstimate:
    """To a rival, a card that it can swap is as good as a wild."""
    swappable = mask_vector(obs.swappable(rival))
    return each._replace(
        wants=np.maximum(each.wants, swappable),
        awaits=np.maximum(each.awaits, swappable * each.is_near),
        throws=each.throws * (1 - swappable),
    )


def _network_inputs(
    obs: Observation, rival: int, history: SeatHistory, shared: list[Array]
) -> Array:
    """A row for each normal face: what happened to related faces, then how the rival stands."""
    seat, takes, unseen = obs.view["seats"][rival], mask_vector(obs.sheds(rival)), shared[0] + 1
    events = [counts(history.holds), counts(history.thrown), counts(history.thrown, FADING)]
    events += [counts(history.passed), counts(history.passed, FADING), takes, *shared]
    related = (np.array(events)[:, :NORMALS] @ FACE_RELATIONS).reshape(-1, NORMALS)
    others = [each for at, each in enumerate(obs.view["seats"]) if at != rival and each["groups"]]
    standing = [
        *phase_shape(obs.phase_of(rival)),
        bool(seat["groups"]),
        seat["cards"] / 10,
        seat["cards"] == 1,
        seat["cards"] == 2,
        seat["skipped"],
        min(len(history.thrown) / 10, 3),
        min(len(history.thrown) / 3, 1),
        min(history.taken / 3, 3),
        len({card.number for card in history.holds}) / 2,
        len({card.number for card in (*history.thrown, *history.passed)}) / 8,
        history.holds.count(WILD),
        unseen[FACE_INDEX[WILD]] / 8,
        4 * takes @ unseen / max(unseen.sum(), 1),
        obs.is_down,
        obs.rules.exact_lay,
        1 / len(obs.rivals),
        *phase_mix(obs.phase_of(rival)),
        # What it plays for, and how it throws, say whether it would hold its phase back.
        hand_value(obs, rival).laying - 0.7,
        laying_finishes(obs, rival),
        events[1] @ SIDE / (len(history.thrown) + 1),
        events[2] @ SIDE / 3,
        history.thrown.count(SKIP),
        len(others) / len(obs.rivals),
        max((1 / max(each["cards"], 1) for each in others), default=0),
        obs.rules.swap,
    ]
    return np.vstack([related, _SIDE, abs(_SIDE), np.array(standing)[:, None].repeat(NORMALS, 1)]).T
