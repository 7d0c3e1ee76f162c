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
results-rematch-called-new-terms = A rematch has been called, with new rules.
results-rematch = Rematch
results-replay = Replay
results-review = Review
results-play = Play a game
results-last-hand = The last hand
podium-tally =
    { $done ->
        [one] { $done } phase, { places-points }
       *[other] { $done } phases, { places-points }
    }
podium-tied =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## A game’s highlights. Every count of hands, phases, times or tries is at least 2.

highlights-label = Highlights
highlight-title =
    { $kind ->
        [comeback] The comeback
        [close] Photo finish
        [flawless] Flawless
        [streak] On a roll
        [ambush] Too quick
        [outs] Empty-handed
        [thrifty] Travelling light
        [persistent] Never gave up
       *[heavy] Ouch
    }
highlight-comeback =
    { $unit ->
        [points] { subject } won from { $behind } points behind after hand { $hand }.
       *[phases] { subject } won from { $behind } phases behind after hand { $hand }.
    }
highlight-close =
    { $margin ->
        [one] { subject } won by a single point.
       *[other] { subject } won by just { $margin } points.
    }
highlight-flawless = { subject } made { $hands } phases in { $hands } hands.
highlight-streak = { subject } made a phase in { $hands } hands running.
highlight-ambush = { subject } went out in hand { $hand } before anyone else had laid.
highlight-outs = { subject } went out { $times } times, more than anyone else.
highlight-thrifty = { subject } had the fewest points of all: { $points }.
highlight-persistent = { subject } made phase { $phase } after { $tries } tries.
highlight-heavy = { subject } took { $points } points in hand { $hand }, the most in any hand.

## Passing the results on

share-title = Share this game
share-picture = A picture of the podium
share-save = Save picture
share-copy = Copy text
share-replay = Link to the replay
share-replay-note = Whoever has the link can also watch this table, and join a rematch if a seat is free.
share-headline = { site-name }: { $headline }
