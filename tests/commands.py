"""The `tensteps` command, run in this process."""

from typer.testing import CliRunner

from tensteps.cli import main


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def one_line(result):
    assert result.exit_code == 1 and len(result.stderr.splitlines()) == 1, result.output
    return result.stderr
