## Names. A verb changes with $you, so each sentence selects by it.

you = Tú
you-in-list = tú
default-name = Visitante
name-of-empty-seat = Asiento { $number }
name-repeated = { $name } ({ $number })

## A seat at the table

seats-label = Asientos
seat-ai = IA
seat-stand-in = Juega una IA
seat-skipped = Pierde el próximo turno
seat-disconnected = Sin conexión
seat-phase = <word>Fase </word>{ $phase }
seat-cards =
    { $count ->
        [one] { $count }<word> carta</word>
       *[other] { $count }<word> cartas</word>
    }
seat-points = { $points } pts
seat-finished = { $place }.ª posición
seat-not-in-playoff = Fuera del desempate
seat-joining = Juega desde la próxima ronda
seat-no-phase = Aún sin fase
seat-needs =
    { $you ->
        [true] Necesitas <b>{ $phase }</b>
       *[false] Necesita <b>{ $phase }</b>
    }

## A rival’s last turn

seat-took = tomó
seat-swapped = cambió
seat-threw = tiró
seat-took-card = Tomó el { $card }
seat-swapped-cards =
    { $count ->
        [one] Cambió el { $cards } por un comodín
       *[other] Cambió por comodines: { $cards }
    }
seat-threw-card = Tiró el { $card }

## A group of the reader’s phase. $need may be of either gender and number, so nothing agrees with it.

seat-so-far = Lo que llevas, aún sin bajar
group-lacks =
    { $lacking ->
        [one] (falta { $lacking })
       *[other] (faltan { $lacking })
    }
group-so-far =
    { $held ->
        [0] { CAPITAL($need) }: aún sin cartas
       *[other]
            { $lacking ->
                [0] { CAPITAL($need) }: tienes { $cards }, y no te falta nada
                [one] { CAPITAL($need) }: tienes { $cards }, y te falta { $lacking } carta
               *[other] { CAPITAL($need) }: tienes { $cards }, y te faltan { $lacking } cartas
            }
    }

## A group that has been laid

group-name =
    { $you ->
        [true] tu grupo { $label }
       *[false] grupo { $label } de { $name }
    }
group-add-to =
    { $you ->
        [true] Añadir a { group-name }
       *[false] Añadir al { group-name }
    }
group-swap-in =
    { $fits ->
        [true] { group-add-to }, o cambiar por su comodín
       *[false]
            { $you ->
                [true] Cambiar por el comodín de { group-name }
               *[false] Cambiar por el comodín del { group-name }
            }
    }
group-swap = Cambio
group-takes =
    { BEGINS($cards, "ninguna") ->
        [true] no admite { $cards }
       *[false] admite { $cards }
    }
group-description = { $cards }; { $takes }
