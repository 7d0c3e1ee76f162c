"""What the routes for progress, the daily deal and challenges charge a caller."""

from tensteps.web import limits
from tensteps.web.caller import Caller


def charge_for_look(caller: Caller) -> None:
    """A stranger's looks are counted by address."""
    caller.limits.spend(limits.PROGRESS, caller.id or caller.address)


def charge_for_table(caller: Caller) -> None:
    caller.limits.spend(limits.TABLES, caller.address)
