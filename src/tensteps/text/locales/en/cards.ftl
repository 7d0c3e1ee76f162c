## Cards

colour =
    { $colour ->
        [red] red
        [blue] blue
        [green] green
       *[yellow] yellow
    }
parity =
    { $parity ->
        [odd] odd
       *[even] even
    }
card-normal = { $colour } { $number }
card-wild = wild
card-skip = Skip

## The cards that would fit one place of a group, wanted once or several $times

slot-number =
    { $times ->
        [1]
            { $number ->
                [8] an 8
                [11] an 11
               *[other] a { $number }
            }
       *[other] { $times } more { $number }s
    }
slot-colour-number =
    { $times ->
        [1] a { $colour } { $number }
       *[other] { $times } more { $colour } { $number }s
    }
slot-colour =
    { $times ->
        [1] a { $colour } card
       *[other] { $times } more { $colour } cards
    }
slot-parity =
    { $times ->
        [1] an { parity } card
       *[other] { $times } more { parity } cards
    }
slot-colour-parity =
    { $times ->
        [1] an { parity } { $colour } card
       *[other] { $times } more { parity } { $colour } cards
    }
slot-any =
    { $times ->
        [1] a card
       *[other] { $times } more cards
    }

## One group that a phase needs, and then the same with how many $times it is needed

need =
    { $kind ->
       *[set] set of { $size }
        [run] run of { $size }
        [colour] { $size } cards of one colour
        [colour-run] run of { $size } in one colour
        [parity] { $size } even or odd cards
        [colour-parity] { $size } even or odd cards of one colour
    }
needs =
    { $kind ->
       *[set]
            { $times ->
                [one] { $times } set of { $size }
               *[other] { $times } sets of { $size }
            }
        [run]
            { $times ->
                [one] { $times } run of { $size }
               *[other] { $times } runs of { $size }
            }
        [colour-run]
            { $times ->
                [one] { $times } run of { $size } in one colour
               *[other] { $times } runs of { $size } in one colour
            }
    }
phase-count =
    { $count ->
        [one] one phase
       *[other] { $count } phases
    }

## The same group for a newcomer, with no word of the game's own. $size is 2 to 10.

pattern =
    { $kind ->
       *[set] { pattern-size } of any number
        [run] { pattern-size } numbers in a row
        [colour] { pattern-size } of any one colour
        [colour-run] { pattern-size } in a row, one colour
        [parity] { pattern-size } all even or all odd
        [colour-parity] { pattern-size } all even or all odd, one colour
    }
pattern-size =
    { $size ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $size }
    }

## The label of a group on the table

group-set = { $number } ×{ $count }
group-run = { $low } to { $high }
group-colour-run = { $colour } { $low } to { $high }
group-colour = { $colour } ×{ $count }
group-parity = { parity } ×{ $count }
group-colour-parity = { parity } { $colour } ×{ $count }
takes-nothing = no more cards
# As in "a 2 or a 10", above a laid group, where there is little room.
takes-label = { $cards }
