## Cards. All are masculine. A card’s form "of" has the contraction "del".

colour =
    { $colour ->
        [red] rojo
        [blue] azul
        [green] verde
       *[yellow] amarillo
    }
    .plural =
        { $colour ->
            [red] rojos
            [blue] azules
            [green] verdes
           *[yellow] amarillos
        }
    .feminine =
        { $colour ->
            [red] roja
            [blue] azul
            [green] verde
           *[yellow] amarilla
        }
    .feminine-plural =
        { $colour ->
            [red] rojas
            [blue] azules
            [green] verdes
           *[yellow] amarillas
        }
parity =
    { $parity ->
        [odd] impar
       *[even] par
    }
    .plural =
        { $parity ->
            [odd] impares
           *[even] pares
        }
card-normal = { $number } { $colour }
    .of = del { $number } { $colour }
    .plural = { number-plural } { FORM($colour, "plural") }
card-wild = comodín
    .of = del comodín
    .plural = comodines
card-skip = Salto
    .of = del Salto
    .plural = Saltos
# A figure has no plural, so it is spelled out.
number-plural =
    { $number ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] onces
        [12] doces
       *[other] { $number }
    }

## The cards that would fit one place of a group

slot-number =
    { $times ->
        [1] un { $number }
       *[other] { $times } { number-plural } más
    }
slot-colour-number =
    { $times ->
        [1] un { $number } { $colour }
       *[other] { $times } { number-plural } { FORM($colour, "plural") } más
    }
slot-colour =
    { $times ->
        [1] una carta { FORM($colour, "feminine") }
       *[other] { $times } cartas { FORM($colour, "feminine-plural") } más
    }
slot-parity =
    { $times ->
        [1] una carta { parity }
       *[other] { $times } cartas { parity.plural } más
    }
slot-colour-parity =
    { $times ->
        [1] una carta { FORM($colour, "feminine") } { parity }
       *[other] { $times } cartas { FORM($colour, "feminine-plural") } { parity.plural } más
    }
slot-any =
    { $times ->
        [1] una carta
       *[other] { $times } cartas más
    }

## The groups that a phase needs. A set of 2 to 5 is named by its size.

need =
    { $kind ->
       *[set]
            { $size ->
                [2] pareja
                [3] trío
                [4] cuarteto
                [5] quinteto
               *[other] grupo de { $size } iguales
            }
        [run] escalera de { $size }
        [colour] { $size } cartas de un color
        [colour-run] escalera de color de { $size }
        [parity] { $size } cartas pares o impares
        [colour-parity] { $size } cartas pares o impares de un color
    }
needs =
    { $times ->
        [one] { $times } { need }
       *[other]
            { $kind ->
               *[set]
                    { $size ->
                        [2] { $times } parejas
                        [3] { $times } tríos
                        [4] { $times } cuartetos
                        [5] { $times } quintetos
                       *[other] { $times } grupos de { $size } iguales
                    }
                [run] { $times } escaleras de { $size }
                [colour-run] { $times } escaleras de color de { $size }
            }
    }
phase-count =
    { $count ->
        [one] una fase
       *[other] { $count } fases
    }

## The same group for a newcomer

pattern =
    { $kind ->
       *[set] { $size } números iguales
        [run] { $size } números seguidos
        [colour] { $size } del mismo color
        [colour-run] { $size } seguidos, de un color
        [parity] { $size } pares o { $size } impares
        [colour-parity] { $size } pares o { $size } impares, de un color
    }

## The label of a group on the table. The form "span" follows "la escalera".

group-set = { $number } ×{ $count }
group-run = { $low } a { $high }
    .span = del { $low } al { $high }
group-colour-run = { $low } a { $high } { $colour }
    .span = { FORM($colour, "feminine") } del { $low } al { $high }
group-colour = { $colour } ×{ $count }
group-parity = { parity.plural } ×{ $count }
group-colour-parity = { parity.plural } { FORM($colour, "plural") } ×{ $count }
# A sentence about it needs "no" before its verb, and selects by "amount". The client’s group-takes
# has only these words, and knows them by how they begin.
takes-nothing = ninguna más
    .amount = none
takes-label = { $cards }
