## Presets, by their names in game/rules.py

preset-ten-steps-title = Standard
preset-ten-steps-text = The usual game: the first to finish the phases wins.
preset-face-value-title = Face value
preset-face-value-text = Cards cost their number, the fewest points wins, and a tie is played off.
preset-family-title = Family
preset-family-text = A Skip hits the next player, you wait a turn to add cards, and a finisher must go out.
preset-masters-title = Masters
preset-masters-text = The usual rules, with a harder list of phases. Picking your own phase is the house rule “Free phases”.

## Lists of phases, and the parts of one that make a shorter game

phases-gentle-title = Gentle
phases-gentle-text = Small groups that come quickly, for children and first games.
phases-odds-and-evens-title = Odds and evens
phases-odds-and-evens-text = Odd or even cards in every phase. Hands are quick, since so many cards fit.
phases-colours-title = Colours
phases-colours-text = Every group is of one colour.
phases-runs-title = All runs
phases-runs-text = Nothing but runs, from four cards up to ten.
phases-twenty-title = Twenty steps
phases-twenty-text = A long climb in small steps, from very easy to very hard.
phases-standard-title = Standard
phases-standard-text = The ten phases that most people know.
phases-masters-title = Masters
phases-masters-text = A harder list than the standard one. It does not let you pick your phase: that rule is “Free phases”.
phases-very-hard-title = Very hard
phases-very-hard-text = Big groups with few cards to spare. Expect to be stuck.
phases-sentence-whole =
    { $list ->
        [standard] The ten standard phases.
        [masters] The ten Masters phases, a harder list.
       *[other] The { $count } phases of the list “{ $title }”.
    }
phases-sentence-first =
    { $list ->
        [standard] The first { $count } of the ten standard phases.
       *[other] The first { $count } phases of the list “{ $title }”.
    }
phases-sentence-unnamed = A list of { phase-count }.
# The standard $list goes without saying.
phases-summary =
    { $list ->
        [standard] { $part }
       *[other] { $title }, { LOWER($part) }
    }
phases-part-all =
    { $count ->
        [10] All ten
        [20] All twenty
       *[other] All { $count }
    }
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
length-method = Estimated for { length-players } from games between AI players, with { $seconds } s a human turn.
