"""`tensteps bot`: an AI player as a program that speaks the bot protocol."""

import sys
from codecs import BOM_UTF8
from typing import Annotated

import typer

from tensteps.bots.levels import Level, choose
from tensteps.bots.protocol import LONGEST_VIEW, view_from


def bot(
    level: Annotated[Level, typer.Argument(help="How well it plays.", case_sensitive=False)],
    seed: Annotated[int, typer.Option(help="Decides the easy player's lapses.")] = 0,
) -> None:
    """Play as a bot: read one view a line, as JSON, and write one move a line."""
    lines = iter(lambda: sys.stdin.buffer.readline(LONGEST_VIEW + 1), b"")
    for number, line in enumerate(lines, start=1):
        if not (line := line.removeprefix(BOM_UTF8)).strip():
            continue
        try:
            view = view_from(line)
        except ValueError as error:
            # Going on would leave the caller waiting for a move that never comes.
            typer.echo(f"Error: line {number}: {error}", err=True)
            raise typer.Exit(1) from None
        typer.echo(choose(level, view, seed))
