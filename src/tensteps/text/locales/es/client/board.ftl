## The table during a hand

board-heading = Ten Steps, ronda { $hand }
board-ladder = La subida
board-moves = Jugadas hasta ahora
board-hand = Ronda { $hand }
board-call-turn = Tu turno · { $title }
board-call-stop = ¿Terminamos? · { $title }
board-call-company = Hay alguien en tu mesa · { $title }
board-call-latecomer = Alguien pide jugar · { $title }

## The deck and the discards

deck-draw = Robar del mazo
deck-count =
    { $count ->
        [one] { $count } carta en el mazo
       *[other] { $count } cartas en el mazo
    }
pile-take = Tomar el { $card }
pile-throw = Tirar al pozo, que muestra el { $card }
pile-throw-on-empty = Tirar al pozo vacío
pile-shows = El pozo muestra el { $card }
pile-is-empty = El pozo está vacío
pile-completes = ¡Tómalo!
pile-empty = vacío

## The reader’s hand

hand-label = Tu mano
hand-sort =
    { $by ->
       *[number] Ordenar por número
        [colour] Ordenar por color
    }
hand-just-drawn = carta nueva
hand-in-phase = parte de tu fase
hand-fits = encaja en un grupo
hand-swaps = se puede cambiar por un comodín
hand-badge-new = nueva
hand-badge-fits = sirve
hand-badge-swap = cambio

## Reactions

reactions-label = Reacciones
reactions-open = Decir algo
reactions-caption = Decir
reaction-said = <speaker>{ $name }: </speaker>{ $phrase }
