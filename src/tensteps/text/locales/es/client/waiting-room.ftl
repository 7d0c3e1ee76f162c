## Opening a table

room-loading = Buscando la mesa…
room-loading-results = Buscando los resultados…
room-reconnecting = Reconectando…
room-missing = Ninguna mesa tiene este código
room-missing-note = Revisa el enlace, o pide que te lo envíen otra vez.
room-unavailable = Ahora no se puede abrir esta mesa
room-broken = Esta partida no puede seguir
room-go-home = Ir al inicio
room-closed = Esta mesa se cerró
room-closed-note = Todos se fueron, o esperó demasiado sin partida.
room-make-new = Crear otra mesa

## The waiting room’s heading

room-tagline = Forma los grupos de cada fase para subir un peldaño.
room-title-full = Esta mesa está llena
room-title-complete = No quedan asientos libres
room-title-private = Invita a tus amigos
room-title-public =
    { $count ->
        [one] Buscando { $count } jugador
       *[other] Buscando { $count } jugadores
    }
room-title-invited = { $host } te invita a jugar
room-title-guest = Estás en la mesa de { $host }
room-title-removed = Mesa de { $host }
room-title-rematch = Partida { $game } de esta mesa

## The invitation, and the server’s commitment to the deal

room-code = Código de mesa
room-qr-code = Código QR del enlace de invitación
room-link = Enlace de invitación
room-fair-deal = Reparto limpio
room-fair-deal-title = Un reparto que puedes verificar
room-shuffling = Mezclando…

## The seats

room-seats = En la mesa
room-add-seat = Añadir un asiento
room-drop-seat = Quitar un asiento libre
room-add-ai = Añadir una IA
room-remove-note = Su asiento quedará libre para otra persona.
room-remove-confirm = Quitar de la mesa
room-remove = Quitar a { $name }
room-remove-title = ¿Quitar a { $name }?
room-level = Nivel de { $name }
room-free-seats =
    { $count ->
        [0] Sin asientos libres
        [one] { $count } asiento libre
       *[other] { $count } asientos libres
    }

## Notes under a name

room-seat-ai = IA
room-seat-ai-level =
    { $level ->
        [easy] IA, nivel fácil
       *[normal] IA, nivel normal
        [expert] IA, nivel experto
    }
room-seat-you = tú
room-seat-host = anfitrión/a
room-seat-away = ausente
room-seat-busy = cerca
room-seat-ready = todo listo
room-seat-deciding = decidiendo

## Joining, agreeing and starting

room-join = Unirme a la mesa
room-seat-lost = Ya no tienes asiento en esta mesa.
room-watch = Quédate para ver la partida cuando empiece.
room-find-another = Buscar otra mesa
room-agree-rematch = ¿Otra partida con estas reglas?
room-agree-changed = El anfitrión cambió las reglas.
room-agree = Aceptar y jugar
room-take-over = Hacer de anfitrión
room-host-may-be-replaced = Tras { $length }, un invitado puede hacer de anfitrión.
room-start-with-ai = Completar con IA y empezar
room-awaiting-players = Esperando jugadores…
room-take-over-later = Tras { $length } podrás hacer de anfitrión.
room-host-away = { $name } no está.
room-host-busy = { $name } está cerca, y le estamos avisando.
room-awaiting-host = Esperando a que { $name } empiece la partida…
room-awaiting-slow-host = { $name } empezará la partida. Tu asiento queda guardado, así que puedes volver más tarde.
room-awaiting-agreement =
    { $count ->
        [1] Esperando a que { $name } acepte…
       *[other] Esperando a que acepten { $count } jugadores…
    }
room-start = Empezar con { $count } jugadores

## The table’s last game

room-last-game = La última partida
room-last-place = { place-ordinal } { room-last-score }
room-last-score =
    { $left ->
        [true] { $name } (se fue), { NUMBER($score, useGrouping: 0) } pts
       *[false] { $name }, { NUMBER($score, useGrouping: 0) } pts
    }
