"""From 200 tables to 2,000, each making a move every four seconds; then all of them idle."""

import asyncio

import httpx

from bench.load.driving import play, seated
from bench.load.servers import Server, ten_steps
from bench.load.tables import TenStepsTable
from tensteps.site.runtime.rooms import IDLE_LIFE

EVERY = 4


def metric(server: Server, name: str) -> float:
    lines = httpx.get(f"{server.url}/metrics", trust_env=False).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"tensteps_{name} "))


async def run(seconds: float) -> None:
    print("| tables | moves/s | CPU per move (µs) | share of a core | KB per table | p99 (ms) |")
    print("|--:|--:|--:|--:|--:|--:|")
    for count in (200, 2000):
        with ten_steps() as server:
            async with seated(server, TenStepsTable, 10) as few:
                await play(server, few, 1)
            before = server.memory()
            async with seated(server, TenStepsTable, count) as tables:
                run = await play(server, tables, 4 * seconds, EVERY)
                memory = (server.memory() - before) / count
            print(
                f"| {count:,} | {run.moves_per_second:.0f} | {run.cpu_per_move * 1e6:.0f} "
                f"| {run.cpu_per_move * run.moves_per_second:.0%} | {memory / 1000:.0f} "
                f"| {run.p99 * 1000:.1f} |"
            )
            if count == 2000:
                held = metric(server, "tables")
                await asyncio.sleep(IDLE_LIFE + 5)
                left = metric(server, "tables")
                print(f"\nIn memory: {held:.0f} tables; {IDLE_LIFE + 5} s later, {left:.0f}.")
