## The link, during a game

invite-explained =
    { $room ->
        [true] Anyone with this link, or the code { $code }, can watch and ask to play.
       *[false] Anyone with this link, or the code { $code }, can watch. There is no seat to give just now.
    }

## A watcher asks to play. $last is "true" in the game’s last hand.

late-welcome = There is room for you in this game.
late-ask = Ask to play
late-asking = You have asked to play. Waiting for an answer…
late-let-in =
    { $last ->
        [true] This is now the last hand, so you get no new seat.
       *[false] You are in! You get a seat at the next deal.
    }
late-may-take-over = You may yet get an AI player’s.
late-withdraw = Withdraw
late-turned-away = The answer was no, this time.
late-closed = You can only watch this game.
late-no-room =
    { $last ->
        [true] This is the last hand, so no seat can be added.
       *[false] The table is full.
    }

## The host answers

late-asks = { $name } asks to play.
late-more-asking =
    { $count ->
        [one] So does { $count } other.
       *[other] So do { $count } others.
    }
late-let-in-button = Let in
late-say-no = No
late-where = Where shall { $name } sit?
late-new-seat = A new seat, at the next deal
late-new-seat-note = Starts with the fewest phases and the most points of anyone still playing.
late-take-over = { $name }’s seat, now
# $phase is 0 for a seat that has yet to choose one.
late-take-over-note =
    { $phase ->
        [0] { places-phases-done }, { places-points }.
       *[other] On phase { $phase }, { places-points }.
    }

## Everyone is told

late-coming =
    { $count ->
       *[other] { $names } will join at the next deal.
    }
late-joined = { subject } joined the game.
late-joined-level = You start with the fewest phases and the most points of anyone still playing.
late-took-over = { subject } took over from { $from }.
# Notes under a name.
late-joined-note = Joined in hand { $hand }
late-took-over-note = Took over from { $name } in hand { $hand }
