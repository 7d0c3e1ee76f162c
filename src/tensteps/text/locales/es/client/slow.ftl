slow-title = Jugar en varios días
slow-note = Cada uno juega su turno cuando puede.
slow-clock-title = Tiempo por turno
slow-clock-note = Si se acaba, una IA juega solo ese turno.
slow-clock = { $length } por turno
slow-needs-private = Una partida de varios días siempre es privada.

## While it is someone else’s turn

slow-time-left = { $name } aún tiene { $length }.
slow-no-need-to-wait = Puedes volver más tarde.
slow-nudge = Dar un toque
slow-nudge-sent =
    { $you ->
        [true] Le diste un toque.
       *[false] { $name } dio un toque.
    }
slow-next-game = Siguiente mesa

## What has happened since one’s last turn

slow-nudged-you = { $name } te dio un toque.
slow-missed =
    { $count ->
        [one] Se acabó el tiempo, así que una IA jugó tu turno.
       *[other] Se acabó el tiempo { $count } veces, así que una IA jugó tus turnos.
    }
slow-went-out =
    { $you ->
        [true] Cerraste en la ronda { $hand }.
       *[false] { $name } cerró en la ronda { $hand }.
    }
slow-nobody-out = Nadie cerró en la ronda { $hand }.
slow-points = { $name } +{ $points }
slow-see-all = Ver todo
slow-recap-title = Desde tu último turno
slow-recap-hand = Ronda { $hand }
