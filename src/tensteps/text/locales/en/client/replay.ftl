## The page

replay-title = Replay of game { $game }
replay-game = Game { $game }
replay-loading = Finding the game…
replay-failed = This game cannot be shown
replay-go-to-table = Go to the table
replay-back = Back to the table
replay-contents = About this game
replay-review = Review
replay-luck = Luck
replay-proof = Fair deal
replay-games = Games at this table
## Stepping through a hand

replay-hand-of = Hand { $hand } of { $last }
replay-move-of = Move { $move } of { $last }
replay-hand = Hand
replay-playoff = Playoff
replay-the-deal = The deal
replay-move = Move
replay-play = Play the hand
replay-pause = Pause
replay-previous = Previous move
replay-next = Next move
replay-keys = <kbd>←</kbd> <kbd>→</kbd> step through the moves. With <kbd>Shift</kbd>, through the hands.

## For screen readers

replay-seats = Seats
replay-held =
    { $you ->
        [true] In your hand: { $cards }
       *[false] In { $name }’s hand: { $cards }
    }
replay-held-nothing =
    { $you ->
        [true] In your hand: nothing
       *[false] In { $name }’s hand: nothing
    }
replay-deck =
    { $deck ->
        [one] The deck has { $deck } card.
       *[other] The deck has { $deck } cards.
    }
replay-piles = { replay-deck } The pile shows the { $card }.
replay-piles-no-discard = { replay-deck } The pile is empty.

## What has just happened

replay-dealt =
    { $you ->
        [true] You dealt.
       *[false] { $name } dealt.
    }
replay-dealt-and-turned-up =
    { $you ->
        [true] You dealt, and turned up the { $card }.
       *[false] { $name } dealt, and turned up the { $card }.
    }
replay-drew =
    { $you ->
        [true] You drew the { $card } from the deck.
       *[false] { $name } drew the { $card } from the deck.
    }
replay-laid =
    { $you ->
        [true] You laid { $groups }.
       *[false] { $name } laid { $groups }.
    }

## What came between the moves. These are also lines of the log, so they have no full stop.

replay-joined =
    { $you ->
        [true] You joined in a new seat
       *[false] { $name } joined in a new seat
    }
replay-stop-after = The table agreed to make this the last hand
replay-stop-here = The table agreed to end the game here

## At the end of a hand

replay-end-out = That was the last card.
replay-end-called-off = The hand was called off.
replay-end-left = Everyone left here.
replay-end-rules-changed = The rules have changed since, so the rest of this hand cannot be shown.
