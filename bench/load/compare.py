"""The CPU for a move in this checkout against another, in interleaved pairs of runs."""

from pathlib import Path
from statistics import median

from bench.load.driving import play, seated
from bench.load.peer import TABLES
from bench.load.servers import ten_steps
from bench.load.tables import TenStepsTable

PAIRS = 5
TURNS = 4  # The host's speed drifts within seconds, so a pair's two servers take short turns.


async def pair(other: Path, seconds: float, every: float) -> tuple[float, float]:
    with ten_steps() as here, ten_steps(checkout=other) as there:
        async with (
            seated(here, TenStepsTable, TABLES) as ours,
            seated(there, TenStepsTable, TABLES) as theirs,
        ):
            sides, cpu = [(here, ours), (there, theirs)], {here: 0.0, there: 0.0}
            for server, tables in sides:
                await play(server, tables, 1)  # Warms the caches.
            for _ in range(TURNS):
                for server, tables in sides:
                    cpu[server] += (
                        await play(server, tables, seconds / TURNS, every)
                    ).cpu_per_move / TURNS
                sides.reverse()
            return cpu[here], cpu[there]


async def run(other: Path, seconds: float, rate: float | None) -> None:
    """Flat out, or at `rate` moves a second, when few moves share a commit."""
    print("| µs here | µs there | here to there |\n|--:|--:|--:|")
    ratios = []
    for _ in range(PAIRS):
        here, there = await pair(other, seconds, TABLES / rate if rate else 0)
        ratios.append(here / there)
        print(f"| {here * 1e6:.0f} | {there * 1e6:.0f} | {here / there:.3f} |", flush=True)
    print(f"\nmedian {median(ratios):.3f}, from {min(ratios):.3f} to {max(ratios):.3f}")
