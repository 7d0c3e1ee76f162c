## Presets, by their names in game/rules.py

preset-ten-steps-title = Standard
preset-ten-steps-text = The usual game: the first to finish the phases wins.
preset-face-value-title = Face value
preset-face-value-text = Cards cost their number, the fewest points wins, and a tie is played off.
preset-family-title = Family
preset-family-text = A Skip hits the next player, you wait a turn to add cards, and a finisher must go out.
preset-masters-title = Masters
preset-masters-text = The usual rules, with a harder list of phases.

## Lists of phases, and the parts of one that make a shorter game

phases-standard-title = Standard
phases-masters-title = Masters
phases-sentence =
    { $list ->
        [standard] The ten standard phases.
        [masters] The ten Masters phases.
        [first-standard] The first { $count } of the ten standard phases.
       *[other] A list of { phase-count }.
    }
# The standard $list goes without saying.
phases-summary =
    { $list ->
        [standard] { $part }
       *[other] { $title }, { LOWER($part) }
    }
phases-part-all = All ten
phases-part-first-five = First five
phases-part-even = Even ones
phases-part-odd = Odd ones

## How the length of a game was estimated, for so many $humans and $ai players

length-people =
    { $humans ->
        [one] one person
       *[other] { $humans } people
    }
length-players =
    { $ai ->
        [0] { length-people }
        [one] { length-people } and { $ai } AI player
       *[other] { length-people } and { $ai } AI players
    }
length-method = Estimated for { length-players } from games simulated on the standard rules, with { $seconds } s a human turn.
