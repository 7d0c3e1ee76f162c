## Starting one

pad-title = Libreta de puntos
pad-subtitle = Tú pones las cartas. Nosotros llevamos la cuenta.
pad-unfinished = Partidas sin terminar
pad-last-used = Último uso: { $ago }
pad-has-unsent = Hay una ronda sin guardar en este dispositivo
pad-who-plays = ¿Quién juega?
pad-seating-order = Sigue el orden en que se reparte: hacia la izquierda.
pad-club = Cuenta en
pad-no-club = Ningún club
pad-members = Miembros
pad-name-label = Jugador { $number }
pad-remove-person = Quitar a { $name }
pad-deals-first = Reparte primero
pad-seat-name = { $number }. { $name }
pad-head-starts = Ventajas
pad-head-starts-summary =
    { $count ->
        [0] Todos empiezan igual
        [one] Para { $count } jugador
       *[other] Para { $count } jugadores
    }
pad-head-start =
    { $count ->
        [0] Ninguna
        [one] { $count } fase hecha
       *[other] { $count } fases hechas
    }
pad-needs-names = Escribe al menos dos nombres.
pad-start = Empezar a anotar
pad-club-title = Con cartas de verdad
pad-club-start = Abrir una libreta

## The pad

pad-loading = Abriendo la libreta…
pad-missing = Ninguna libreta tiene este código
pad-missing-note = Revisa el enlace. También puede que la hayan eliminado.
pad-hand = Ronda { $hand }
pad-playoff = Desempate
pad-deals = Reparte { $name }.
pad-behind = Estos puntos son de antes de la ronda { $hand }.
pad-last-hand = Es la última ronda.
pad-playoff-explained = Gana quien cierre.
pad-players = Jugadores
pad-dealer = Reparte
pad-phase = Fase { $phase } · { $text }
pad-any-phase = Puede elegir cualquier fase
pad-any-phase-but = Puede elegir cualquier fase menos la { $phases }
pad-phases-left = Puede elegir la fase { $phases }
pad-enter-hand = Anotar la ronda { $hand }
pad-correct-hand = Corregir la ronda { $hand }
pad-tap-to-correct = Toca una ronda para corregirla.
pad-row-unused = No cuenta
pad-row-waiting = En espera
pad-following = Estás siguiendo esta partida. Se actualiza sola.
pad-play-again = Jugar otra vez
pad-next-game = Ir a la siguiente partida
pad-misfit = La ronda { $hand } ya no cuadra, así que la cuenta se detiene antes. { $why } No se pierde nada: al corregirla, la cuenta sigue.
pad-ended-sooner =
    { $count ->
        [one] Tras una corrección, la partida terminó una ronda antes. Esa ronda se conserva, pero no cuenta.
       *[other] Tras una corrección, la partida terminó { $count } rondas antes. Esas rondas se conservan, pero no cuentan.
    }

## Entering a hand

pad-went-out = Cerró
pad-went-out-label = { $name } cerró
pad-laid = Bajó
pad-laid-label = { $name } bajó
pad-points-label = Puntos de { $name }
pad-points-placeholder = pts
pad-phase-label = La fase que bajó { $name }
pad-which-phase = ¿Qué fase?
pad-count-for = Contar las cartas de { $name }
pad-begin = ¿Quién cerró? Toca «Cerró» junto a su nombre.
pad-cards-left =
    { $count ->
        [0] Toca las cartas que le quedan a { $name }
        [one] A { $name } le queda { $count } carta
       *[other] A { $name } le quedan { $count } cartas
    }
pad-cards-of-ten = { $name } no bajó: { $count } de { $all } cartas
pad-card-span = { $from } a { $to }
pad-add-card =
    { $points ->
        [one] { $card }, { $points } punto
       *[other] { $card }, { $points } puntos
    }
pad-undo-card = Deshacer
pad-fill =
    { $all ->
        [true] Las { $count } son de { $cards }
       *[false]
            { $count ->
                [0] Ya están las diez
                [one] La última es de { $cards }
               *[other] Las otras { $count } son de { $cards }
            }
    }
pad-save = Guardar ronda
pad-save-called-off = Guardar: nadie cerró
pad-needs-points = Cuenta las cartas de { $name }, o toca «Cerró».
pad-too-many-points = { $name } puede tener { $most } puntos como máximo en una ronda.
pad-needs-phase = Elige la fase que bajó { $name }.
pad-changed-meanwhile = Esta ronda se guardó en otro dispositivo desde que empezaste. Guarda la tuya para comparar las dos.
pad-not-yet-saved = Empezaste esta corrección antes. Aún no está guardada.
pad-undo-changes = Deshacerla
pad-show-theirs = Usar la otra

## Hands that the server does not have

pad-waiting =
    { $count ->
        [one] Hay una ronda en espera en este dispositivo. Se enviará cuando este sitio esté abierto y haya conexión.
       *[other] Hay { $count } rondas en espera en este dispositivo. Se enviarán cuando este sitio esté abierto y haya conexión.
    }
pad-not-saved = Tu ronda { $hand } no está guardada
pad-theirs = En la libreta
pad-mine = La tuya
pad-taken-back = La borraron.
pad-entry-seat =
    { $laid ->
        [true]
            { $phase ->
                [0] { $name } { $points }, bajó
               *[other] { $name } { $points }, bajó la fase { $phase }
            }
       *[false] { $name } { $points }
    }
pad-keep-theirs = Dejar la de la libreta
pad-use-mine = Usar la mía
pad-keep-both = Añadir la mía como ronda { $hand }
pad-change-mine = Cambiarla
pad-discard-mine = Desecharla

## The menu

pad-menu = Esta partida
pad-share = Que otros la sigan
pad-share-note = En sus teléfonos o en la tele
pad-share-explained = Cualquiera con este enlace puede ver los nombres y los puntos. El enlace por sí solo no permite cambiar nada.
pad-qr-code = Código QR del enlace de esta libreta
pad-code = Código
pad-link = Enlace de esta libreta
pad-rules = Fases y reglas
pad-counts-in-club = Al terminar, la partida cuenta en este club
pad-start-another = Abrir otra libreta
pad-take-back = Borrar la ronda { $hand }
pad-deed-stop = Terminar aquí la partida
pad-deed-resume = Seguir jugando
pad-deed-unlink = Quitar esta partida de mi historial
pad-deed-delete = Eliminar esta libreta
pad-explained-take-back = La ronda se borra de la hoja, para todos. Si prefieres cambiarla, tócala en la hoja de puntos.
pad-explained-stop = Los puestos se dan tal como están las cosas. Después aún se puede seguir jugando.
pad-explained-resume = Se anulan los puestos, y la partida sigue donde se quedó.
pad-explained-unlink = Tu nombre y tus puntos se quedan en la libreta, pero el resultado ya no cuenta para ti. Si no la creaste tú, solo podrás seguirla. No se puede deshacer.
pad-explained-delete = La libreta y todas sus rondas desaparecen, para todos. No se puede deshacer.
pad-result-leaves-club = Su resultado dejará de contar en el club.
