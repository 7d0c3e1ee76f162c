"""The routes for a player's progress and past games."""

from msgspec.structs import replace

from bench.load.stalls.cases import case
from bench.load.stalls.routes import call
from tensteps.game.rules import read_rules
from tensteps.table.snapshots import table_in, write_snapshot
from tests.progress.games import copy_game, progress, snapshot_of, win


def _with_long_games(scene, count):
    """A player whose games each have eight seats, a long sheet, and 20 phases of their own."""
    code = scene.over(players := scene.players())
    table = table_in(snapshot_of(scene.server, code))
    sheet = tuple(
        replace(hand, seats=(replace(hand.seats[0], phase=at % 20 + 1), *hand.seats[1:]))
        for at, hand in enumerate(table.sheet)
    )
    rules = (read_rules(scene.odd_rules()) for _ in range(count))
    tables = (replace(table, sheet=sheet, terms=replace(table.terms, rules=each)) for each in rules)
    copy_game(scene.server, code, count, snapshots=list(map(write_snapshot, tables)))
    return players[0]


@case("GET /api/me/progress", "100 long games with odd phases, not yet counted")
def _(scene):
    yield call(_with_long_games(scene, 100), "GET", "/api/me/progress")


@case("GET /api/me/progress", "10,000 games, not yet counted")
def _(scene):
    [player] = scene.players(1)
    copy_game(scene.server, win(scene.server, player, "easy"), 9_999)
    yield call(player, "GET", "/api/me/progress")


@case("GET /api/me/progress", "10,000 games, all counted")
def _(scene):
    [player] = scene.players(1)
    copy_game(scene.server, win(scene.server, player, "easy"), 9_999)
    while progress(player)["uncounted"]:
        pass
    yield call(player, "GET", "/api/me/progress")


@case("GET /api/me/results", "a full page of long games")
def _(scene):
    yield call(_with_long_games(scene, 50), "GET", "/api/me/results")
