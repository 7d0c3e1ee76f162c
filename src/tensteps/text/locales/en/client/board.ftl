## The table during a hand

board-heading = Ten Steps, hand { $hand }
board-ladder = The climb
board-moves = Moves so far
board-hand = Hand { $hand }
# The browser tab's title.
board-call-turn = Your turn · { $title }
board-call-stop = Time to stop? · { $title }
board-call-company = Someone is at your table · { $title }
board-call-latecomer = Someone asks to play · { $title }

## The deck and the discards

deck-draw = Draw from the deck
deck-count =
    { $count ->
        [one] { $count } card in the deck
       *[other] { $count } cards in the deck
    }
pile-take = Take the { $card }
pile-throw = Throw on the pile, which shows { $card }
pile-throw-on-empty = Throw on the empty pile
pile-shows = The pile shows { $card }
pile-is-empty = The pile is empty
# A tiny badge on a discard that would complete the reader’s phase.
pile-completes = Take it!
# Printed where the discards would lie.
pile-empty = empty

## The reader's hand

hand-label = Your hand
hand-sort =
    { $by ->
       *[number] Sort by number
        [colour] Sort by colour
    }
hand-just-drawn = just drawn
hand-in-phase = part of your phase
hand-fits = fits a group
hand-swaps = can be swapped for a wild
# Tiny badges on a card.
hand-badge-new = new
hand-badge-fits = fits
hand-badge-swap = swap

## Reactions

reactions-label = Reactions
reactions-open = Say something
reactions-caption = Say
# <speaker> is hidden where the bubble lies on the speaker's seat.
reaction-said = <speaker>{ $name }: </speaker>{ $phrase }
