"""What is committed together with a challenge table's change: the start of a try, and its end."""

from collections.abc import Iterator

from tensteps.store.challenges.tries import TryBegun, TryEnded
from tensteps.store.log.entries import Attachment
from tensteps.table.model import Table


def attachments(before: Table | None, after: Table) -> Iterator[Attachment]:
    if after.challenge is None:
        return
    own = after.chairs[0]
    # Unlike a daily deal's, a try begins again when its halted table is resumed.
    if before is None and after.status == "playing":
        yield TryBegun(after.code, own.identity, after.challenge, after.terms.stake)
    elif before and before.status == "playing" and after.result:
        yield TryEnded(after.code, is_won=after.result[0].place == 1 and not own.left_early)
