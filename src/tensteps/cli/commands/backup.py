"""`tensteps backup`: a copy of an SQLite site, safe to take while it is serving."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from tensteps.cli.options import DEFAULT_DB, Db, fail, failing_with


def backup(
    file: Annotated[Path, Argument(help="Where to put the copy. It must not exist yet.")],
    db: Db = DEFAULT_DB,
) -> None:
    """Copy a live SQLite database, and verify the copy. To restore it, serve the copy."""
    from tensteps.store.maintenance.copying import back_up
    from tensteps.store.opening import sqlite_file, without_password

    with failing_with(f"Cannot back up {without_password(db)}"):
        if (source := sqlite_file(db)) is None:
            fail("This copies SQLite files. Back PostgreSQL up with pg_dump.")
        back_up(source, file)
    print(f"Backed up to {file}")
