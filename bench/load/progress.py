"""A profile with 10,000 games, against one with 50 on the same server."""

import asyncio
from pathlib import Path
from statistics import median
from time import process_time

from sqlalchemy import insert

from bench.load.servers import scratch
from tensteps.store.database import chunks
from tensteps.store.schema.reviews import accuracies, reviews
from tests.positions import play_out
from tests.progress.games import copy_game, progress
from tests.serving import Player, Server, edit

FEW, MANY = 50, 10_000  # Few still fill a page of past games, and the chart of accuracy.
ROUNDS = 200


def with_games(server: Server, count: int) -> Player:
    """Copies of one whole standard game of four seats, all reviewed."""
    player = server.player()
    code = server.game([player, "normal", "normal", "normal"])
    play_out(code, player)
    for some in chunks([code, *copy_game(server, code, count - 1)]):
        for table, fields in (
            (reviews, {"review": "{}"}),
            (accuracies, {"player": player.id, "accuracy": 80}),
        ):
            rows = [{"code": each, "game": 1, **fields} for each in some]
            edit(server, insert(table).values(rows))
    return player


def cost(player: Player, path: str) -> float:
    """Milliseconds of CPU in all the threads of this process, the caller's too."""
    began = process_time()
    player.get(path)
    return (process_time() - began) * 1000


def compare() -> None:
    with scratch() as folder:
        server = Server(Path(folder, "site.db"))
        few, many = with_games(server, FEW), with_games(server, MANY)
        began, looks = process_time(), 1
        while progress(many)["uncounted"]:
            looks += 1
        seconds = process_time() - began
        print(f"Counting {MANY:,} games: {looks} looks, {seconds:.1f} s of CPU in all\n")
        print(f"| ms of CPU | {FEW} games | {MANY:,} games | ratio |\n|---|--:|--:|--:|")
        for path in ("/api/me/progress", "/api/me/results"):
            costs = [(cost(few, path), cost(many, path)) for _ in range(ROUNDS)]
            small, large = map(median, zip(*costs, strict=True))
            print(f"| `{path}` | {small:.1f} | {large:.1f} | {large / small:.2f} |")
        server.stop()


async def run(_seconds: float) -> None:
    await asyncio.to_thread(compare)
