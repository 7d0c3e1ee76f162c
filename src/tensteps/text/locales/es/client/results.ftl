## Between two hands

results-nobody-out = Nadie cerró
results-playoff = ¡Empate en el primer puesto! Una ronda más lo decide.
results-points-note = Las cartas que quedan en la mano cuestan puntos: menos es mejor.
results-standing-in = Una IA juega en tu lugar.
results-next-hand = Siguiente ronda
results-dealing = Repartiendo…
results-waiting = Esperando a { $names }…
results-went-out =
    { $you ->
        [true] Cerraste
       *[false] { $name } cerró
    }
results-finished =
    { $you ->
        [true] ¡Terminaste en { $place }.ª posición!
       *[false] { $name } terminó en { $place }.ª posición
    }
results-stand-in-finished = Una IA terminó en { $place }.ª posición
results-others-play-on = Los demás siguen jugando.
results-finished-earlier = Terminaste en { $place }.ª posición. { results-others-play-on }
results-hand-over = Terminó la ronda { $hand }.
results-next-phase = Tu próximo objetivo: { $phase }.
results-same-phase = Vuelve a intentarlo: { $phase }.

## After a game

results-rematch-called = Se pidió la revancha.
results-rematch-called-new-terms = Se pidió la revancha, con reglas nuevas.
results-rematch = Revancha
results-replay = Repetición
results-review = Análisis
results-play = Jugar una partida
results-last-hand = La última ronda
podium-tally =
    { $done ->
        [one] { $done } fase, { places-points }
       *[other] { $done } fases, { places-points }
    }
podium-tied =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

## A game’s highlights

highlights-label = Lo más destacado
highlight-title =
    { $kind ->
        [comeback] La remontada
        [close] Por un pelo
        [flawless] Impecable
        [streak] En racha
        [ambush] Como un rayo
        [outs] Manos vacías
        [thrifty] Sin equipaje
        [persistent] Sin rendirse
       *[heavy] ¡Ay!
    }
highlight-comeback =
    { $unit ->
        [points]
            { $you ->
                [true] Ganaste, y tras la ronda { $hand } perdías por { $behind } puntos.
               *[false] { $name } ganó, y tras la ronda { $hand } perdía por { $behind } puntos.
            }
       *[phases]
            { $you ->
                [true] Ganaste, y tras la ronda { $hand } perdías por { $behind } fases.
               *[false] { $name } ganó, y tras la ronda { $hand } perdía por { $behind } fases.
            }
    }
highlight-close =
    { $margin ->
        [one]
            { $you ->
                [true] Ganaste por un solo punto.
               *[false] { $name } ganó por un solo punto.
            }
       *[other]
            { $you ->
                [true] Ganaste por solo { $margin } puntos.
               *[false] { $name } ganó por solo { $margin } puntos.
            }
    }
highlight-flawless =
    { $you ->
        [true] Hiciste { $hands } fases en { $hands } rondas.
       *[false] { $name } hizo { $hands } fases en { $hands } rondas.
    }
highlight-streak =
    { $you ->
        [true] Hiciste tu fase en { $hands } rondas seguidas.
       *[false] { $name } hizo su fase en { $hands } rondas seguidas.
    }
highlight-ambush =
    { $you ->
        [true] Cerraste en la ronda { $hand } antes de que nadie más bajara.
       *[false] { $name } cerró en la ronda { $hand } antes de que nadie más bajara.
    }
highlight-outs =
    { $you ->
        [true] Cerraste { $times } veces, más que nadie.
       *[false] { $name } cerró { $times } veces, más que nadie.
    }
highlight-thrifty =
    { $you ->
        [true] Sumaste menos puntos que nadie: { $points }.
       *[false] { $name } sumó menos puntos que nadie: { $points }.
    }
highlight-persistent =
    { $you ->
        [true] Lograste la fase { $phase } tras { $tries } intentos.
       *[false] { $name } logró la fase { $phase } tras { $tries } intentos.
    }
highlight-heavy =
    { $you ->
        [true] Sumaste { $points } puntos en la ronda { $hand }, el máximo en una ronda.
       *[false] { $name } sumó { $points } puntos en la ronda { $hand }, el máximo en una ronda.
    }

## Passing the results on

share-title = Compartir esta partida
share-picture = Una imagen del podio
share-save = Guardar imagen
share-copy = Copiar texto
share-replay = Enlace a la repetición
share-replay-note = Quien tenga el enlace también puede mirar esta mesa, y unirse a la revancha si hay un asiento libre.
share-headline = { site-name }: { $headline }
