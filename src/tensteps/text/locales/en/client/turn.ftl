## The buttons under the hand

action-hint = Hint
action-lay = Lay phase
action-lay-selected = Lay { $count } cards
action-add-all = Add all that fit
action-swap-and-add = Swap and add
action-discard = Discard
action-too-soon = Wait for your turn.

## Questions before a move

question-cancel = Cancel
question-lay = Lay your phase?
question-lay-confirm = Lay these cards
question-lay-run-as = Lay the run as
question-throw = Throw the { $card }?
question-throw-confirm = Throw it
question-throw-doubt =
    { $why ->
       *[phase] Your phase is in your hand, and you have not laid it.
        [fits] It fits a group on the table.
        [wild] A wild stands for any card, and the next player may take it.
    }
question-end = Which end of the run?
question-end-answer =
    { $end ->
        [low] Low end <small>as the { $number }</small>
       *[high] High end <small>as the { $number }</small>
    }
question-swap = Add it, or swap it?
question-swap-answer =
    { $swaps ->
        [true] Swap it <small>and take the wild</small>
       *[false] Add it <small>and leave the wild</small>
    }
question-target = Who misses a turn?
question-target-facts =
    { $phase ->
        [0] No phase, <unbroken>{ question-target-cards }</unbroken>
       *[other] Phase { $phase }, <unbroken>{ question-target-cards }</unbroken>
    }
question-target-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
question-phase = Choose your phase
question-phase-answer = Phase { $phase }

## The move that a hint advises. $later is "true" if the phase is in hand but should wait.

advice-choose = Choose phase { $phase }.
advice-take = Take the { $card }.
advice-draw = Draw from the deck.
advice-lay = Lay your phase.
advice-add =
    { $end ->
        [low] Add the { $card } to { advice-group }, at the low end.
        [high] Add the { $card } to { advice-group }, at the high end.
       *[either] Add the { $card } to { advice-group }.
    }
advice-swap = Swap the { $card } for the wild in { advice-group }.
# $label is as the table shows it, such as "3 to 9".
advice-group =
    { $you ->
        [true] your group
       *[false] { $name }’s group
    }{ $named ->
        [true] { " " }({ $label })
       *[false] { "" }
    }
advice-throw =
    { $later ->
        [true] Lay later: throw the { $card }.
       *[false] Throw the { $card }.
    }
advice-skip =
    { $later ->
        [true] Lay later: skip { $name }.
       *[false] Skip { $name }.
    }
