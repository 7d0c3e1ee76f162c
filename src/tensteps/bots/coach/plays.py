"""The values of the moves that follow a draw. A move is worth the best turn that begins with it.

The expert weighs only sensible turns. The others get its model's value, less what `Race` says that
their delay costs.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from tensteps.bots.coach.next_position import after, after_discard
from tensteps.bots.coach.race import TURNS_FOR_LAST_CARD, Race
from tensteps.bots.expert.card_vectors import Array
from tensteps.bots.expert.choices import discard_choice, ending_choice
from tensteps.bots.expert.estimates import Estimates, estimate
from tensteps.bots.expert.features import before_laying, going_out
from tensteps.bots.expert.features.discard_features import skip_target_features
from tensteps.bots.expert.features.going_out import TurnEnding
from tensteps.bots.expert.model import Choice, Model
from tensteps.bots.expert.placements import Placement, best_placements
from tensteps.bots.observation import Observation
from tensteps.bots.swaps import nearest_by_swaps, swaps_before_laying
from tensteps.game.cards import SKIP, WILD
from tensteps.game.turn.moves import Discard, Hit, Lay, Move, Swap

Values = dict[Move, float]

# In phases.
_PUT_OFF: Final = 0.03  # A lay, a swap or a hit that could as well be made now.
_SET_BACK: Final = 0.12  # A swap that leaves the phase further off.


class _Turn(NamedTuple):
    first: Move
    ending: TurnEnding
    stuck: int  # The cards with no place to go, after the discard.
    cost: float = 0  # Of what it puts off.


def play_values(model: Model, obs: Observation, also: Sequence[Move]) -> Values:
    """For every discard, the best lays, hits and swaps, and the legal moves in `also`."""
    estimates = estimate(obs, model.rival_network)
    others = [move for move in also if isinstance(move, Lay | Hit | Swap)]
    if found := best_placements(obs):
        values, now = _with_the_phase(model, obs, estimates, found, others)
    else:
        values, now = _short_of_the_phase(model, obs, estimates, others)
    if SKIP in obs.cards and (targets := obs.skip_targets):
        choice = Choice("skip-target", now, skip_target_features(obs, estimates, targets))
        aims, skip = model.values(choice), values.pop(Discard(SKIP))
        for target, aim in zip(targets, (aims - aims.max()).tolist(), strict=True):
            values[Discard(SKIP, target)] = skip + aim
    return values


def _short_of_the_phase(
    model: Model, obs: Observation, estimates: Estimates, others: list[Lay | Hit | Swap]
) -> tuple[Values, list[float]]:
    """A card that can be swapped counts as the wild that it would fetch."""
    first, *later = swaps_before_laying(obs)
    swapped = later[-1] if later and obs.view["step"] == "play" else first
    if swapped.swaps and (found := best_placements(swapped.obs)):
        then, now = _with_the_phase(model, swapped.obs, estimates, found, [])
    else:
        then, now = _discards(model, swapped.obs, estimates)
    best = max(then.values())
    # A wild that is likely to be left in the hand is better left on the table.
    put_off = _PUT_OFF * max(1 - 2 * estimates.danger * swapped.short, 0) * bool(swapped.swaps)
    values: Values = {
        Discard(card): then[Discard(card if card in swapped.obs.cards else WILD)] - put_off
        for card in obs.cards
    }
    for move in (*swapped.swaps[:1], *others):
        sets_back = (
            isinstance(move, Swap) and nearest_by_swaps(after(obs, move)).short > swapped.short
        )
        values[move] = best - _SET_BACK * sets_back
    return values, now


def _discards(model: Model, obs: Observation, estimates: Estimates) -> tuple[Values, list[float]]:
    throws = list(dict.fromkeys(obs.cards))
    kept = before_laying.kept_features(obs, estimates, throws)
    choice = discard_choice(obs, estimates, kept, throws)
    values: Values = dict(zip(map(Discard, throws), model.values(choice).tolist(), strict=True))
    if WILD in throws and len(throws) > 1:
        # The model has never seen a wild thrown, and would like the points that it sheds.
        wild = values.pop(Discard(WILD))
        values[Discard(WILD)] = min(wild, *values.values()) - Race(obs, estimates).wild_thrown
    return values, choice.situation


def _with_the_phase(
    model: Model,
    obs: Observation,
    estimates: Estimates,
    found: list[Placement],
    others: list[Lay | Hit | Swap],
) -> tuple[Values, list[float]]:
    race = Race(obs, estimates)
    goes_out, turns = [*_first_to_go_out(obs, found)], _best_turns(obs, found)
    turns += _discarding_now(obs, estimates, race, any(turn.ending.waits for turn in turns))
    for move in others:
        then = after(obs, move)
        left = best_placements(then)
        if len(then.cards) <= 1 or (left and _first_to_go_out(then, left)):
            goes_out.append(move)
        elif left:
            turns += (
                turn._replace(first=move)
                for turn in _best_turns(then, left)
                if turn.ending.throw in obs.cards or not turn.ending.waits
            )

    def worth(stuck: int, to_lay: float = 0) -> float:
        return race.worth(to_lay, to_lay / 2 + race.turns_to_shed(stuck, found[0]))

    # A move that begins none of the turns breaks the phase up.
    broken = worth(max(found[0].stuck - 1, 0), TURNS_FOR_LAST_CARD) - _PUT_OFF
    values: Values = {}
    now: list[float] = []
    if turns:
        choice = ending_choice(obs, estimates, found, [turn.ending for turn in turns])
        now = choice.situation
        for turn, lack in zip(turns, _lacks(model.values(choice), turns), strict=True):
            value = worth(turn.stuck) - turn.cost - lack
            values[turn.first] = max(value, values.get(turn.first, value))
    values |= {each: broken for each in (*map(Discard, obs.cards), *others) if each not in values}
    if WILD in obs.cards:
        values[Discard(WILD)] -= race.wild_thrown
    if goes_out and not obs.is_down:
        for card in set(obs.cards):
            values[Discard(card)] -= race.worth(0, 1) - race.worth(1, 1)
    return values | dict.fromkeys(goes_out, race.worth(0, 0) + _PUT_OFF), now


def _lacks(scores: Array, turns: list[_Turn]) -> list[float]:
    """By the model, what each turn lacks against the best of those that shed the most."""
    least = min(turn.stuck for turn in turns)
    best = max(score for score, turn in zip(scores, turns, strict=True) if turn.stuck == least)
    return [max(float(best - score), 0) for score in scores]


def _first_to_go_out(obs: Observation, found: list[Placement]) -> tuple[Move, ...]:
    """The first move of a turn that ends the hand, if there is one."""
    if placement := going_out.placement_that_goes_out(obs, found):
        return (*placement.moves, *map(Discard, placement.cards))[:1]
    lay = next(iter(found[0].moves), None)
    if isinstance(lay, Lay) and sum(map(len, lay.groups)) >= len(obs.cards) - 1:
        return (lay,)  # Even where nothing may be added until the next turn.
    return going_out.swaps_for_a_lay_that_goes_out(obs)[:1]


def _best_turns(obs: Observation, found: list[Placement]) -> list[_Turn]:
    stuck = max(found[0].stuck - 1, 0)
    return [
        _Turn((*ending.moves, Discard(ending.throw))[0], ending, stuck)
        for ending in going_out.turn_endings(obs, found)
    ]


def _discarding_now(
    obs: Observation, estimates: Estimates, race: Race, may_wait: bool
) -> Iterator[_Turn]:
    """Each discard that keeps the phase, with the lay and the hits left for the next turn."""
    for card in dict.fromkeys(obs.cards):
        if not (left := best_placements(after_discard(obs, card))):
            continue
        placement, cost = left[0]._replace(cards=(*left[0].cards, card)), 0.0
        if obs.is_down and obs.view["step"] == "play" and placement.moves:
            points = sum(map(obs.rules.cost, obs.cards)) - sum(map(obs.rules.cost, placement.cards))
            cost = _PUT_OFF + max(points, 0) * race.point * estimates.danger
        elif not obs.is_down and not may_wait:
            cost = _PUT_OFF + race.worth(0, 1) - race.worth(1, 1 + obs.rules.exact_lay)
        ending = TurnEnding((), card, placement, waits=not obs.is_down)
        yield _Turn(Discard(card), ending, left[0].stuck, cost)
