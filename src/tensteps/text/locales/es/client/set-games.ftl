set-game-daily =
    { $practice ->
        [true] Práctica · { $date }
       *[false] Partida del día · { $date }
    }
set-game-challenge = Reto { $number }
unfinished-set-game = Continuar: { $name }
set-game-to-daily = Ir a la partida del día
set-game-left =
    { $you ->
        [true] Te fuiste antes
       *[false] { $name } se fue antes
    }
leave-uses-try = Si sales, gastas tu único intento en esta partida.
leave-by-idling = Pasar { $length } sin jugar cuenta como salir.
leave-ends-practice = Esta práctica terminará. Puedes empezar otra.
leave-ends-challenge = Este intento terminará sin victoria. Puedes volver a intentar el reto.

## A daily deal that may not be seen yet

sealed-title = Aún no se puede mirar
sealed-note = Es la partida del día de otra persona. Todos reciben las mismas cartas, así que sigue oculta hasta que ese día termine en todo el mundo.
sealed-until = Otras personas aún pueden jugar estas cartas, así que la repetición se abre el { $time }.
