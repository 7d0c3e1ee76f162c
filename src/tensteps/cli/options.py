"""What several commands share: the database option, and failing in one line."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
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


def refuse_database(where: str, reason: Exception) -> NoReturn:
    from tensteps.store.opening import without_password

    fail(f"Cannot use the database {without_password(where)}: {reason}.")


@contextmanager
def blaming(where: str) -> Iterator[None]:
    """Fail in one line that names this database, if the block finds one `Unavailable`."""
    # Commands import the heavy layers as they run, so that `tensteps bot` starts without them.
    from tensteps.store.database import Unavailable

    try:
        yield
    except Unavailable as reason:
        refuse_database(where, reason)


@contextmanager
def opened(where: str, *, create: bool = False, serving: bool = False) -> Iterator["Database"]:
    from tensteps.store.opening import open_database

    with blaming(where), closing(open_database(where, create=create, serving=serving)) as database:
        yield database
