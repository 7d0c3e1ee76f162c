"""Counting the cards, and guessing from each rival's trail what it holds and wants."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from tensteps.bots.expert.card_vectors import AT, FACES, NORMALS, Array, counts, fitting
from tensteps.bots.expert.model import Network, run, sigmoid
from tensteps.bots.history import Trail, trails
from tensteps.bots.observation import Sight
from tensteps.game.cards import DECK, NORMAL, SKIP, WILD, cards_named
from tensteps.game.phases import Phase


class Guess(NamedTuple):
    """Chances about one rival. The arrays have a place for each face."""

    wants: Array  # The card would bring it nearer to laying, or to going out.
    awaits: Array  # The card is the last that it needs to lay, or to go out.
    holds: Array  # A given unseen copy is in its hand.
    throws: Array  # It is its next discard.
    will_take: Array  # Its groups will take the card when it has laid.
    is_near: float  # It lacks one card at most.
    is_far: float  # It lacks three or more.
    goes_out: float  # It goes out on its next turn.


BY_FACE: Final = 5  # How many of those are arrays.


class Reading(NamedTuple):
    guesses: dict[int, Guess]
    copies: Array  # How many of each face may still be drawn.
    drawn: Array  # The chance of each face in a draw from the deck.
    rates: Array  # The chance each turn to get each face, from the deck or the discards.
    held: Array  # How many of each face the rivals are likely to hold.
    will_take: Array  # How many of the rivals' groups are likely to take each face, once laid.
    thrown: Array  # 1 for the faces whose number this seat has discarded before.


_DECK: Final = counts(DECK)
_NUMBER: Final = np.array([card.number for card in NORMAL])
_COLOUR: Final = np.array([card.colour for card in NORMAL])
_APART: Final = _NUMBER[:, None] - _NUMBER
_SIDE: Final = (_NUMBER - 6.5) / 5.5
# The ways in which what happened to one face (the row) bears on another (the column).
KINSHIP: Final = np.hstack(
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
FADING: Final = 0.7


def read(sight: Sight, reader: Network) -> Reading:
    seen, rivals = trails(sight), sight.rivals
    discards = counts(cards_named(sight.view["discards"]))
    known = counts(card for rival in rivals for card in seen[rival].holds)
    laid = (card for group in sight.table.values() for card in group.cards)
    unseen = np.maximum(_DECK - discards - known - counts((*sight.cards, *laid)), 0)

    mine = seen[sight.seat]
    shared = [unseen - 1, counts(mine.holds), counts(mine.thrown, FADING)]
    clues = np.array([_clues(sight, rival, seen[rival], shared) for rival in rivals])
    chances = np.zeros((len(rivals), len(Guess._fields), len(FACES)))
    chances[:, :, :NORMALS] = sigmoid(run(reader, clues)).transpose(0, 2, 1)
    guesses = {
        rival: Guess(*rows[:BY_FACE], *(rows[BY_FACE:].sum(axis=1) / NORMALS).tolist())
        for rival, rows in zip(rivals, chances, strict=True)
    }

    deck = sight.view["deck"]
    hidden = np.minimum(sum(guess.holds for guess in guesses.values()), 0.95)
    # Nobody throws a wild away, so each card that a rival ever drew may be one that it still has.
    draws = sum(10 + len(seen[rival].passed) for rival in rivals)
    hidden[AT[WILD]] = hidden[AT[SKIP]] = draws / (deck + 1 + draws)
    copies = unseen * (1 - hidden) + discards * max(0, 1 - deck / 12)  # Discards come round again.
    drawn = copies / max(copies.sum(), 1)
    numbers = {card.number for card in mine.thrown}
    return Reading(
        guesses,
        copies,
        drawn,
        rates=drawn + guesses[rivals[-1]].throws,
        held=known + unseen * hidden,
        will_take=chances[:, Guess._fields.index("will_take")].sum(axis=0),
        thrown=np.array([card.is_normal and card.number in numbers for card in FACES], float),
    )


def _clues(sight: Sight, rival: int, trail: Trail, shared: list[Array]) -> Array:
    """A row for each normal face: what happened to its kin, then how the rival stands."""
    seat, takes, unseen = sight.view["seats"][rival], fitting(sight.takes(rival)), shared[0] + 1
    events = [counts(trail.holds), counts(trail.thrown), counts(trail.thrown, FADING)]
    events += [counts(trail.passed), counts(trail.passed, FADING), takes, *shared]
    kin = (np.array(events)[:, :NORMALS] @ KINSHIP).reshape(-1, NORMALS)
    standing = [
        *shape_of(sight.phase_of(rival)),
        bool(seat["groups"]),
        seat["cards"] / 10,
        seat["cards"] == 1,
        seat["cards"] == 2,
        seat["skipped"],
        min(len(trail.thrown) / 10, 3),
        min(len(trail.thrown) / 3, 1),
        min(trail.taken / 3, 3),
        len({card.number for card in trail.holds}) / 2,
        len({card.number for card in (*trail.thrown, *trail.passed)}) / 8,
        trail.holds.count(WILD),
        unseen[AT[WILD]] / 8,
        4 * takes @ unseen / max(unseen.sum(), 1),
        sight.is_down,
        sight.rules.exact_lay,
        1 / len(sight.rivals),
    ]
    return np.vstack([kin, _SIDE, abs(_SIDE), np.array(standing)[:, None].repeat(NORMALS, 1)]).T


class Shape(NamedTuple):
    """A phase in a few numbers near 0, so that what was learned on some carries over to others."""

    sets: float
    runs: float
    colours: float
    parities: float
    longest: float
    size: float


@lru_cache(maxsize=1024)
def shape_of(phase: Phase) -> Shape:
    return Shape(
        sum(need.size for need in phase if need.kind.name == "set") / 5 - 0.8,
        sum(need.size for need in phase if need.kind.is_run) / 5 - 0.6,
        sum(need.size for need in phase if need.kind.one_colour) / 5,
        sum(need.size for need in phase if "parity" in need.kind.name) / 5,
        max((need.size for need in phase), default=0) / 3 - 2,
        max(sum(need.size for need in phase) - 7.5, -2.5) / 1.5,
    )
