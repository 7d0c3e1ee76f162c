notices-label = Novedades de la mesa
stop-propose =
    { $between ->
        [true] Terminar aquí
       *[false] Que sea la última ronda
    }
stop-explained =
    { $between ->
        [true] La partida terminará ahora, con los puestos tal como están.
       *[false] La partida terminará tras esta ronda, con los puestos tal como queden.
    }
stop-earns-no-win = La IA ocupa todos los demás asientos, así que ir por delante al parar no da la victoria.
stop-others-asked = Antes se preguntará a los demás.
stop-not-with-stake = Con apuesta, una partida solo se puede parar a partir de la ronda { $hand }, y con una persona en cada asiento.
stop-too-late = Aquí ya no hay nada que decidir.
stop-proposed =
    { $between ->
        [true]
            { $you ->
                [true] Pediste terminar aquí la partida.
               *[false] { $name } pidió terminar aquí la partida.
            }
       *[false]
            { $you ->
                [true] Pediste que esta sea la última ronda.
               *[false] { $name } pidió que esta sea la última ronda.
            }
    }
stop-awaiting = Esperando a { $names }
stop-awaiting-briefly = Esperando hasta { $length } a { $names }
stop-more = { $count } más
stop-answer-soon = Sin respuesta en { $length }, cuenta como un sí.
stop-pays-chips = Entonces las fichas se pagan por puesto.
stop-agree = Aceptar
stop-decline = Seguir
stop-withdraw = Cancelar
stop-declined =
    { $you ->
        [true] Elegiste seguir jugando.
       *[false] { $name } quiere seguir jugando.
    }
stop-lapsed = No todos aceptaron parar, así que la partida sigue.
stop-last-hand = Última ronda
stop-hand-of =
    { $last ->
        [true] Última ronda: { $hand } de { $hands }
       *[false] Ronda { $hand } de { $hands }
    }

## Pausing

pause-begin = Pausar
pause-resume = Reanudar
pause-by =
    { $you ->
        [true] Pausaste la partida.
       *[false] { $name } pausó la partida.
    }
