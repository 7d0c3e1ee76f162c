"""What is committed together with a daily table's change: the start of a try, and its end."""

from collections.abc import Iterator

from tensteps.site.daily.day import margin_of
from tensteps.store.daily.tries import TryBegun, TryEnded, TryKey
from tensteps.store.log.entries import Attachment
from tensteps.table.model import Table
from tensteps.table.seal import is_sealed


def attachments(before: Table | None, after: Table) -> Iterator[Attachment]:
    if after.daily is None or after.state is None:
        return
    key = TryKey(after.chairs[0].identity, after.daily.date, after.daily.practice)
    if after.rev == 1:  # A halted table that is resumed has no `before` either.
        yield TryBegun(key, after.code)
    elif after.status == "over" and not (before and before.status == "over"):
        if after.state.step != "over":
            yield TryEnded(key, after.code, "left", None)
        else:
            # Once the seal is off, the player may have read the cards from another's record.
            in_time = key.practice or is_sealed(after, after.at)
            yield TryEnded(
                key, after.code, "finished" if in_time else "late", margin_of(after.state)
            )
