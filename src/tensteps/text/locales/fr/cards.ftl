## Every card is masculine and begins with no vowel (le 8, le 11, le joker, le passe-tour), so
## sentences write "le" and "du" themselves. `.definite` is for a list, where each card needs its own.

colour =
    { $colour ->
        [red] rouge
        [blue] bleu
        [green] vert
       *[yellow] jaune
    }
    .plural = { colour }s
    .feminine =
        { $colour ->
            [red] rouge
            [blue] bleue
            [green] verte
           *[yellow] jaune
        }
    .feminine-plural = { colour.feminine }s
parity =
    { $parity ->
        [odd] impair
       *[even] pair
    }
    .feminine = { parity }e
    .feminine-plural = { parity }es
card-normal = { $number } { $colour }
    .definite = le { card-normal }
card-wild = joker
    .definite = le joker
    .plural = jokers
card-skip = passe-tour
    .definite = le passe-tour
    .plural = passe-tours

## Slots

# In letters, since a figure often follows: "deux autres 8".
slot-times =
    { $times ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $times }
    }
slot-number =
    { $times ->
        [1] un { $number }
       *[other] { slot-times } autres { $number }
    }
slot-colour-number =
    { $times ->
        [1] un { $number } { $colour }
       *[other] { slot-times } autres { $number } { FORM($colour, "plural") }
    }
slot-colour =
    { $times ->
        [1] une carte { FORM($colour, "feminine") }
       *[other] { slot-times } autres cartes { FORM($colour, "feminine-plural") }
    }
slot-parity =
    { $times ->
        [1] une carte { parity.feminine }
       *[other] { slot-times } autres cartes { parity.feminine-plural }
    }
slot-colour-parity =
    { $times ->
        [1] une carte { FORM($colour, "feminine") } { parity.feminine }
       *[other] { slot-times } autres cartes { FORM($colour, "feminine-plural") } { parity.feminine-plural }
    }
slot-any =
    { $times ->
        [1] une carte
       *[other] { slot-times } autres cartes
    }

## Sets of 2, 3 and 4 have names of their own. Never write "brelan de 3": it means three 3s.

need =
    { $kind ->
       *[set]
            { $size ->
                [2] paire
                [3] brelan
                [4] carré
               *[other] { $size } cartes de même numéro
            }
        [run] suite de { $size }
        [colour] { $size } cartes de même couleur
        [colour-run] suite de { $size } de même couleur
        [parity] { $size } cartes paires ou impaires
        [colour-parity] { $size } cartes paires ou impaires de même couleur
    }
needs =
    { $times ->
        [one]
            { $kind ->
               *[set]
                    { $size ->
                        [2] { $times } paire
                        [3] { $times } brelan
                        [4] { $times } carré
                       *[other] { need }
                    }
                [run] { $times } { need }
                [colour-run] { $times } { need }
            }
       *[other]
            { $kind ->
               *[set]
                    { $size ->
                        [2] { $times } paires
                        [3] { $times } brelans
                        [4] { $times } carrés
                       *[other] { $times } fois { need }
                    }
                [run] { $times } suites de { $size }
                [colour-run] { $times } suites de { $size } de même couleur
            }
    }
phase-count =
    { $count ->
        [1] une phase
        [one] { $count } phase
       *[other] { $count } phases
    }

## Patterns

pattern =
    { $kind ->
       *[set] { pattern-size } mêmes numéros
        [run] { pattern-size } à la suite
        [colour] { pattern-size } de même couleur
        [colour-run] { pattern-size } à la suite, même couleur
        [parity] { pattern-size } pairs ou { pattern-size } impairs
        [colour-parity] { pattern-size } pairs ou { pattern-size } impairs, même couleur
    }
pattern-size =
    { $size ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $size }
    }

## Labels. `.after-suite` follows the noun: "la suite verte de 4 à 7".

group-set = { $number } ×{ $count }
group-run = { $low } à { $high }
    .after-suite = de { $low } à { $high }
group-colour-run = { $low } à { $high } { $colour }
    .after-suite = { FORM($colour, "feminine") } de { $low } à { $high }
group-colour = { $colour } ×{ $count }
group-parity = { parity } ×{ $count }
group-colour-parity = { $colour } { parity } ×{ $count }
# `.polarity` lets a sentence put its verb in the negative.
takes-nothing = plus rien
    .polarity = negative
takes-label = { $cards }
