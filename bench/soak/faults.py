"""Choosing faults at random, and giving them while play goes on."""

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bench.soak.checks import Told
from bench.soak.database import Database
from bench.soak.node import Node

LONGEST_GAP = 0.6  # Seconds between the starts of two faults, which may overlap.
LONGEST_FAULT = 90  # Seconds, with the restart.
# After so many faults, so many more moves must be acknowledged, within so many seconds.
ROUND, MOVES, PATIENCE = 10, 20, 60


class Fault(NamedTuple):
    name: str
    weight: int
    lock: asyncio.Lock
    give: Callable[[], Awaitable[None]]


def _draw(chance: random.Random, nodes: list[Node], database: Database) -> Fault:
    node = min(chance.sample(nodes, len(nodes)), key=lambda node: node.lock.locked())
    # A few pauses outlast the 2 s for a lock and the 5 s for an idle transaction.
    seconds = chance.uniform(2, 7) if chance.random() < 0.1 else chance.uniform(0.05, 1)
    faults = [
        Fault("node killed (SIGKILL)", 14, node.lock, node.kill),
        Fault("node stopped (SIGTERM)", 8, node.lock, node.terminate),
        Fault("node paused (SIGSTOP)", 20, node.lock, partial(node.pause, seconds)),
        Fault("clients cut off from a node", 25, node.lock, node.relay.cut),
        Fault("PostgreSQL killed (SIGKILL)", 6, database.lock, database.kill),
        Fault("PostgreSQL stopped (SIGINT)", 2, database.lock, database.shut_down),
        Fault("PostgreSQL paused (SIGSTOP)", 10, database.lock, partial(database.pause, seconds)),
        Fault("nodes cut off from PostgreSQL", 15, database.lock, database.cut_nodes),
    ]
    return chance.choices(faults, [fault.weight for fault in faults])[0]


async def give_faults(
    count: int, seed: int, nodes: list[Node], database: Database, told: Told, given: Counter[str]
) -> None:
    async def give(fault: Fault) -> None:
        try:
            await asyncio.wait_for(fault.give(), LONGEST_FAULT)
        except TimeoutError:
            raise RuntimeError(f"No recovery in {LONGEST_FAULT} s from: {fault.name}.") from None
        given[fault.name] += 1
        fault.lock.release()

    chance = random.Random(seed)
    async with asyncio.TaskGroup() as under_way:
        for number in range(count):
            if number % ROUND == 0:
                await _play_goes_on(told)
            if number % 100 == 0:
                print(f"{number} faults, {len(told.moves)} moves", flush=True)
            await asyncio.sleep(chance.uniform(0, LONGEST_GAP))
            fault = _draw(chance, nodes, database)
            await fault.lock.acquire()
            under_way.create_task(give(fault))


async def _play_goes_on(told: Told) -> None:
    wanted = len(told.moves) + MOVES
    for _ in range(PATIENCE * 20):
        if len(told.moves) >= wanted:
            return
        await asyncio.sleep(0.05)
    raise RuntimeError(f"Play stood still for {PATIENCE} s.")
