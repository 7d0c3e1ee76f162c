"""`tensteps transfer`: moving a site to another database."""

from contextlib import closing, suppress
from typing import Annotated

from typer import Argument, echo

from tensteps.cli.options import DEFAULT_DB, Db, cannot_use, fail, opened, reporting_errors_of


def transfer(
    to: Annotated[str, Argument(help="An unused database, usually a postgresql:// URL.")],
    db: Db = DEFAULT_DB,
) -> None:
    """Copy a whole site to another database, all or nothing. Stop its server first."""
    from tensteps.store.maintenance import copying
    from tensteps.store.maintenance.integrity import lost_rows, verify_pages
    from tensteps.store.opening import open_to_read, unclaimed

    # A running server's later moves would be lost.
    with (
        reporting_errors_of(db),
        unclaimed(db) as check_source,
        closing(open_to_read(db)) as source,
    ):
        verify_pages(source)
        lost = lost_rows(source)
        with reporting_errors_of(to):
            _check_unused(to)
            with unclaimed(to), opened(to, create=True) as target:
                try:
                    rows = copying.transfer(source, target, check_source)
                except copying.SourceFault as reason:
                    fail(f"{cannot_use(db)}: {reason}.")
    people = rows["players"] - 1  # The house's account is no player.
    print(f"Copied {people} players, {rows['tables']} tables and {rows['events']} events.")
    if lost:  # No reason to refuse: the copy is no worse, and the site must be able to move.
        echo(f"The source is damaged, and so the copy is too: {lost}.", err=True)


def _check_unused(where: str) -> None:
    """Before it is opened for writing, which would migrate a site that was named by mistake."""
    from tensteps.store.maintenance.copying import check_unused
    from tensteps.store.migrating import NoSite
    from tensteps.store.opening import open_to_read

    with suppress(NoSite), closing(open_to_read(where)) as database, database.reading() as site:
        check_unused(site)
