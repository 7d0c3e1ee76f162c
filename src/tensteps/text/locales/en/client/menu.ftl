## The table's menu and its pages

menu-open = Menu
menu-title = Table { $code }
menu-page-scores = Scores
menu-page-moves = Moves
menu-page-players = Players
menu-page-invite = Invite someone
menu-page-stop = End the game early
menu-page-fair-deal = Fair deal
menu-page-leave = Leave the table
menu-home = Home
menu-continue-later = Continue later
# The letters are the same in every language.
menu-keys =
    <key>{ "D" }</key> draws, <key>{ "T" }</key> takes, <key>{ "L" }</key> lays, { $swap ->
        [true] <key>{ "A" }</key> adds, <key>{ "W" }</key> swaps,
       *[false] <key>{ "A" }</key> adds,
    } <key>{ "X" }</key> discards, <key>{ "S" }</key> sorts and <key>{ "H" }</key> hints. Arrows go through your hand, <key>Space</key> selects a card, and arrows with <key>Shift</key> move it.

## Settings

settings-on = On
settings-off = Off
settings-help = Help with my phase
settings-hints = Hints
settings-hints-simple = Simple
settings-hints-expert = Expert
settings-large-print = Large print
settings-sound = Sound
settings-theme = Theme
settings-theme-auto = Auto
settings-theme-light = Light
settings-theme-dark = Dark
settings-reactions = Reactions
settings-pace = AI speed
settings-pace-normal = Relaxed
settings-pace-fast = Fast

## Who is in a seat

players-ai =
    { $level ->
        [easy] AI player, easy. Sees no hidden cards
       *[normal] AI player, normal. Sees no hidden cards
        [expert] AI player, expert. Sees no hidden cards
    }
players-left = Left
players-left-early = Left. An AI player has the seat
players-away = Away. An AI player is standing in
players-presence =
    { $connected ->
        [true] Connected
       *[false] Not connected
    }
players-host = Host. { players-presence }
# $status is one of the above.
players-moved = { $status }. Moved to another device

## Leaving

leave-frees-seat = Your seat will be free for someone else.
leave-after-game = The game is over. You will have no seat in a rematch.
leave-ends-game = You are the last person here, so the game will end.
leave-keeps-place = You have finished, and keep your place.
leave-to-ai = An AI player will take your seat, and you cannot have it back.
leave-or-stop = Time to stop? Ending the game early gives everyone a place.
leave-cost =
    { $chips ->
        [0] <b>Leaving now costs no chips.</b>
       *[other] <b>Leaving now costs { chips },</b> the same as coming last.
    }
leave-confirm =
    { $chips ->
        [0] Leave for good
       *[other] Leave and pay { chips }
    }

## Fair deal

fair-commitment = The server picked a secret before this game. This is its fingerprint:
fair-nonces = Each player’s browser then adds a random number of its own. Every shuffle follows from the secret and those numbers, so nobody can pick the cards.
fair-added-by = Added by { $names }.
fair-added-so-far-by = Added so far by { $names }.
# The reader, among those names.
fair-you = you
fair-secret = The game is over, so here is the secret:
fair-limits = After the game, the replay lets you check the secret and every deal in one tap. The server does know the cards during play. AI players cannot see hidden cards.
fair-matched-commitment = The server picked one secret for everyone who plays this day’s deal. Friends who play it should see the same fingerprint:
fair-matched-draws = Every shuffle follows from that secret. The two players draw from opposite ends of the deck, so neither changes the other’s draws, unless the deck runs out.
fair-matched-limits = Once the game has ended and that day is over everywhere, the replay lets you check every deal. No player adds a random number here, so the server could have picked the cards, and it knows them during play. AI players cannot see hidden cards.
