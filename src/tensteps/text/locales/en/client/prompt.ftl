### The line that says what to do now: a lead in bold, and then advice.
### In an entry of two lines, the first is the lead.

## Leads

prompt-hand-over = The hand is over.
prompt-went-out = { subject } went out!
prompt-their-turn = { $name }’s turn.
prompt-your-turn = Your turn.
prompt-reconnecting = Reconnecting…
prompt-discard = Pick a card to discard.
prompt-discard-spare = Pick a card to discard, such as the { $card }.
prompt-discard-last = Discard the { $card }.
# $fits is "true" if the card could also be added to a group.
prompt-swaps =
    { $fits ->
        [true] Add it, or swap it for a wild.
       *[false] Swap it for a wild.
    }

## Advice

prompt-swap-by-pick = Pick a lit group.
prompt-swap-by-drop = Drop it on a lit group.
prompt-seat-safe = Your seat and your cards are safe.
prompt-choose-phase = Choose a phase for this hand.
prompt-draw = Draw from the deck.
prompt-draw-or-take = Draw from the deck, or take the { $card }.
prompt-take-completes = The { $card } completes your phase: take it!
prompt-last-card = It is your last, so you go out.
prompt-add-next-turn = You may add to groups from your next turn.
prompt-paused = The game is paused.
prompt-watching = You are watching.
prompt-finished = You finished { place-ordinal }.
prompt-finished-watching =
    { $playoff ->
        [true] You finished { place-ordinal }, and are watching the playoff.
       *[false] You finished { place-ordinal }, and are watching the rest.
    }
prompt-skipped = You are skipped, and will miss your next turn.
prompt-phase-down = Your phase is down: now empty your hand.
prompt-phase-ready = Your phase is ready to lay.
prompt-short =
    { $count ->
        [one] You are { $count } card short of your phase.
       *[other] You are { $count } cards short of your phase.
    }
# $phase is such as "2 sets of 3".
prompt-short-of =
    { $count ->
        [one] You are { $count } card short of { $phase }.
       *[other] You are { $count } cards short of { $phase }.
    }

## Both together, as two lines. The first is the lead.

prompt-covered =
    You were away.
    An AI player is standing in for you.
prompt-asked-lay =
    Lay these,
    or select the cards that you want to use.
prompt-asked-throw =
    Throw it anyway,
    or pick another card.
prompt-asked-target =
    Choose a rival,
    or pick another card.
prompt-asked-end =
    Choose an end,
    or pick another card.
prompt-asked-swap =
    Add it or swap it,
    or pick another card.
prompt-can-swap =
    You can swap the { $card } for a wild.
    Pick it, or a card to discard.
prompt-selecting =
    Your pick.
    Select every card of the phase, then lay them.
prompt-have-phase =
    You have your phase!
    Lay it down.
prompt-drop-on-group =
    It fits.
    Drop it on a lit group.
prompt-drop-on-pile =
    Drop it on the discards
    to end your turn.
prompt-pick-group =
    It fits.
    Pick a lit group to add it to.
prompt-add-cards =
    { $count ->
        [one] You can add a card to a group.
       *[other] You can add { $count } cards to the groups.
    }
    { $out ->
        [true] Add all that fit, and you go out!
       *[false] Add what fits, then discard.
    }
prompt-swap-and-add =
    { $count ->
        [one] By swapping, you can add a card to a group.
       *[other] By swapping, you can add { $count } cards to the groups.
    }
    { $out ->
        [true] Swap and add, and you go out!
       *[false] Swap and add, then discard.
    }
prompt-press-discard =
    Press Discard
    { $result ->
        [out] to throw the { $card } and go out.
        [called-off] to throw the { $card } and end the hand.
        [skip] to make a rival miss a turn.
       *[turn-over] to throw the { $card } and end your turn.
    }
