list-locale = { "es" }
series-separator = { ", " }
note-separator = { " · " }
# It stands alone. A sentence says "en 1.ª posición", which needs no "1.er" and no player’s gender.
place-ordinal = { $place }.º
day-of-month = { $day }
time-just-now = ahora mismo
time-two-minutes = dos minutos
time-length =
    { $unit ->
        [day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
       *[second] { $count } segundos
    }
full-stop = { $clause }.
sentence-separator = { " " }
