"""Kills, pauses and cuts off nodes and PostgreSQL under staked play, then looks for any loss."""

import argparse
import asyncio
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path

from aiohttp import ClientSession, DummyCookieJar

from bench.soak.checks import Told, losses
from bench.soak.database import Database
from bench.soak.faults import LONGEST_FAULT, give_faults
from bench.soak.node import Node
from bench.soak.players import Player, keep_playing
from tensteps.store.opening import open_database
from tests.postgresql import find_programs

NODES = 3
PARTIES = [1, 1, 2, 2, 2, 3, 3, 4]  # The humans at each table.
LAST_GAMES = 180  # Seconds in which they must end, after the last fault.


async def soak(
    count: int, seed: int, database: Database, log: Path, told: Told, given: Counter[str]
) -> None:
    chance, enough = random.Random(seed), asyncio.Event()
    nodes = [Node(database.url, log) for _ in range(NODES)]
    async with AsyncExitStack() as running:
        for node in nodes:
            running.push_async_callback(node.close)
            await asyncio.wait_for(node.start(), LONGEST_FAULT)
            await node.relay.start()
            running.callback(node.relay.close)
        http = await running.enter_async_context(ClientSession(cookie_jar=DummyCookieJar()))
        urls = [node.relay.url for node in nodes]
        async with asyncio.timeout(None) as deadline, asyncio.TaskGroup() as playing:
            for size in PARTIES:
                party = [Player(http, urls, told, chance.random()) for _ in range(size)]
                for player in party:
                    await player.sign_up()
                playing.create_task(keep_playing(party, chance.random(), enough))
            await give_faults(count, seed, nodes, database, told, given)
            enough.set()
            deadline.reschedule(asyncio.get_running_loop().time() + LAST_GAMES)


def causes(error: BaseException) -> list[str]:
    if isinstance(error, BaseExceptionGroup):
        return [cause for each in error.exceptions for cause in causes(each)]
    return [f"The soak was cut short by {error!r}."]


def checked(url: str, told: Told) -> list[str]:
    with closing(open_database(url)) as database, database.reading() as connection:
        wrong = losses(told, connection)
    command = [sys.executable, "-m", "tensteps", "audit", "--db", url]
    audit = subprocess.run(command, capture_output=True, text=True)
    print(audit.stdout, end="")
    return [*wrong, f"The audit failed: {audit.stderr}"] if audit.returncode else wrong


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.soak", description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="fixes the faults, but not the play")
    arguments = parser.parse_args()
    if not (programs := find_programs()):
        parser.error("PostgreSQL is not installed: set TENSTEPS_PG_BIN to the folder with initdb")

    log = Path(tempfile.mkdtemp(prefix="tensteps-soak-"), "nodes.log")
    told, given, wrong, began = Told(), Counter(), [], time.monotonic()
    with closing(Database(programs)) as database:
        try:
            asyncio.run(soak(arguments.faults, arguments.seed, database, log, told, given))
        except Exception as error:
            wrong += causes(error)
        wrong += checked(database.url, told)
    errors = log.read_text().count(" ERROR ")

    counts = {
        "seconds": round(time.monotonic() - began),
        "faults": given.total(),
        **{f"  {name}": count for name, count in sorted(given.items())},
        "games seen to end": len({result[:2] for result in told.results}),
        "chips seen won or lost": sum(abs(result.chips) for result in told.results),
        **dict(sorted(told.answers.items())),
        "errors in the nodes' log": errors,
        "losses and other failures": len(wrong),
    }
    for name, count in counts.items():
        print(f"{name:<34}{count:>8,}")
    if wrong or errors:
        print(*wrong, f"The nodes' log is {log}", sep="\n", file=sys.stderr)
    else:
        shutil.rmtree(log.parent)
    return 1 if wrong else 0


sys.exit(main())
