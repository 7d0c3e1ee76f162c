"""Who has each seat, and who had it before."""

from typing import Literal, NamedTuple

from tensteps.bots.levels import Level
from tensteps.table.faces import CAST_FACES, PersonFace, default_face
from tensteps.table.model.stored import Stored

ChairKind = Literal["human"] | Level


class Player(NamedTuple):
    id: str
    name: str
    face: PersonFace | None = None  # None until the player chooses one.


class Holder(Stored, frozen=True):
    """Who had a seat until a latecomer took it over, during this hand or just after it.

    `logged` is the length of the hand's log at that moment.
    """

    kind: ChairKind
    name: str
    hand: int
    player: str | None = None
    logged: int = 0

    @property
    def shown_face(self) -> str | None:
        return Chair(self.kind, self.name, self.player).shown_face


class LogPlace(Stored, frozen=True):
    """A moment of a game: a hand, and the length of its log."""

    hand: int
    logged: int


class Chair(Stored, frozen=True):
    """Who has a seat. What the seat holds is in the game's own `Seat`."""

    kind: ChairKind
    name: str | None = None
    player: str | None = None
    ready: bool = False
    covered: bool = False  # An AI player stands in until the owner acts again.
    left: bool = False
    left_early: bool = False  # Before the seat had its place.
    chips: int = 0  # Won or lost in this game.
    nonce: bytes = b""
    key: str | None = None  # The hash of a link that takes this seat over.
    asker: str | None = None  # A player who has brought that link, and awaits the owner's answer.
    former: tuple[str, ...] = ()  # Players from whom a link took this seat, in this game.
    face: PersonFace | None = None  # Only if it is not the player's default.
    earlier: tuple[Holder, ...] = ()  # In this game, beginning with whoever started it.
    joined: int | None = None  # The first hand of a seat that was added for a latecomer.
    missed: int = 0  # At a slow table, the turns in a row that have run out of time.
    last_turn: LogPlace | None = None  # At a slow table, where the owner's own last turn ended.
    own_moves: tuple[LogPlace, ...] = ()  # Where they have moved since, without ending a turn.

    @property
    def holders(self) -> set[str | None]:
        """Every player who has had this seat in this game."""
        return {self.player, *self.former, *(holder.player for holder in self.earlier)}

    def holder_at_deal(self, hand: int) -> int:
        """Which of the seat's holders was dealt this hand. Whoever started the game is 0."""
        return sum(holder.hand < hand for holder in self.earlier)

    @property
    def person_face(self) -> PersonFace | None:
        return (self.face or default_face(self.player)) if self.player else None

    @property
    def shown_face(self) -> str | None:
        """None for a free seat, and for an AI player whom only a later release knows."""
        return self.person_face if self.kind == "human" else CAST_FACES.get(self.name or "")

    @property
    def identity(self) -> str:
        """What standings know this player by: an id, or an AI player's name."""
        return self.player or self.name or ""

    @property
    def is_free(self) -> bool:
        return self.kind == "human" and self.player is None

    @property
    def is_owned(self) -> bool:
        return self.player is not None and not self.left

    @property
    def is_played_by_ai(self) -> bool:
        return self.kind != "human" or self.left or self.covered
