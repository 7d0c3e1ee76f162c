"""Bots with habits of their own, for the coach to judge. None uses the expert's model."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from tensteps.bots import normal
from tensteps.bots.arena import Bot, bot_named
from tensteps.bots.expert.card_vectors import FACE_INDEX, counts
from tensteps.bots.expert.placements import best_placements, beyond_runs
from tensteps.bots.expert.plans import all_plans
from tensteps.bots.hints import facts, simple
from tensteps.bots.history import histories, unseen
from tensteps.bots.observation import Observation, read_view
from tensteps.game.cards import SKIP, WILD, Card, without
from tensteps.game.finder.search import missing
from tensteps.game.turn.moves import Discard, Draw, Lay, Move

Player = Callable[[Observation, Random], Move]


def counter(obs: Observation, random: Random) -> Move:
    """Strong: it keeps the hand that most unseen cards help, and shuns what the next seat took."""
    if not isinstance(move := simple.move(obs), Discard) or move.card is SKIP:
        return move

    def merit(card: Card) -> tuple[int, float]:
        kept = without(obs.cards, card)
        if obs.is_down:
            return 0, _shedding_merit(obs, card)
        outs = facts.count_unseen(obs, facts.helpful_faces(obs, kept))
        fits = bool(card.mask & obs.takes(obs.seat))
        return -missing(kept, obs.phase), outs - 12 * _feeds(obs, card) - fits + card.number / 12

    return normal.throw(obs, max(_throws(obs), key=merit))


def planner(obs: Observation, random: Random) -> Move:
    """Strong: it sums the odds of every way to its phase, and may hold a finished phase back."""
    move = simple.move(obs)
    if isinstance(move, Lay) and (spare := _spare_while_waiting(obs)):
        return normal.throw(obs, max(spare, key=partial(_shedding_merit, obs)))
    if not isinstance(move, Discard) or move.card is SKIP:
        return move
    if obs.is_down:
        return normal.throw(obs, max(_throws(obs), key=partial(_shedding_merit, obs)))
    plans, left = all_plans(obs.phase), counts(unseen(obs).elements())
    odds = (plans.faces @ left + left[FACE_INDEX[WILD]]) / left.sum()

    def merit(card: Card) -> float:
        gaps = plans.demand - plans.filled(counts(without(obs.cards, card))[None])[0]
        ways = ((odds.clip(0.01, 0.3) ** gaps).prod(axis=1)).sum()
        return float(ways * (1 - 0.45 * _feeds(obs, card)) * (1 + card.number / 200))

    return normal.throw(obs, max(_throws(obs), key=merit))


def sampler(obs: Observation, random: Random) -> Move:
    """Strong: it tries each discard against many guesses at its next draws, and may hold back."""
    move = simple.move(obs)
    if isinstance(move, Draw) and obs.may_lay and (now := best_placements(obs)):
        card = obs.top_discard
        sheds_more = card and best_placements(obs.holding(card))[0].stuck <= now[0].stuck
        return Draw("discard" if sheds_more else "deck")
    if isinstance(move, Lay) and (spare := _spare_while_waiting(obs)) and len(spare) < 4:
        return normal.throw(obs, max(spare, key=partial(_shedding_merit, obs)))
    if not isinstance(move, Discard) or move.card is SKIP:
        return move
    if obs.is_down:
        return normal.throw(obs, max(_throws(obs), key=partial(_shedding_merit, obs)))
    plans, hidden = all_plans(obs.phase), list(unseen(obs).elements())
    draws = np.array([counts(random.sample(hidden, 1 + at % 5)) for at in range(60)])

    def cards_short(card: Card) -> float:
        hands = counts(without(obs.cards, card)) + draws
        gaps = (plans.demand - plans.filled(hands)).sum(axis=2).min(axis=1)
        short = (gaps - hands[:, FACE_INDEX[WILD]]).clip(0).mean()
        return float(short + 0.25 * _feeds(obs, card) - card.number / 500)

    return normal.throw(obs, min(_throws(obs), key=cards_short))


def _spare_while_waiting(obs: Observation) -> list[Card]:
    is_safe = not any(obs.view["seats"][rival]["groups"] for rival in obs.rivals)
    best = best_placements(obs)[0]
    waits = is_safe and obs.view["turns"] < 10 and len(obs.open_phases) > 1 and best.stuck > 1
    return [card for card in best.cards if card is not WILD] if waits else []


def _throws(obs: Observation) -> list[Card]:
    return [card for card in dict.fromkeys(obs.cards) if card is not WILD] or [WILD]


def _feeds(obs: Observation, card: Card) -> float:
    """From 0 to 1: how much the next seat seems to want the card."""
    if obs.view["seats"][obs.next_seat]["groups"]:
        return bool(card.mask & obs.sheds(obs.next_seat))
    seen, kinds = histories(obs)[obs.next_seat], obs.phase_of(obs.next_seat)
    trait = (lambda c: c.colour) if kinds[0].kind.one_colour else (lambda c: c.number)
    if trait(card) in map(trait, seen.holds):
        return 0 if all(need.kind.is_run for need in kinds) else 0.8
    return 0 if trait(card) in map(trait, seen.thrown + seen.passed) else 0.2


def _shedding_merit(obs: Observation, card: Card) -> float:
    near_run = any(card.mask & beyond for _, beyond in beyond_runs(obs.table.values(), 1))
    return 3 * (card is SKIP) - 2 * _feeds(obs, card) - near_run + card.number / 24


def sloppy(obs: Observation, random: Random) -> Move:
    """Careless: as `normal`, but three discards in ten are any card but a wild."""
    move = normal.move(obs)
    if isinstance(move, Discard) and random.random() < 0.3:
        return normal.throw(obs, random.choice(_throws(obs)))
    return move


def distracted(obs: Observation, random: Random) -> Move:
    """Careless: as `normal`, but one move in five is the other draw, or any discard at all."""
    move = normal.move(obs)
    if isinstance(move, Lay) or random.random() >= 0.2:
        return move
    if isinstance(move, Draw):
        has_choice = obs.top_discard and obs.can_draw_deck
        return Draw("deck" if move.pile == "discard" else "discard") if has_choice else move
    return move if obs.view["step"] == "choose" else normal.throw(obs, random.choice(obs.cards))


PLAYERS: dict[str, Player] = {
    each.__name__: each for each in (counter, planner, sampler, sloppy, distracted)
}


def bot(name: str) -> Bot:
    """One of these, a level, or a command."""
    if name not in PLAYERS:
        return bot_named(name, timeout=60)

    def choose(view, seed: int) -> str:
        random = Random(f"{seed} {view['hand']} {len(view['log'])}")
        return str(PLAYERS[name](read_view(view), random))

    return choose
