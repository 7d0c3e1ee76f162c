lesson-label = Lección
lesson-progress = Cuánto llevas de la lección
lesson-loading = Preparando la lección…
lesson-next = Seguir
lesson-restart = Empezar la lección de nuevo
lesson-leave = Salir de la lección
lesson-not-that = Eso ahora no

lesson-cost-low = 1 a 9 <b>5 puntos</b>
lesson-cost-high = 10 a 12 <b>10 puntos</b>
lesson-cost-skip = Salto <b>15 puntos</b>
lesson-cost-wild = Comodín <b>25 puntos</b>

lesson-next-phase = Así es la fase { $number }
lesson-need = { CAPITAL($need) } ({ $pattern })
lesson-play-note = Una partida corta tiene { $steps } peldaños y empieza en la fase 1.
lesson-play = Jugar una partida corta
