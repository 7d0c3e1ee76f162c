## The home screen. The server draws it first, in the same words.

home-tagline = Collect sets and runs. Climb ten phases. Be first to the top.
home-play-now = Play now
home-play-with-friends = Play with friends
home-public-tables = Public tables
home-free = Free, with no sign-up and no ads.
home-fair = AI players cannot see hidden cards.
home-rivals-title = Your rivals
home-rivals-note = At every level, AI players see only their own hand and the cards on the table.
home-start = Start the game
home-other-rules = Choose a short game or other rules
# Under "Play now". It opens the choice of rivals.
home-against =
    { $count ->
        [one] against { $count } { home-against-level } AI player
       *[other] against { $count } { home-against-level } AI players
    }
home-against-level =
    { $level ->
        [easy] easy
       *[normal] normal
        [expert] expert
    }

## Joining a table by its code

home-code-label = Table code
home-code-placeholder = Have a table code?
home-code-go = Go
home-code-missing = Type the code that your friend’s screen shows.
