"""The `tensteps` command. Each subcommand has a module of its own."""

import typer

from tensteps.cli.arena import arena
from tensteps.cli.audit import audit
from tensteps.cli.backup import backup
from tensteps.cli.bot import bot
from tensteps.cli.console import escape_unprintable
from tensteps.cli.replay import replay
from tensteps.cli.reset_password import reset_password
from tensteps.cli.resume import resume
from tensteps.cli.serve import serve
from tensteps.cli.transfer import transfer

main = typer.Typer(
    help="Ten Steps: a rummy game of ten phases, with friends or AI players.",
    no_args_is_help=True,
    callback=escape_unprintable,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, bot, arena, replay, audit, backup, transfer, reset_password, resume):
    main.command()(command)
