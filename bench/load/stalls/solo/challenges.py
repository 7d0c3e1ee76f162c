"""The routes of the challenges, each with the most expensive input known for it."""

from functools import cache

from sqlalchemy import insert

from bench.load.stalls.cases import case
from bench.load.stalls.routes import call, plain
from bench.load.stalls.scene import Scene
from tensteps.site.challenges.definitions import CHALLENGES
from tensteps.store.schema.challenges import challenge_tries
from tensteps.store.schema.reviews import accuracies, reviews
from tests.serving import Player

WINS = 10_000


@cache
def champion(scene: Scene) -> Player:
    player = scene.server.player()
    wins = [{"code": f"won-{at}", "number": 1 + at % len(CHALLENGES)} for at in range(WINS)]
    games = [{"code": each["code"], "game": 1} for each in wins]
    with scene.server.site.database.writing() as connection:
        won = insert(challenge_tries).values(player=player.id, stake=0, is_won=True)
        connection.execute(won, wins)
        connection.execute(insert(reviews).values(review="{}"), games)
        connection.execute(insert(accuracies).values(player=player.id, accuracy=80), games)
    return player


plain("GET /challenges")


@case("GET /api/challenges", "10,000 wins")
def _(scene):
    yield call(champion(scene), "GET", "/api/challenges")


@case("POST /api/challenges", "10,000 wins")
def _(scene):
    player = champion(scene)
    yield call(player, "POST", "/api/challenges", number=1)
    player.do(player.post("/api/challenges", number=1)["code"], "leave")
