"""Checking that no chip has been made, lost or held without cause."""

from collections.abc import Iterator

from tensteps.store.maintenance.audit import Books
from tensteps.store.schema import HOUSE
from tensteps.table import chips
from tensteps.table.refusals import TooNew
from tensteps.table.snapshots import Damaged, info_in


def faults(books: Books) -> Iterator[str]:
    if total := sum(books.ledger_sums.values()):
        yield f"The ledger sums to {total}, not 0."
    held = dict.fromkeys(books.balances, 0)
    for (_, player), amount in books.reserves.items():
        held[player] = held.get(player, 0) + amount
    for account, reserved in held.items():
        balance, posted = books.balances.get(account, 0), books.ledger_sums.get(account, 0)
        if balance != posted:
            yield f"Account {account} has {balance} chips, but its ledger sums to {posted}."
        if account != HOUSE and balance < reserved:
            yield f"Account {account} has {balance} chips, and {reserved} reserved."
    yield from _reserve_faults(books)


def _reserve_faults(books: Books) -> Iterator[str]:
    needed: dict[tuple[str, str], int] = {}
    unread = set()
    for code, snapshot in books.playing.items():
        try:
            needed |= {(code, who): n for who, n in chips.reserves(info_in(snapshot)).items()}
        except (Damaged, TooNew) as error:
            unread.add(code)
            why = "is damaged" if isinstance(error, Damaged) else "needs a newer Ten Steps"
            yield f"Table {code} {why}, so its reserves cannot be checked."
    for code, player in sorted(needed.keys() | books.reserves.keys()):
        holds, needs = books.reserves.get((code, player), 0), needed.get((code, player), 0)
        if holds != needs and code not in unread:
            yield f"Table {code} holds {holds} chips of account {player}, and should hold {needs}."
