"""A view parsed into cards and groups. It is all that any AI player is given."""

from dataclasses import dataclass, replace
from functools import lru_cache

import msgspec

from tensteps.game.cards import SKIP, Card, Cards, Mask, card_named, cards_named
from tensteps.game.groups import Group, Place, swapped_into, taken_by
from tensteps.game.kinds import kind_named
from tensteps.game.phases import Phase
from tensteps.game.rules import Rules
from tensteps.game.view import SeatView, View


@dataclass(frozen=True, slots=True)
class Observation:
    view: View
    rules: Rules
    seat: int
    cards: Cards
    table: dict[Place, Group]

    @property
    def me(self) -> SeatView:
        return self.view["seats"][self.seat]

    @property
    def is_down(self) -> bool:
        return bool(self.me["groups"])

    @property
    def phase(self) -> Phase:
        return self.rules.phase(self.me["phase"] or 1)

    def phase_of(self, seat: int) -> Phase:
        """Empty while the seat has yet to choose."""
        number = self.view["seats"][seat]["phase"]
        return self.rules.phase(number) if number else ()

    @property
    def may_lay(self) -> bool:
        """Whether a phase that is in the hand could be laid in this turn."""
        return not self.is_down and self.me["phase"] is not None and self.view["step"] != "discard"

    @property
    def open_phases(self) -> list[int]:
        return [n for n in range(1, len(self.rules.phases) + 1) if n not in self.me["done"]]

    @property
    def hands_left(self) -> int | None:
        """The most hands that may still count, with this one. None if only finishing ends it."""
        if self.view.get("stopping"):
            return 1
        if self.rules.hands is None or self.view["playoff"]:
            return None
        return max(self.rules.hands - self.view["hand"], 0) + 1

    @property
    def rivals(self) -> list[int]:
        """The other seats that are still playing, in the order of play."""
        seats = self.view["seats"]
        around = (*range(self.seat + 1, len(seats)), *range(self.seat))
        return [other for other in around if seats[other]["place"] is None]

    @property
    def next_seat(self) -> int:
        """The seat that may take this seat's discard: the first rival that is not skipped."""
        return min(self.rivals, key=lambda other: self.view["seats"][other]["skipped"])

    @property
    def skip_targets(self) -> list[int]:
        """The seats that a Skip may name. With none, it is discarded like any card."""
        free = [other for other in self.rivals if not self.view["seats"][other]["skipped"]]
        return free if self.rules.skip == "chosen" and len(self.cards) > 1 else []

    @property
    def top_discard(self) -> Card | None:
        """None if there is none that may be taken."""
        top = cards_named(self.view["discards"][-1:])
        return top[0] if top and top[0] is not SKIP else None

    @property
    def just_taken(self) -> Card | None:
        """The discard that this seat has picked up, if that was the last move."""
        log = self.view["log"]
        is_mine = log and log[-1]["seat"] == self.seat and "card" in log[-1]
        return card_named(log[-1]["card"]) if is_mine else None

    @property
    def can_draw_deck(self) -> bool:
        return self.view["deck"] > 0 or len(self.view["discards"]) > 1

    @property
    def own_groups(self) -> dict[Place, Group]:
        return self._groups_of(self.seat)

    def _groups_of(self, seat: int) -> dict[Place, Group]:
        return {place: group for place, group in self.table.items() if place[0] == seat}

    def may_hit_rivals(self, seat: int) -> bool:
        return len(self.view["seats"][seat]["done"]) + 1 >= self.rules.hit_from

    def hittable_groups(self, seat: int) -> dict[Place, Group]:
        """The groups that this seat may swap with and, once it is down, add to."""
        return self.table if self.may_hit_rivals(seat) else self._groups_of(seat)

    def takes(self, seat: int) -> Mask:
        """The cards that this seat could add to the table as it lies."""
        return taken_by(self.hittable_groups(seat).values())

    def swappable(self, seat: int) -> Mask:
        """The normal cards that this seat could swap for a wild."""
        return swapped_into(self.hittable_groups(seat).values()) if self.rules.swap else 0

    def sheds(self, seat: int) -> Mask:
        """The cards that this seat could add, or swap for a wild that it could add."""
        takes = self.takes(seat)
        return takes and takes | self.swappable(seat)

    def holding(self, card: Card) -> "Observation":
        """As it would be with this card in the hand too."""
        return replace(self, cards=(*self.cards, card))


def read_view(view: View) -> Observation:
    """Raises ValueError if the view's seat has no move to make."""
    if view["seat"] is None or view["step"] == "over":
        raise ValueError("there is no move to make: the view is a watcher's, or the game is over")
    table = {
        (seat, index): _group(group["kind"], tuple(group["cards"]))
        for seat, each in enumerate(view["seats"])
        for index, group in enumerate(each["groups"])
    }
    rules = msgspec.convert(view["rules"], Rules)
    # A hand is in no promised order, so its order must not sway a move.
    cards = cards_named(sorted(view["cards"]))
    return Observation(view, rules, view["seat"], cards, table)


@lru_cache(maxsize=1024)
def _group(kind: str, cards: tuple[str, ...]) -> Group:
    if group := Group.as_written(kind_named(kind), cards_named(cards)):
        return group
    raise ValueError(f"{' '.join(cards)} is not a {kind}")
