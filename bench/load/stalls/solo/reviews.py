"""The most expensive inputs for reviews."""

from bench.load.stalls.cases import case
from bench.load.stalls.routes import call, plain
from bench.load.stalls.scene import LONG_HAND

AT = "/api/tables/{code}/games/{game}"
LATE = LONG_HAND - 1

plain("GET /t/{code}/games/{game}/review", path="/t/AAAAAA/games/1/review")


@case(f"GET {AT}/review", "eight seats and two hands of 800 moves, not yet reviewed")
def _(scene):
    code = scene.played(players := scene.players(), 2 * LONG_HAND)
    for player in players:
        player.do(code, "leave")
    yield call(scene.server.watcher, "GET", f"{AT}/review".format(code=code, game=1))


for route in (f"{AT}/hands/{{hand}}/decision", f"{AT}/hands/{{hand}}/verdict"):

    @case(f"GET {route}", "the end of a hand of 800 moves")
    def _(scene, route=route):
        path = route.format(code=scene.long_game, game=1, hand=1)
        yield call(scene.server.watcher, "GET", f"{path}?index={LATE}")
