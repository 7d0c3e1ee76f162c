tv-offer = Ver en la tele
tv-title = { $code } en la tele
tv-scan-join = Escanea para unirte
tv-scan-watch = Escanea para mirar
tv-scan-results = Escanea para ver el resultado
tv-scan-follow = Escanea para seguir la partida
tv-free-seat = Asiento libre
tv-host-starts = { $host } puede empezar la partida.
tv-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
tv-turn = Turno de { $name }
tv-playoff = Desempate
tv-waiting-for-many = Esperando a { $count } jugadores…
tv-stop-asked = Alguien quiere terminar la partida. Responde en tu teléfono.
