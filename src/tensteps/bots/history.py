"""What each seat has taken, swapped, thrown and passed in this hand, from the public log."""

from collections import Counter
from dataclasses import dataclass, field

from tensteps.bots.observation import Observation
from tensteps.game.cards import DECK, WILD, Card, card_named, cards_named
from tensteps.game.turn.moves import Discard, Draw, Hit, Lay, Swap, read_move


@dataclass(slots=True)
class SeatHistory:
    """What one seat has shown, oldest first."""

    holds: list[Card] = field(default_factory=list)  # Picked up or swapped for, and not played.
    thrown: list[Card] = field(default_factory=list)
    passed: list[Card] = field(default_factory=list)  # The top discard at each draw from the deck.
    taken: int = 0

    def plays(self, card: Card) -> None:
        if card in self.holds:
            self.holds.remove(card)


def histories(obs: Observation) -> list[SeatHistory]:
    found = [SeatHistory() for _ in obs.view["seats"]]
    # If the opener passed the turned-up card, it lies at the bottom of the discards.
    top = [card_named(name) for name in obs.view["discards"][:1]]
    for line in obs.view["log"]:
        history = found[line["seat"]]
        match read_move(line["move"]):
            case Discard(card):
                history.plays(card)
                history.thrown.append(card)
                top = [card]
            case Draw("deck"):
                history.passed += top
            case Draw():
                history.holds.append(card_named(line["card"]))
                history.taken += 1
            case Hit(card):
                history.plays(card)
            case Swap(card):
                history.plays(card)
                history.holds.append(WILD)
            case Lay(groups):
                for card in (card for group in groups for card in group):
                    history.plays(card)
    return found


def unseen(obs: Observation) -> Counter[Card]:
    """The cards in the deck or hidden in rivals' hands. One taken in the open has been seen."""
    seen = histories(obs)
    return Counter(DECK) - Counter(
        [
            *obs.cards,
            *cards_named(obs.view["discards"]),
            *(card for group in obs.table.values() for card in group.cards),
            *(card for rival in obs.rivals for card in seen[rival].holds),
        ]
    )
