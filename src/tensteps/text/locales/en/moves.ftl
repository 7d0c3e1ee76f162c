### Why the rules refuse a move.

## A move that cannot be read. $verbs and $example are notation, the same in every language.

move-too-long = A move is text of at most { $most } characters.
move-unknown = A move starts with one of: { $verbs }.
move-miswritten = Write that move like { $example }.
move-not-a-number = { $text } is not a number.
# $cause is notation-not-a-card.
move-not-a-card = { $cause }.

## A move at the wrong step. Each says what to do at the step that it is named for.

move-at-step-choose = Choose your phase for this hand first.
move-at-step-draw = Start your turn by drawing a card.
move-at-step-play = You have drawn. Lay, add cards, or discard to end your turn.
move-at-step-discard = Discard now. At this table you add cards from your next turn on.
move-at-step-deal = This hand is over, and the next has not been dealt.
move-at-step-over = The game is over.

## Any move that plays a $card

# $count is how many the hand has, which is too few.
move-not-in-hand =
    { $count ->
        [0] You have no { $card }.
        [one] You have only { $count } { $card }.
       *[other] You have only { $count } { $card }s.
    }
move-group-noun =
    { $noun ->
        [set] set
        [run] run
       *[group] group
    }

## Choosing a phase

move-choose-done = You have already done phase { $phase }.
move-choose-no-such-phase = The phases are 1 to { $last }.

## Drawing

move-draw-empty-deck = The deck is empty.
move-draw-no-discard = There is no discard to take. Draw from the deck.
move-draw-skip = A Skip cannot be taken. Draw from the deck.

## Laying. $phase is as in "2 sets of 3", and $noun is for move-group-noun.

move-lay-already-down = Your phase is down. Add cards to the groups instead.
move-lay-no-phase = You have not chosen a phase.
move-lay-group-count =
    { $groups ->
        [one] Your phase is { $phase }. Lay all of it at once, as one group.
       *[other] Your phase is { $phase }. Lay all of it at once, as { $groups } groups.
    }
move-lay-incomplete = Your phase is { $phase }. Pick the cards for all of it.
move-lay-exact-phase = At this table your phase is laid with exactly { $size } cards.
move-lay-exact-group = At this table that { move-group-noun } is laid with exactly { $size } cards.
move-lay-no-place = The { $card } has no place in { $phase }.
move-lay-long-run = A run has at most { $most } cards.
move-lay-skip = A Skip cannot be part of a group.
move-lay-all-wild = Every group needs at least one card that is not wild.
# $needs is as in "a 6 and a 7".
move-lay-needs = That { move-group-noun } needs { $needs }.
# $strays is as in "red 2 or blue 9".
move-lay-needs-instead = That { move-group-noun } needs { $needs }, not the { $strays }.

## Adding a card to a group. $group is its label, and $takes is as in "a 2 or a 10".

move-hit-not-down = Lay your own phase before adding to any group.
move-hit-no-such-group = There is no such group on the table.
move-hit-own-groups-only =
    { $count ->
        [one] Until you have done a phase, you may add only to your own groups.
       *[other] Until you have done { $count } phases, you may add only to your own groups.
    }
move-hit-does-not-fit = The { $card } does not fit that { move-group-noun } ({ $group }). It takes { $takes }.
move-hit-wrong-end =
    { $end ->
        [low] The { $card } does not fit the low end of that run ({ $group }). It takes { $takes }.
       *[high] The { $card } does not fit the high end of that run ({ $group }). It takes { $takes }.
    }

## Swapping a card for a laid wild. $wanted is as in "a 5 or a 7".

move-swap-not-allowed = At this table a laid wild stays where it is.
move-swap-own-groups-only =
    { $count ->
        [one] Until you have done a phase, you may swap wilds only in your own groups.
       *[other] Until you have done { $count } phases, you may swap wilds only in your own groups.
    }
move-swap-no-wild = That { move-group-noun } ({ $group }) has no wild to swap.
move-swap-does-not-fit = To take a wild from that { move-group-noun } you need { $wanted }, not the { $card }.

## The table’s own moves: $move is stop or join

move-only-the-table = “{ $move }” is decided by the table, and is not a player’s move.
move-join-in-hand = A new seat is added only between hands.
move-join-table-full = A table has at most { $most } seats.
move-in-playoff = Only the playoff is left, and it is played out as it stands.

## Aiming a Skip

move-aim-not-a-skip = Only a Skip is aimed at a player.
move-aim-needed = Choose who misses a turn.
move-aim-self = You cannot skip yourself.
move-aim-empty-seat = Nobody is playing in that seat.
move-aim-already-skipped = That player is already going to miss a turn.
move-aim-next-only = At this table a Skip always falls on the next player.
