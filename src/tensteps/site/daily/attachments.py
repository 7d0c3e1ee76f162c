"""What is committed together with a table's change."""

from collections.abc import Iterator

from tensteps.store.log.entries import Attachment
from tensteps.table.model import Table


def attachments(before: Table | None, after: Table) -> Iterator[Attachment]:
    yield from ()
