"""The longest that one visitor can hold the event loop, by every route and by floods of bytes."""

import asyncio
import gc
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import uvloop

from bench.load.servers import scratch
from bench.load.stalls import family, floods, routes, solo  # noqa: F401  They fill CASES.
from bench.load.stalls.cases import CASES, Act, Case, case
from bench.load.stalls.scene import Scene
from tests.serving import Server

TRIES = 5
AIM = 10  # Milliseconds.
QUIET = 0.2  # Seconds of watching after an act, for work that outlasts its answer.


class Reading(NamedTuple):
    hold: float  # Milliseconds.
    growth: float  # Megabytes.


class Heartbeat:
    """The loop's own CPU time between beats, so other work on the machine hardly counts."""

    def __init__(self) -> None:
        self.longest = 0.0

    async def start(self) -> None:
        self._beat(time.thread_time())

    async def stop(self) -> None:
        await asyncio.sleep(QUIET)
        self._next.cancel()

    def _beat(self, last: float) -> None:
        now = time.thread_time()
        self.longest = max(self.longest, now - last)
        self._next = asyncio.get_running_loop().call_later(0.001, self._beat, now)


def measure(server: Server, act: Act) -> Reading:
    gc.collect()
    gc.freeze()  # TableInfo the scene is not to be paid for in the act.
    memory, heartbeat = psutil.Process().memory_info, Heartbeat()
    before = memory().rss
    server.run(heartbeat.start())
    act()
    server.run(heartbeat.stop())
    reading = Reading(heartbeat.longest * 1000, max(0, memory().rss - before) / 1e6)
    gc.unfreeze()
    return reading


@case("baseline", "an ordinary move, by HTTP")
def _(scene: Scene) -> Iterator[Act]:
    code = scene.server.game(players := scene.players(4))
    mover = players[players[0].table(code)["view"]["turn"]]
    yield routes.post(mover, code, "moves", seq=0, move="draw deck")


def readings(scene: Scene, each: Case) -> Iterator[Reading]:
    for _ in range(TRIES):
        with each.prepare(scene) as act:
            yield measure(scene.server, act)
        scene.unload()


def report(only: str) -> None:
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    gc.set_threshold(20_000)  # As `tensteps serve` does.
    *cases, baseline = CASES
    with scratch() as folder:
        scene = Scene(Server(Path(folder, "site.db")))
        usual = median(each.hold for each in readings(scene, baseline))
        print(f"{baseline.given}: {usual:.1f} ms\n")
        print(
            "| route | given | median ms | worst | to a move | MB | |\n|---|---|--:|--:|--:|--:|-|"
        )
        for each in cases:
            if only in f"{each.route} {each.given}":
                holds, growths = zip(*readings(scene, each), strict=True)
                hold, growth = median(holds), max(growths)
                figures = f"{hold:.1f} | {max(holds):.1f} | {hold / usual:.0f}× | {growth:.0f}"
                verdict = "over" if hold > AIM else ""
                print(f"| `{each.route}` | {each.given} | {figures} | {verdict} |", flush=True)
        scene.server.stop()
