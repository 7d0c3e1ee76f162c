## The page

replay-title = Repetición de la partida { $game }
replay-game = Partida { $game }
replay-loading = Buscando la partida…
replay-failed = No se puede mostrar esta partida
replay-go-to-table = Ir a la mesa
replay-back = Volver a la mesa
replay-contents = Sobre esta partida
replay-review = Análisis
replay-luck = Suerte
replay-proof = Reparto limpio
replay-games = Partidas de esta mesa

## Stepping through a hand

replay-hand-of = Ronda { $hand } de { $last }
replay-move-of = Jugada { $move } de { $last }
replay-hand = Ronda
replay-playoff = Desempate
replay-the-deal = El reparto
replay-move = Jugada
replay-play = Reproducir la ronda
replay-pause = Pausa
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-keys = <kbd>←</kbd> <kbd>→</kbd> recorren las jugadas. Con <kbd>Mayús</kbd>, las rondas.

## For screen readers

replay-seats = Asientos
replay-held =
    { $you ->
        [true] En tu mano: { $cards }
       *[false] En la mano de { $name }: { $cards }
    }
replay-held-nothing =
    { $you ->
        [true] En tu mano: nada
       *[false] En la mano de { $name }: nada
    }
replay-deck =
    { $deck ->
        [one] El mazo tiene { $deck } carta.
       *[other] El mazo tiene { $deck } cartas.
    }
replay-piles = { replay-deck } El pozo muestra el { $card }.
replay-piles-no-discard = { replay-deck } El pozo está vacío.

## What has just happened

replay-dealt =
    { $you ->
        [true] Repartiste.
       *[false] { $name } repartió.
    }
replay-dealt-and-turned-up =
    { $you ->
        [true] Repartiste y descubriste el { $card }.
       *[false] { $name } repartió y descubrió el { $card }.
    }
replay-drew =
    { $you ->
        [true] Robaste el { $card } del mazo.
       *[false] { $name } robó el { $card } del mazo.
    }
replay-laid =
    { $you ->
        [true] Bajaste la fase: { $groups }.
       *[false] { $name } bajó la fase: { $groups }.
    }

## What came between the moves

replay-joined =
    { $you ->
        [true] Te uniste en un asiento nuevo
       *[false] { $name } se unió en un asiento nuevo
    }
replay-stop-after = La mesa acordó que esta fuera la última ronda
replay-stop-here = La mesa acordó terminar aquí la partida

## At the end of a hand

replay-end-out = Esa fue la última carta.
replay-end-called-off = La ronda se dio por terminada.
replay-end-left = Aquí se fueron todos.
replay-end-rules-changed = Las reglas cambiaron desde entonces, así que no se puede mostrar el resto de esta ronda.
