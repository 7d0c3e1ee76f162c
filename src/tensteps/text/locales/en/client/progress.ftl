## The profile's charts

progress-none = Finish a game, and you will see here how you are getting on.
progress-counting = Counting your games: { $counted } of { $total } so far.
progress-practice =
    { $count ->
        [one] One practice game is not counted.
       *[other] { $count } practice games are not counted.
    }
progress-unreadable =
    { $count ->
        [one] One game cannot be read just now, and is in no bar.
       *[other] { $count } games cannot be read just now, and are in no bar.
    }
# Beside a bar: games won of games played, or hands with the phase laid of hands played.
progress-share = { $part } of { $whole }

## Wins

progress-wins = Games won
progress-against-easy = Against easy AI
progress-against-normal = Against normal AI
progress-against-expert = Against expert AI
progress-against-human = Against people
progress-wins-note = Each game counts once, by its strongest rival. People rank above AI.

## Accuracy

progress-accuracy = Accuracy
progress-accuracy-latest = <b>{ $accuracy }</b> latest
progress-accuracy-mean = <b>{ $accuracy }</b> average of { $count } games
progress-accuracy-note = How well you played, out of 100.
progress-accuracy-coming = The coach is going through your latest games.
progress-accuracy-summary = Your accuracy in each game, from the earliest to the latest: { $values }.
progress-axis-first = Earlier
progress-axis-last = Latest

## Phases

progress-phases = Phases made
progress-phases-note = Hands in which you laid the phase, of those in which you tried for it.
progress-phases-most-played = These are the { $count } that you have played most.
progress-phases-more = More phases
progress-phases-fewer = Fewer phases
