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
lobby-empty = <b>Nobody is waiting just now.</b> “{ lobby-find }” opens one for others to join, and you can start against AI players whenever you like.
lobby-table = { $host }’s table
lobby-free-seats = { $count } free
lobby-standard-rules = Standard rules.
# $first is a sentence about one house rule. $count is 2 or more.
lobby-many-rules = { $first } And { $count } more house rules.
