## Opening a table

room-loading = Finding the table…
room-loading-results = Finding the results…
room-reconnecting = Reconnecting…
room-missing = No table has this code
room-missing-note = Check the link, or ask your friend to send it again.
room-unavailable = This table cannot be opened just now
room-broken = This game cannot go on
room-go-home = Go to the home page
room-closed = This table has closed
room-closed-note = Everyone left, or it waited too long without a game.
room-make-new = Make a new table
## The waiting room's heading

room-tagline = Make each phase’s groups to climb a step.
room-title-full = This table is full
room-title-complete = Every seat is taken
room-title-private = Invite your friends
room-title-public =
    { $count ->
        [one] Looking for { $count } player
       *[other] Looking for { $count } players
    }
room-title-invited = { $host } invites you to play
room-title-guest = You are at { $host }’s table
room-title-removed = { $host }’s table
room-title-rematch = Game { $game } at this table

## The invitation, and the server's commitment to the deal

room-code = Table code
room-qr-code = QR code of the invitation link
room-link = Invitation link
room-fair-deal = Fair deal
room-fair-deal-title = A deal that you can check
room-shuffling = Shuffling…
## The seats

room-seats = At the table
room-add-seat = Add a seat
room-drop-seat = Take a free seat away
room-add-ai = Add an AI player
room-remove-note = Their seat will be free for someone else.
room-remove-confirm = Remove from the table
room-remove = Remove { $name }
room-remove-title = Remove { $name }?
room-level = { $name }’s level
room-free-seats =
    { $count ->
        [0] No free seats
        [one] { $count } free seat
       *[other] { $count } free seats
    }

## Notes under a name. A person may have several, as in "host, away".

room-seat-ai = AI player
room-seat-ai-level =
    { $level ->
        [easy] AI player, easy
       *[normal] AI player, normal
        [expert] AI player, expert
    }
room-seat-you = you
room-seat-host = host
room-seat-away = away
room-seat-busy = nearby
room-seat-ready = ready
room-seat-deciding = deciding
## Joining, agreeing and starting

room-join = Join the table
room-seat-lost = You no longer have a seat at this table.
room-watch = Stay here to watch the game when it starts.
room-find-another = Look for another table
room-agree-rematch = Another game, by these rules?
room-agree-changed = The host has changed the rules.
room-agree = Agree and play
room-take-over = Take over as host
room-host-may-be-replaced = After { $length }, a guest can become host.
room-start-with-ai = Fill with AI players and start
room-awaiting-players = Waiting for players…
room-take-over-later = After { $length } you can take over as host.
room-host-away = { $name } is away.
room-host-busy = { $name } is nearby, and is being called back.
room-awaiting-host = Waiting for { $name } to start the game…
room-awaiting-slow-host = { $name } will start the game. Your seat is kept, so you can come back later.
room-awaiting-agreement =
    { $count ->
        [1] Waiting for { $name } to agree…
       *[other] Waiting for { $count } players to agree…
    }
# $count is 2 or more.
room-start = Start with { $count } players

## The table's last game

room-last-game = The last game
room-last-place = { place-ordinal } { room-last-score }
room-last-score =
    { $left ->
        [true] { $name } (left), { NUMBER($score, useGrouping: 0) } pts
       *[false] { $name }, { NUMBER($score, useGrouping: 0) } pts
    }
