"""The `tensteps` command. Each subcommand has a module of its own."""

import typer

from tensteps.cli.commands.arena import arena
from tensteps.cli.commands.audit import audit
from tensteps.cli.commands.backup import backup
from tensteps.cli.commands.bot import bot
from tensteps.cli.commands.replay import replay
from tensteps.cli.commands.reset_password import reset_password
from tensteps.cli.commands.resume import resume
from tensteps.cli.commands.serve import serve
from tensteps.cli.commands.transfer import transfer
from tensteps.cli.console import escape_unprintable

main = typer.Typer(
    help="Ten Steps: a rummy game of ten phases, with friends or AI players.",
    no_args_is_help=True,
    callback=escape_unprintable,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, bot, arena, replay, audit, backup, transfer, reset_password, resume):
    main.command()(command)
