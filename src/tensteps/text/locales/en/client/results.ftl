## Between two hands

results-nobody-out = Nobody went out
results-playoff = A tie for first place! One more hand decides it.
results-points-note = The cards left in a hand cost points, so fewer is better.
results-standing-in = An AI player is standing in for you.
results-next-hand = Next hand
results-dealing = Dealing…
results-waiting = Waiting for { $names }…
results-went-out =
    { $you ->
        [true] You went out
       *[false] { $name } went out
    }
results-finished =
    { $you ->
        [true] You finished { place-ordinal }!
       *[false] { $name } finished { place-ordinal }
    }
results-stand-in-finished = An AI player finished { place-ordinal }
results-others-play-on = The others play on.
results-finished-earlier = You finished { place-ordinal }. { results-others-play-on }
results-hand-over = Hand { $hand } is over.
results-next-phase = Your next goal: { $phase }.
results-same-phase = Try again for { $phase }.

## After a game

results-rematch-called = A rematch has been called.
results-rematch-called-new-terms = A rematch has been called, on new terms.
results-rematch = Rematch
results-replay = Replay
results-play = Play a game
results-last-hand = The last hand
