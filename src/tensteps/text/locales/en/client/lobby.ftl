## The list of public tables

lobby-title = Public tables
lobby-subtitle = Sit down with whoever is waiting. AI players can fill the empty seats.
lobby-find = Find a table
lobby-host = Host a table
lobby-waiting = Waiting for players
lobby-ask-name = What shall the others call you?
lobby-take-seat = Take a seat
lobby-hints-for =
    { $count ->
        [one] Hints for { $count } seat
       *[other] Hints for { $count } seats
    }
lobby-host-away = The host is away
lobby-empty = <b>Nobody is waiting just now.</b> “{ lobby-find }” opens one for others to join, and you can play against AI while you wait.
lobby-table = { $host }’s table
lobby-free-seats = { $count } free
lobby-standard-rules = Standard rules.
# $first is a sentence about one house rule. $count is 2 or more.
lobby-many-rules = { $first } And { $count } more house rules.
# The reader is never counted.
lobby-playing =
    { $count ->
        [0] Nobody else is playing just now.
        [one] { $count } other person is playing now.
       *[other] { $count } other people are playing now.
    }

## Playing against AI while a public table waits

kept-play = Play against AI while you wait
kept-waiting = Your public table is waiting
kept-will-call = We will call you back.
kept-company =
    { $count ->
        [1] { $name } sat down at your table
       *[other] { $count } people are at your table
    }
kept-started = Your public game has started
kept-game-is-kept = This game will be kept.
kept-go = Go to table
kept-closed = Your public table has closed
kept-seat-lost = You no longer have a seat at the public table
kept-dismiss = OK
