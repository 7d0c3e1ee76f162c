"""Short set games, for tests that need a daily deal's table or a challenge's."""

import json
from datetime import UTC, datetime, timedelta

from tensteps.game.rules import read_rules, write_rules
from tensteps.store.daily import deals
from tensteps.table.model import Daily, Player, Terms
from tensteps.table.set_games import Rival, SetGame

SHORT = {"phases": ["set 3", "set 3", "set 3"]}
SECRET = bytes(range(32))


def set_game(rules=SHORT, stake=0, level="easy", **which):
    """`which` has `daily` or `challenge`, and perhaps `secret`."""
    return SetGame(Terms(read_rules(rules), stake), (Rival(level, "Pebble"),), **which)


def open_set_game(server, player, game):
    """The code of its table."""
    if game.daily:  # A try belongs to a day's deal. Its par is given, so that none is worked out.
        rules, (rival,) = json.dumps(write_rules(game.terms.rules)), game.rivals
        deal = deals.StoredDeal(game.daily.date, (game.secret or SECRET).hex(), rules, *rival, 0)
        server.run(deals.offer(server.site.database, deal))
    opening = server.site.lobby.open_set_game(Player(player.id, player.name), game)
    return server.run(opening).table.code


def daily_game(server, practice=False, **more):
    """Today's deal by the server's clock or, for practice, last week's."""
    day = datetime.fromtimestamp(server.now(), UTC) - timedelta(days=7 if practice else 0)
    return set_game(daily=Daily(f"{day:%Y-%m-%d}", practice), secret=SECRET, **more)
