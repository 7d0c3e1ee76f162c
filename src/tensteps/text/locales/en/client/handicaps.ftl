## Head starts, and hints for some seats, as everyone sees them

handicap-phases =
    { $count ->
        [one] { $count } phase
       *[other] { $count } phases
    }
handicap-head-start =
    { $you ->
        [true] You have a head start of { handicap-phases }.
       *[false] { $name } has a head start of { handicap-phases }.
    }
handicap-no-head-start = Nobody has a head start.
handicap-hints =
    { $you ->
        [true] You get hints.
       *[false] { $name } gets hints.
    }
# Notes under a name, and what a seat’s badges are called.
handicap-head-start-note = Head start of { handicap-phases }
handicap-hints-note = Gets hints

## The host gives them

even-title = Even the game
even-explained = A head start counts the first phases as done. Everyone sees what you give.
even-head-start = Head start
even-phases =
    { $count ->
        [0] None
       *[other] { handicap-phases }
    }
even-hints-for-all = Every person here has hints already.
even-not-with-stake = A game with a stake has no head starts.
even-not-moving-on = Everyone moves on together at this table, so there are no head starts.
even-not-one-phase = A game of one phase has no room for a head start.
