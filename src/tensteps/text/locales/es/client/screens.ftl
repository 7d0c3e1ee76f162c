screen-title = { $title } · { site-name }
screen-try-again = Reintentar
screen-profile = Perfil
screen-sign-in = Entrar
screen-your-name = Tu nombre

## The AI players that someone plays against alone

rivals-number = Rivales
rivals-level = Nivel
rivals-level-easy = Fácil
rivals-level-normal = Normal
rivals-level-expert = Experto
rivals-length = Duración
rivals-minutes = { $minutes } min

## Tables at which the player still has a seat

unfinished-label = Tus mesas
unfinished-title = Partidas en curso
unfinished-more = +{ $count } más
unfinished-waiting = Volver a la mesa { $code }
unfinished-step-start = Ya puedes empezar
unfinished-step-agree = Falta que aceptes
unfinished-playing = Continuar la ronda { $hand }
unfinished-paused = En pausa en la ronda { $hand }
unfinished-your-turn =
    { $slow ->
        [true] Tu turno
       *[false] Tu turno: sigue la ronda { $hand }
    }
unfinished-nudged = Tu turno: { $name } te dio un toque
unfinished-their-turn = Esperando a { $name }
unfinished-covered = Una IA juega en tu lugar
unfinished-ended =
    { $won ->
        [true] Terminó: ganaste
       *[false] Terminó: { $place }.ª posición
    }
unfinished-with-more = Con { $name } y { $count } más
unfinished-with = Con { $names }
unfinished-with-count =
    { $count ->
        [0] Aún no hay nadie más
        [one] Con { $count } jugador más
       *[other] Con { $count } jugadores más
    }
unfinished-stake = apuesta: { $stake }
