invite-explained =
    { $room ->
        [true] Cualquiera con este enlace, o con el código { $code }, puede mirar y pedir jugar.
       *[false] Cualquiera con este enlace, o con el código { $code }, puede mirar. Ahora no hay ningún asiento que dar.
    }

## A watcher asks to play

late-welcome = Hay lugar para ti en esta partida.
late-ask = Pedir jugar
late-asking = Pediste jugar. Esperando respuesta…
late-let-in =
    { $last ->
        [true] Ahora esta es la última ronda, así que no tendrás un asiento nuevo.
       *[false] ¡Estás dentro! Tendrás asiento en la próxima ronda.
    }
late-may-take-over = Aún pueden darte el de una IA.
late-withdraw = Cancelar
late-turned-away = Esta vez la respuesta fue que no.
late-closed = En esta partida solo puedes mirar.
late-no-room =
    { $last ->
        [true] Es la última ronda, así que no se pueden añadir asientos.
       *[false] La mesa está llena.
    }

## The host answers

late-asks = { $name } pide jugar.
late-more-asking =
    { $count ->
        [one] Y { $count } persona más.
       *[other] Y { $count } personas más.
    }
late-let-in-button = Admitir
late-say-no = No
late-where = ¿Dónde se sienta { $name }?
late-new-seat = Un asiento nuevo, en la próxima ronda
late-new-seat-note = Empieza con el mínimo de fases y el máximo de puntos de quienes siguen jugando.
late-take-over = El asiento de { $name }, ahora
late-take-over-note =
    { $phase ->
        [0] { places-phases-done }, { places-points }.
       *[other] En la fase { $phase }, { places-points }.
    }

## Everyone is told

late-coming =
    { $count ->
        [one] { $names } se unirá en la próxima ronda.
       *[other] { $names } se unirán en la próxima ronda.
    }
late-joined =
    { $you ->
        [true] Te uniste a la partida.
       *[false] { $name } se unió a la partida.
    }
late-joined-level = Empiezas con el mínimo de fases y el máximo de puntos de quienes siguen jugando.
late-took-over =
    { $you ->
        [true] Relevaste a { $from }.
       *[false] { $name } relevó a { $from }.
    }
late-joined-note = Desde la ronda { $hand }
late-took-over-note = En lugar de { $name } desde la ronda { $hand }
