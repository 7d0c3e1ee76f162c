"""What several commands share: the database option, and failing in one line."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Final, NoReturn

import typer
from platformdirs import user_data_path

if TYPE_CHECKING:
    from tensteps.store.database import Database

DEFAULT_DB: Final = str(user_data_path("tensteps", appauthor=False) / "tensteps.db")

Db = Annotated[
    str,
    typer.Option(
        envvar="TENSTEPS_DB", metavar="FILE_OR_URL", help="An SQLite file, or a postgresql:// URL."
    ),
]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def failing_with(words: str) -> Iterator[None]:
    """Fail in one line, with these words and the reason, if the block raises `Unavailable`."""
    # Commands import the heavy layers as they run, so that `tensteps bot` starts without them.
    from tensteps.store.database import Unavailable

    try:
        yield
    except Unavailable as reason:
        fail(f"{words}: {reason}.")


def cannot_use(where: str) -> str:
    from tensteps.store.opening import without_password

    return f"Cannot use the database {without_password(where)}"


def reporting_errors_of(where: str) -> AbstractContextManager[None]:
    return failing_with(cannot_use(where))


@contextmanager
def opened(where: str, *, create: bool = False, serving: bool = False) -> Iterator["Database"]:
    from tensteps.store.opening import open_database

    with (
        reporting_errors_of(where),
        closing(open_database(where, create=create, serving=serving)) as database,
    ):
        yield database
