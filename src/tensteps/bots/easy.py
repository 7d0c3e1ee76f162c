"""The easy player: the normal one, with a beginner's lapses.

It overlooks useful discards, and hits and swaps on rivals' groups, and throws spare cards without a
thought. It never throws a wild, breaks up the phase it is building or forgets to lay.
"""

from dataclasses import replace
from random import Random
from typing import Final

from tensteps.bots import normal
from tensteps.bots.observation import Observation
from tensteps.game.cards import SKIP, WILD
from tensteps.game.finder.search import missing
from tensteps.game.groups import taken_by
from tensteps.game.turn.moves import Choose, Discard, Draw, Move

OVERLOOKS_DISCARD: Final = 0.6
OVERLOOKS_LAST_CARD: Final = 0.35  # The one card that its phase lacks is harder to miss.
OVERLOOKS_RIVALS_GROUPS: Final = 0.55


def move(obs: Observation, seed: int) -> Move:
    view = obs.view
    if view["step"] == "choose":
        return Choose(obs.open_phases[0])
    # The same random numbers all through a turn, so that what is overlooked stays so until it ends.
    random = Random(f"{seed} {view['hand']} {view['turns']} {obs.seat}")
    overlooks = random.random() < OVERLOOKS_RIVALS_GROUPS
    noticed = obs.own_groups if overlooks else obs.hittable_groups(obs.seat)
    if view["step"] == "draw":
        takes = _takes_top_discard(replace(obs, table=noticed), random)
        return Draw("discard" if takes else "deck")
    if WILD in obs.cards and not taken_by(noticed.values()):
        noticed = obs.hittable_groups(obs.seat)  # With a wild, even a beginner looks.
    if view["step"] != "play":
        return _throw(obs, random)
    found = normal.put_down(obs, noticed) or normal.swap(replace(obs, table=noticed))
    return found or _throw(obs, random)


def _takes_top_discard(obs: Observation, random: Random) -> bool:
    if not obs.top_discard or not obs.can_draw_deck:
        return bool(obs.top_discard)
    if obs.is_down:
        return normal.wants_top_discard(obs)
    is_awaited = missing(obs.cards, obs.phase) == 1
    overlooks = random.random() < (OVERLOOKS_LAST_CARD if is_awaited else OVERLOOKS_DISCARD)
    return obs.top_discard is WILD or (normal.wants_top_discard(obs) and not overlooks)


def _throw(obs: Observation, random: Random) -> Discard:
    spare = [card for card in normal.spare_cards(obs) if card is not WILD]
    card = random.choice(spare) if spare else normal.worst_card(obs)
    targets = obs.skip_targets if card is SKIP else []
    return Discard(card, random.choice(targets) if targets else None)
