## Names. Where a message includes `subject`, $you is "true" if the player is the reader.

you = You
# The last of two or more names: “Ann and you share the win”.
you-in-list = you
# Of a player who has not given a name.
default-name = Guest
subject =
    { $you ->
        [true] { you }
       *[false] { $name }
    }
name-of-empty-seat = Seat { $number }
# The second or a later player of one name.
name-repeated = { $name } ({ $number })

## A seat at the table. A narrow screen hides whatever is in <word>.

seats-label = Seats
seat-ai = AI
seat-stand-in = AI standing in
seat-skipped = Misses the next turn
seat-disconnected = Not connected
seat-phase = <word>Phase </word>{ $phase }
seat-cards =
    { $count ->
        [one] { $count }<word> card</word>
       *[other] { $count }<word> cards</word>
    }
seat-points = { $points } pts
seat-finished = Finished { place-ordinal }
seat-not-in-playoff = Not in the playoff
seat-joining = Plays from the next hand
seat-no-phase = No phase chosen yet
# $phase is such as "2 sets of 3".
seat-needs =
    { $you ->
        [true] You need <b>{ $phase }</b>
       *[false] Needs <b>{ $phase }</b>
    }

## A rival's last turn: a word over a tiny card, and the name of both.

seat-took = took
# Over the wild that was gained.
seat-swapped = swap
seat-threw = threw
seat-took-card = Took the { $card }
seat-swapped-cards =
    { $count ->
        [one] Swapped the { $cards } for a wild
       *[other] Swapped the { $cards } for wilds
    }
seat-threw-card = Threw the { $card }

## A group of the reader's phase, before it is laid. $need is such as "set of 3".

# Over those groups, in two short lines.
seat-so-far = Nearest so far, still in your hand
# After $need, where there is room.
group-lacks = ({ $lacking } to go)
group-so-far =
    { $held ->
        [0] Your { $need }: no cards yet
       *[other]
            { $lacking ->
                [0] Your { $need } is ready: { $cards }
                [one] Your { $need } has { $cards }, and lacks { $lacking } card
               *[other] Your { $need } has { $cards }, and lacks { $lacking } cards
            }
    }

## A group that has been laid. $label is such as "5 ×3" or "2 to 6".

group-name =
    { $you ->
        [true] your { $label }
       *[false] { $name }’s { $label }
    }
group-add-to = Add to { group-name }
# $fits is "true" if the card could also be added to it.
group-swap-in =
    { $fits ->
        [true] Add to { group-name }, or swap for its wild
       *[false] Swap for the wild in { group-name }
    }
# In place of $label. There is room for about six letters.
group-swap = Swap
group-takes = takes { $cards }
group-description = { $cards }; { $takes }
