"""A try at a challenge, written in the commits that begin and end its game.

Both commits lock the player. So a staked try cannot begin beside another, or after a win, and no
challenge is paid for twice.
"""

from typing import Final

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, exists, insert, select, update

from tensteps.game.messages.message import Message
from tensteps.store.schema import HALTED, tables
from tensteps.store.schema.challenges import challenge_tries as tries
from tensteps.table.refusals import NotNow

# A halted table does not hold its challenge, since it may never be resumed.
IS_UNFINISHED: Final = ~tries.c.is_won & exists().where(
    tables.c.code == tries.c.code, tables.c.status != HALTED
)


class TriedElsewhere(NotNow):
    """Another table has this player's try, or has won the stake. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("tried-elsewhere", Message("refused-challenge-tried-elsewhere"))


class TryBegun(Struct, frozen=True):
    """A table is opened or, having been halted, resumed."""

    code: str
    player: str
    number: int
    stake: int

    def refusal(self, connection: Connection) -> Exception | None:
        others = select(tries.c.code).filter_by(player=self.player, number=self.number)
        others = others.where((IS_UNFINISHED | tries.c.is_won) if self.stake else IS_UNFINISHED)
        return TriedElsewhere() if connection.scalar(others.limit(1)) else None

    def write(self, connection: Connection) -> None:
        halted = delete(tries).filter_by(player=self.player, number=self.number, is_won=False)
        connection.execute(halted)
        connection.execute(insert(tries), asdict(self) | {"is_won": False})


class TryEnded(Struct, frozen=True):
    code: str
    is_won: bool

    def refusal(self, connection: Connection) -> Exception | None:
        return None

    def write(self, connection: Connection) -> None:
        change = update(tries).values(is_won=True) if self.is_won else delete(tries)
        connection.execute(change.where(tries.c.code == self.code))
