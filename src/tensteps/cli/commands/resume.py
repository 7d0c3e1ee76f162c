"""`tensteps resume`: halted tables back in play, once what stopped them is mended."""

import asyncio
import time
from typing import Annotated

from typer import Argument

from tensteps.cli.options import DEFAULT_DB, Db, fail, opened


def resume(
    codes: Annotated[
        list[str] | None, Argument(help="The tables' codes. With none, every halted table.")
    ] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Put halted tables back in play, and reserve their stakes again."""
    from tensteps.site.admin import resume
    from tensteps.store.maintenance import halted
    from tensteps.table.refusals import Refusal

    faults = []
    with opened(db) as database:
        wanted = [code.upper() for code in codes or ()] or asyncio.run(halted.codes(database))
        for code in dict.fromkeys(wanted):
            try:
                asyncio.run(resume.resume(database, code, time.time()))
                print(f"Resumed {code}.")
            except Refusal as refusal:
                faults.append(f"Cannot resume {code}. {refusal}")
    if faults:
        fail("\n".join(faults))
    if not wanted:
        print("No table is halted.")
