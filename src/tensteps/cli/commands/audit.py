"""`tensteps audit`: is the database undamaged, and do the chips add up?"""

from contextlib import closing

from tensteps.cli.options import DEFAULT_DB, Db, fail, reporting_errors_of


def audit(db: Db = DEFAULT_DB) -> None:
    """Check that the database is undamaged, and that its chips add up. It only reads."""
    from tensteps.site.admin.audit import faults
    from tensteps.store.maintenance.audit import read_books
    from tensteps.store.maintenance.integrity import verify
    from tensteps.store.opening import open_to_read

    with reporting_errors_of(db), closing(open_to_read(db)) as database:
        verify(database)
        books = read_books(database)
    if found := list(faults(books)):
        fail("\n".join(found))
    print(
        f"The ledger sums to 0 over {len(books.balances)} accounts. "
        f"All {len(books.reserves)} reserves match tables in play."
    )
