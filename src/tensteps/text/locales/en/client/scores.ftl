## What a hand did to each seat

scores-hand = Hand { $hand }
scores-name-left = { $name } (left)
scores-progress =
    { $result ->
        [playoff] Played off
        [climbed] Made phase { $phase }
        [moved-on] Missed phase { $phase }, but moves on
        [laid] Laid phase { $phase }, but must play it again
        [uncounted] Laid phase { $phase }, but it did not count
        [missed] Missed phase { $phase }
       *[none] Chose no phase
    }
scores-progress-and-out = { scores-progress }, and went out
scores-total = { $points } in all

## The places at the end of a game

places-label = Places
places-left-early = Left early. An AI player finished
places-phases-done =
    { $count ->
        [one] { $count } phase done
       *[other] { $count } phases done
    }
# Where everyone moves on, laid or not.
places-phases-laid =
    { $count ->
        [one] { $count } phase laid
       *[other] { $count } phases laid
    }
places-points = { $points } pts

## The score sheet, and the standings over several games

score-sheet = Score sheet
score-sheet-hand = Hand
score-sheet-playoff = Playoff
# The row of the points that a latecomer began with.
score-sheet-joined = Joined
# Read after a hand's points.
score-sheet-climbed = and climbed
score-sheet-empty = No hand has been scored yet.
score-sheet-total = Total
standings-title = Standings at this table
standings-player = Player
standings-wins = Wins
standings-games = Games
standings-chips = Chips

## How a game ended. $past is "true" for an earlier game.

outcome-everyone-left = Everyone left
outcome-winner =
    { $past ->
        [true] { subject } won
       *[false]
            { $you ->
                [true] You win!
               *[false] { $name } wins
            }
    }
outcome-shared =
    { $past ->
        [true] { $names } shared the win
       *[false] { $names } share the win
    }
# After the other winners' names, for seats that people had left. $alone if it is the first.
outcome-stand-ins =
    { $count ->
        [one]
            { $alone ->
                [true] An AI player
               *[false] an AI player
            }
       *[other] AI players
    }
# For a first place that earns no win. $name may be several.
outcome-came-first =
    { $count ->
       *[other] { subject } came first
    }
outcome-no-win-took-over = A seat that is taken over earns no win.
outcome-no-win-stopped-alone = Stopping the game alone earns no win.
outcome-ended-by-stop =
    { $hands ->
        [one] The game was stopped after { $hands } hand.
       *[other] The game was stopped after { $hands } hands.
    }
outcome-ended-by-hands =
    { $hands ->
        [one] It was a game of { $hands } hand.
       *[other] It was a game of { $hands } hands.
    }
outcome-everyone-moved-on = Everyone moved on after each hand, so points decided.
# $notes are those under a name, such as "Joined in hand 3".
outcome-aside = { $name }: { $notes }
outcome-left =
    { $count ->
       *[other] { $names } left before the end.
    }
outcome-you-left = You left before the end.
outcome-your-place = You came { place-ordinal }.
outcome-decided-by-points = Fewer points broke the tie.
outcome-decided-by-lowest-score = The lowest score wins.
outcome-decided-by-most-phases = The most phases done wins.
outcome-decided-by-fewest-points = Level on phases, so fewer points decided.
outcome-decided-by-playoff = A playoff decided it.
outcome-finished-first = { subject } finished first.
outcome-took =
    { $hands ->
        [one] The game took { $hands } hand.
       *[other] The game took { $hands } hands.
    }
outcome-stopped =
    { $hands ->
        [0] The game stopped in its first hand.
        [one] The game stopped after { $hands } hand.
       *[other] The game stopped after { $hands } hands.
    }
