## The moves of a hand. These have no full stop.

log-empty = Nobody has moved yet.
log-announcements = Announcements
# The $name in the messages below, for a turn that an AI player took for the reader.
log-stand-in = Your AI stand-in
log-dealt = { subject } dealt
log-chose = { subject } chose phase { $phase }
log-took = { subject } took the { $card }
log-drew = { subject } drew from the deck
log-you-drew = You drew the { $card }
log-laid = { subject } laid the phase
# A kind of move that is newer than this page.
log-moved = { subject } made a move
log-added =
    { $whose ->
        [reader] { subject } added the { $card } to your group
        [own] { subject } added the { $card } to their group
       *[other] { subject } added the { $card } to { $owner }’s group
    }
log-swapped =
    { $whose ->
        [reader] { subject } swapped the { $card } for a wild in your group
        [own] { subject } swapped the { $card } for a wild in their group
       *[other] { subject } swapped the { $card } for a wild in { $owner }’s group
    }
log-threw = { subject } threw the { $card }
log-played-skip = { subject } played a Skip
log-skipped = { subject } skipped { $target }
log-skipped-you = { $name } skipped you
log-turned-up-skip =
    { $you ->
        [true] A Skip was turned up, so you missed the first turn
       *[false] A Skip was turned up, so { $name } missed the first turn
    }
log-took-over =
    { $you ->
        [true] You took over { $former }’s seat
       *[false] { $name } took over { $former }’s seat
    }
log-took-over-yours = { $name } took over your seat
