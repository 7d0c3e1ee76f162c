"""What a watchful player remembers of this hand. All of it was done in the open."""

from collections import Counter
from dataclasses import dataclass, field

from tensteps.bots.observation import Sight
from tensteps.game.cards import DECK, Card, card_named, cards_named
from tensteps.game.turn.moves import Discard, Draw, Hit, Lay, read_move


@dataclass(slots=True)
class Trail:
    """What one seat has shown, oldest first."""

    holds: list[Card] = field(default_factory=list)  # Taken from the discards, and not yet played.
    thrown: list[Card] = field(default_factory=list)
    passed: list[Card] = field(default_factory=list)  # On offer when it drew from the deck.
    taken: int = 0

    def plays(self, card: Card) -> None:
        if card in self.holds:
            self.holds.remove(card)


def trails(sight: Sight) -> list[Trail]:
    found = [Trail() for _ in sight.view["seats"]]
    # If the opener passed the turned-up card, it lies at the bottom of the discards.
    top = [card_named(name) for name in sight.view["discards"][:1]]
    for line in sight.view["log"]:
        trail = found[line["seat"]]
        match read_move(line["move"]):
            case Discard(card):
                trail.plays(card)
                trail.thrown.append(card)
                top = [card]
            case Draw("deck"):
                trail.passed += top
            case Draw():
                trail.holds.append(card_named(line["card"]))
                trail.taken += 1
            case Hit(card):
                trail.plays(card)
            case Lay(groups):
                for card in (card for group in groups for card in group):
                    trail.plays(card)
    return found


def unseen(sight: Sight) -> Counter[Card]:
    """The cards in the deck or hidden in rivals' hands. One that was picked up has been seen."""
    seen = trails(sight)
    return Counter(DECK) - Counter(
        [
            *sight.cards,
            *cards_named(sight.view["discards"]),
            *(card for group in sight.table.values() for card in group.cards),
            *(card for rival in sight.rivals for card in seen[rival].holds),
        ]
    )
