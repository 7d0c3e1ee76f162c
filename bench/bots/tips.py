"""Measure the strategy page's tips, and write the figures that it shows.

    python -m bench.bots.tips

For each tip, two versions of the normal player meet, which differ only in one habit.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import typer

import tensteps.bots
from tensteps.bots import normal
from tensteps.bots.arena import Match, outcomes
from tensteps.bots.history import histories
from tensteps.bots.match_results import interval
from tensteps.bots.observation import Observation, read_view
from tensteps.game.cards import SKIP, WILD, Card, without
from tensteps.game.turn.moves import Discard, Hit, Move
from tensteps.game.view import View

TIPS = Path(tensteps.bots.__file__).with_name("tips.json")


def watches_discards(obs: Observation) -> Move:
    """Throws the spare card that the next player has shown the least use for."""
    move = normal.move(obs)
    if not isinstance(move, Discard) or not move.card.is_normal:
        return move
    history, takes = histories(obs)[obs.next_seat], obs.takes(obs.next_seat)
    taken = {card.number for card in history.holds}
    refused = {card.number for card in (*history.thrown, *history.passed)}

    def safety(card: Card) -> tuple[bool, ...]:
        shown = card.number not in taken, card.number in refused
        return not card.mask & takes, *shown, card is move.card

    spare = [card for card in normal.spare_cards(obs) if card.is_normal]
    return Discard(max(spare, key=safety, default=move.card))


def hoards_a_wild(obs: Observation) -> Move:
    if WILD in obs.cards and not obs.is_down and not _a_rival_is_down(obs):
        obs = replace(obs, cards=without(obs.cards, WILD))
    return normal.move(obs)


def hits_only_its_own(obs: Observation) -> Move:
    move = normal.move(obs)
    if isinstance(move, Hit):
        return normal.put_down(obs, obs.own_groups) or Discard(normal.worst_card(obs))
    return move


def saves_a_skip(obs: Observation) -> Move:
    """Keeps a Skip until somebody is down, if it has another card to spare."""
    move = normal.move(obs)
    if isinstance(move, Discard) and move.card is SKIP and not obs.table:
        rest = replace(obs, cards=tuple(card for card in obs.cards if card is not SKIP))
        if any(card.is_normal for card in normal.spare_cards(rest)):
            return Discard(normal.worst_card(rest))
    return move


def _a_rival_is_down(obs: Observation) -> bool:
    return any(seat != obs.seat for seat, _ in obs.table)


# For each tip: a player with the habit that goes against it, and one without.
# `trial-question` in the catalogue describes each habit.
HABITS = {
    "discards": (normal.move, watches_discards),
    "wilds": (hoards_a_wild, normal.move),
    "shedding": (hits_only_its_own, normal.move),
    "skips": (normal.move, saves_a_skip),
}


def _play(player: Callable[[Observation], Move], view: View, seed: int) -> str:
    return str(player(read_view(view)))


def measure(games: int = 1000, seed: int = 600, out: Path = TIPS, jobs: int | None = None) -> None:
    rows = []
    for tip, players in HABITS.items():
        match = Match([partial(_play, player) for player in players], games, seed)
        wins = sum(outcome.shares[0] for outcome in outcomes(match, jobs))
        share, low, high = (round(each, 3) for each in (wins / games, *interval(wins, games)))
        figures = {"share": share, "low": low, "high": high, "games": games}
        rows.append({"tip": tip, **figures})
        print(rows[-1])
    out.write_text(json.dumps(rows, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(measure)
