## The list of public tables

lobby-title = Mesas públicas
lobby-subtitle = Siéntate con quien esté esperando. La IA puede ocupar los asientos libres.
lobby-find = Buscar mesa
lobby-host = Abrir una mesa
lobby-waiting = Esperando jugadores
lobby-ask-name = ¿Cómo quieres que te llamen?
lobby-take-seat = Sentarme
lobby-hints-for =
    { $count ->
        [one] Pistas para { $count } asiento
       *[other] Pistas para { $count } asientos
    }
lobby-host-away = El anfitrión no está
lobby-empty = <b>Ahora no hay nadie esperando.</b> «{ lobby-find }» abre una para que otros se unan, y mientras esperas puedes jugar contra la IA.
lobby-table = Mesa de { $host }
lobby-free-seats =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
lobby-standard-rules = Reglas estándar.
lobby-many-rules = { $first } Y otras { $count } reglas de la casa.
lobby-playing =
    { $count ->
        [0] Ahora no hay nadie más jugando.
        [one] Ahora hay { $count } persona más jugando.
       *[other] Ahora hay { $count } personas más jugando.
    }

## Playing against AI while a public table waits

kept-play = Jugar contra la IA mientras tanto
kept-waiting = Tu mesa pública sigue esperando
kept-will-call = Te avisaremos.
kept-company =
    { $count ->
        [1] { $name } se sentó a tu mesa
       *[other] Hay { $count } personas en tu mesa
    }
kept-started = Tu partida pública empezó
kept-game-is-kept = Esta partida se guardará.
kept-go = Ir a la mesa
kept-closed = Tu mesa pública se cerró
kept-seat-lost = Ya no tienes asiento en la mesa pública
kept-dismiss = Entendido
