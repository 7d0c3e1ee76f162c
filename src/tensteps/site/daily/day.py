"""One day's deal: drawing its game and secret by chance, and its stored form."""

from random import Random
from typing import Final, NamedTuple

import msgspec

from tensteps.bots.levels import LEVELS
from tensteps.game.errors import InvalidRules
from tensteps.game.lists import LISTS
from tensteps.game.rules import Rules, read_rules, write_rules
from tensteps.game.state import State
from tensteps.game.stats.difficulty import turns_to_lay
from tensteps.game.stats.lengths import round_seconds, turns_each
from tensteps.store.daily.deals import StoredDeal
from tensteps.table.faces import CAST
from tensteps.table.refusals import TooNew
from tensteps.table.set_games import Rival

HANDS: Final = 3
SECONDS: Final = range(270, 331)  # How long the game is expected to take.
HOUSE_RULES: Final[tuple[dict[str, object], ...]] = (
    {"swap": True},
    {"hit": "next-turn"},
    {"points": "face"},
)
WITH_HOUSE_RULE: Final = 3 / 7  # Of days.
_PHASES: Final = sorted({phase for phases in LISTS.values() for phase in phases})
# One level, so that days are about equally hard, and one that never waits for a worker.
_RIVALS: Final = [Rival(each.level, each.name) for each in CAST if each.level == "normal"]


class Deal(NamedTuple):
    date: str
    secret: bytes
    rules: Rules
    rival: Rival
    par: int | None = None


def margin_of(state: State) -> int:
    """A result: the rival's points less the player's, so it is what the player won by."""
    player, rival = state.seats
    return rival.score - player.score


def draw_deal(date: str, chance: Random) -> Deal:
    """Nothing in it follows from the date, so it cannot be worked out beforehand."""
    return Deal(date, chance.randbytes(32), _draw_rules(chance), chance.choice(_RIVALS))


def _draw_rules(chance: Random) -> Rules:
    """Everyone moves on after each hand, so all tries play the same phases with the same cards."""
    house_rule = chance.choice(HOUSE_RULES) if chance.random() < WITH_HOUSE_RULE else {}
    while True:
        phases = sorted(chance.sample(_PHASES, HANDS), key=turns_to_lay)
        rules = read_rules({"phases": phases, "advance": "always", **house_rule})
        if round(turns_each(rules, 2) * round_seconds(humans=1, ai=1)) in SECONDS:
            return rules


def write_deal(deal: Deal) -> StoredDeal:
    rules = msgspec.json.encode(write_rules(deal.rules)).decode()
    return StoredDeal(deal.date, deal.secret.hex(), rules, *deal.rival, deal.par)


def read_deal(stored: StoredDeal) -> Deal:
    """A day that a later release drew may have an option, or a level, that this one lacks."""
    try:
        rules = read_rules(msgspec.json.decode(stored.rules))
    except InvalidRules:
        raise TooNew from None
    if stored.rival_level not in LEVELS:
        raise TooNew
    rival = Rival(stored.rival_level, stored.rival_name)
    return Deal(stored.date, bytes.fromhex(stored.secret), rules, rival, stored.par)
