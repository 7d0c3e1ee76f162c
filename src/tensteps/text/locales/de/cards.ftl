## Cards. The forms .nom, .acc and .dat have the definite article.

colour =
    { $colour ->
        [red] rot
        [blue] blau
        [green] grün
       *[yellow] gelb
    }
parity =
    { $parity ->
        [odd] ungerade
       *[even] gerade
    }
card-normal = { $colour }e { $number }
    .nom = die { $colour }e { $number }
    .acc = die { $colour }e { $number }
    .dat = der { $colour }en { $number }
    .none = keine { $colour }e { $number }
    .one = eine { $colour }e { $number }
    .plural = { $colour }e { $number }er
card-wild = Joker
    .nom = der Joker
    .acc = den Joker
    .dat = dem Joker
    .none = keinen Joker
    .one = einen Joker
    .plural = Joker
card-skip = Aussetzen-Karte
    .nom = die Aussetzen-Karte
    .acc = die Aussetzen-Karte
    .dat = der Aussetzen-Karte
    .none = keine Aussetzen-Karte
    .one = eine Aussetzen-Karte
    .plural = Aussetzen-Karten

## Slots, in the accusative

slot-number =
    { $times ->
        [1] eine { $number }
       *[other] { $times } weitere { $number }er
    }
    .bare = { $number }
slot-colour-number =
    { $times ->
        [1] eine { $colour }e { $number }
       *[other] { $times } weitere { $colour }e { $number }er
    }
    .bare = { $colour }e { $number }
slot-colour =
    { $times ->
        [1] eine { $colour }e Karte
       *[other] { $times } weitere { $colour }e Karten
    }
slot-parity =
    { $times ->
        [1] eine { parity } Karte
       *[other] { $times } weitere { parity } Karten
    }
slot-colour-parity =
    { $times ->
        [1] eine { parity } { $colour }e Karte
       *[other] { $times } weitere { parity } { $colour }e Karten
    }
slot-any =
    { $times ->
        [1] eine Karte
       *[other] { $times } weitere Karten
    }

## Sets and runs have a noun for each size

need =
    { $kind ->
       *[set] { need.set }
        [run] { need.run }
        [colour] { $size } Karten einer Farbe
        [colour-run] { need.run } einer Farbe
        [parity] { $size } gerade oder ungerade Karten
        [colour-parity] { $size } gerade oder ungerade Karten einer Farbe
    }
    .set =
        { $size ->
            [2] Zwilling
            [3] Drilling
            [4] Vierling
            [5] Fünfling
            [6] Sechsling
            [7] Siebenling
            [8] Achtling
            [9] Neunling
           *[10] Zehnling
        }
    .run =
        { $size ->
            [2] Zweierfolge
            [3] Dreierfolge
            [4] Viererfolge
            [5] Fünferfolge
            [6] Sechserfolge
            [7] Siebenerfolge
            [8] Achterfolge
            [9] Neunerfolge
           *[10] Zehnerfolge
        }
needs =
    { $kind ->
       *[set]
            { $times ->
                [one] { $times } { need.set }
               *[other] { $times } { need.set }e
            }
        [run]
            { $times ->
                [one] { $times } { need.run }
               *[other] { $times } { need.run }n
            }
        [colour-run]
            { $times ->
                [one] { $times } { need.run } einer Farbe
               *[other] { $times } { need.run }n je einer Farbe
            }
    }
phase-count =
    { $count ->
        [one] eine Phase
       *[other] { $count } Phasen
    }
    .dat =
        { $count ->
            [one] einer Phase
           *[other] { $count } Phasen
        }

pattern =
    { $kind ->
       *[set] { pattern-size } gleiche Zahlen
        [run] { pattern-size } in einer Reihe
        [colour] { pattern-size } einer Farbe
        [colour-run] { pattern-size } in Reihe, eine Farbe
        [parity] { pattern-size } gerade oder { pattern-size } ungerade
        [colour-parity] { pattern-size } gerade oder { pattern-size } ungerade, eine Farbe
    }
pattern-size =
    { $size ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $size }
    }

group-set = { $number } ×{ $count }
group-run = { $low } bis { $high }
group-colour-run = { $colour } { $low } bis { $high }
group-colour = { $colour } ×{ $count }
group-parity = { parity } ×{ $count }
group-colour-parity = { $colour } { parity } ×{ $count }
takes-nothing = keine Karte mehr
takes-label = { FORM($cards, "bare") }
