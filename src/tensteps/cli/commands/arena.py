"""`tensteps arena`: a match between bots, and the table of its results."""

import json
from typing import TYPE_CHECKING, Annotated, Final

import typer

from tensteps.game.lists import LISTS
from tensteps.game.rules import PLAYERS, PRESETS, Rules, check_seat_count, read_rules

if TYPE_CHECKING:
    from tensteps.bots.arena import Match
    from tensteps.bots.match_results import BotResult

MOST_GAMES: Final = 100_000
FORFEITS_PRINTED: Final = 3  # For each bot. The rest are only counted.


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...",
            help="One for each seat: easy, normal, expert, or a command in quotes.",
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="Whole games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="Decides the deals.")] = 0,
    rules: Annotated[
        str, typer.Option(help="The name of a preset or a list of phases, or rules as JSON.")
    ] = "ten-steps",
    timeout: Annotated[
        float, typer.Option(min=0.01, max=3600, help="Seconds that a command has for a move.")
    ] = 5,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Games at once.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, with the seats rotated over the same deals."""
    from tensteps.bots.arena import MOST_HANDS, Match, bot_named

    try:
        if len(bots) not in PLAYERS:
            raise ValueError(f"name {min(PLAYERS)} to {max(PLAYERS)} bots, one for each seat")
        match = Match([bot_named(name, timeout) for name in bots], games, seed, _rules(rules))
        check_seat_count(match.rules, len(bots))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    standings, unfinished = _play(match, bots, jobs)
    if as_json:
        rows = [standing._asdict() for standing in standings]
        results = {"games": games, "seed": seed, "unfinished": unfinished, "bots": rows}
        typer.echo(json.dumps(results, indent=2))
        return
    _print_table(standings, f"{games:,} game{'s' * (games > 1)}, seed {seed}")
    if unfinished:
        typer.echo(f"Nobody won {unfinished} of them: they had not ended in {MOST_HANDS} hands.")


def _rules(text: str) -> Rules:
    if (name := text.strip().lower()) in PRESETS:
        return read_rules({"preset": name})
    if name in LISTS:
        return Rules(LISTS[name])
    if "{" not in text:
        raise ValueError(f"rules: give JSON, or choose from {', '.join(PRESETS | LISTS)}")
    try:
        return read_rules(json.loads(text))
    except json.JSONDecodeError as error:
        raise ValueError(f"rules: this is not JSON: {error}") from None


def _play(match: "Match", names: list[str], jobs: int | None) -> tuple[list["BotResult"], int]:
    """The standings, and how many games did not end."""
    from rich.console import Console
    from rich.progress import track

    from tensteps.bots.arena import outcomes
    from tensteps.bots.match_results import Tally

    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    tallies, unfinished = [Tally(name) for name in names], 0
    played = track(
        outcomes(match, jobs),
        "Playing",
        total=match.games,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    for number, outcome in enumerate(played, start=1):
        unfinished += not any(outcome.shares)
        for at, tally in enumerate(tallies):
            tally.add(outcome, at)
        if outcome.forfeit and tallies[outcome.forfeit[0]].forfeits <= FORFEITS_PRINTED:
            at, cause = outcome.forfeit
            console.print(f"{names[at]} forfeits game {number}: it {cause}")
    return [tally.standing() for tally in tallies], unfinished


def _print_table(standings: list["BotResult"], title: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("won", "95% interval", "forfeits", "mean ms", "p99 ms")
    columns = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column("bot", overflow="fold"), *columns, title=title, box=box.SIMPLE_HEAD)
    for each in standings:
        shares = f"{each.share:.1%}", f"{each.low:.1%}–{each.high:.1%}"
        times = f"{each.mean_ms:.2f}", f"{each.p99_ms:.2f}"
        table.add_row(each.bot, *shares, str(each.forfeits), *times)
    Console(markup=False, emoji=False).print(table)
