"""What 40 endless games cost once their humans have gone, with a watcher at each and with none."""

import asyncio
from contextlib import ExitStack

from bench.load.scale import metric
from bench.load.servers import Server, ten_steps
from tests.serving import Address

TABLES = 40
TERMS = {"rules": {"phases": ["set 10"] * 20}, "clock": 5, "stake": 1}
SETTLING = 15  # Seconds, in which the clocks run out or the pace steadies.


async def run(seconds: float) -> None:
    print("| tables | moves/s | share of a core |\n|---|--:|--:|")
    with ten_steps() as server, ExitStack() as sockets:
        site = Address(server.url)
        humans = [site.player(), site.player()]
        for _ in range(TABLES):
            sockets.enter_context(site.watcher.socket(site.game(humans, **TERMS), max_queue=None))
        await _measure("watched", server, 4 * seconds)
        sockets.close()
        await _measure("unwatched", server, 4 * seconds)


async def _measure(name: str, server: Server, seconds: float) -> None:
    await asyncio.sleep(SETTLING)
    moves, cpu = metric(server, "moves_total"), server.cpu()
    await asyncio.sleep(seconds)
    moves, cpu = metric(server, "moves_total") - moves, server.cpu() - cpu
    print(f"| {name} | {moves / seconds:.1f} | {cpu / seconds:.1%} |")
