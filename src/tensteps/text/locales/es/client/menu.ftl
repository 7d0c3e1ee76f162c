## The table’s menu and its pages

menu-open = Menú
menu-title = Mesa { $code }
menu-page-scores = Puntos
menu-page-moves = Jugadas
menu-page-players = Jugadores
menu-page-invite = Invitar a alguien
menu-page-stop = Terminar antes
menu-page-fair-deal = Reparto limpio
menu-page-leave = Dejar la mesa
menu-home = Inicio
menu-continue-later = Seguir más tarde
menu-keys =
    <key>{ "D" }</key> roba, <key>{ "T" }</key> toma, <key>{ "L" }</key> baja, { $swap ->
        [true] <key>{ "A" }</key> añade, <key>{ "W" }</key> cambia,
       *[false] <key>{ "A" }</key> añade,
    } <key>{ "X" }</key> descarta, <key>{ "S" }</key> ordena y <key>{ "H" }</key> da una pista. Las flechas recorren tu mano, <key>Espacio</key> elige una carta, y las flechas con <key>Mayús</key> la mueven.

## Settings

settings-on = Sí
settings-off = No
settings-help = Ayuda con mi fase
settings-hints = Pistas
settings-hints-simple = Sencillas
settings-hints-expert = Expertas
settings-large-print = Letra grande
settings-sound = Sonido
settings-theme = Tema
settings-theme-auto = Auto
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-reactions = Reacciones
settings-pace = Ritmo de la IA
settings-pace-normal = Pausado
settings-pace-fast = Rápido

## Who is in a seat

players-ai =
    { $level ->
        [easy] IA, nivel fácil. No ve cartas ocultas
       *[normal] IA, nivel normal. No ve cartas ocultas
        [expert] IA, nivel experto. No ve cartas ocultas
    }
players-left = Se fue
players-left-early = Se fue. Una IA ocupa su asiento
players-away = Ausente. Una IA juega en su lugar
players-presence =
    { $connected ->
        [true] En línea
       *[false] Sin conexión
    }
players-host = Anfitrión/a. { players-presence }
players-moved = { $status }. Pasó a otro dispositivo

## Leaving

leave-frees-seat = Tu asiento quedará libre para otra persona.
leave-after-game = La partida terminó. No tendrás asiento en la revancha.
leave-ends-game = Eres la última persona aquí, así que la partida terminará.
leave-keeps-place = Ya terminaste, y conservas tu puesto.
leave-to-ai = Una IA ocupará tu asiento, y no podrás recuperarlo.
leave-or-stop = ¿Hora de parar? Si la partida se termina antes, todos tienen un puesto.
leave-cost =
    { $chips ->
        [0] <b>Salir ahora no cuesta fichas.</b>
       *[other] <b>Salir ahora cuesta { chips },</b> lo mismo que el último puesto.
    }
leave-confirm =
    { $chips ->
        [0] Salir definitivamente
       *[other] Salir y pagar { chips }
    }

## Fair deal

fair-commitment = El servidor eligió un secreto antes de esta partida. Esta es su huella:
fair-nonces = Después, el navegador de cada jugador añade su propio número al azar. Cada mezcla sale del secreto y de esos números, así que nadie puede elegir las cartas.
fair-added-by = Quién añadió un número: { $names }.
fair-added-so-far-by = Quién añadió un número hasta ahora: { $names }.
fair-you = tú
fair-secret = La partida terminó, así que aquí está el secreto:
fair-limits = Tras la partida, la repetición te deja verificar el secreto y cada reparto con un solo botón. El servidor sí conoce las cartas durante el juego. Las IA no ven las cartas ocultas.
fair-matched-commitment = El servidor eligió un mismo secreto para todos los que juegan la partida de este día. Tus amigos deberían ver la misma huella:
fair-matched-draws = Cada mezcla sale de ese secreto. Los dos jugadores roban de extremos opuestos del mazo, así que ninguno cambia lo que roba el otro, salvo que el mazo se acabe.
fair-matched-limits = Cuando acabe la partida y ese día termine en todo el mundo, la repetición te dejará verificar cada reparto. Aquí nadie añade un número al azar, así que el servidor pudo elegir las cartas, y las conoce durante el juego. Las IA no ven las cartas ocultas.
