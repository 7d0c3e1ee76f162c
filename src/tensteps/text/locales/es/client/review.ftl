review-title = El análisis del entrenador
review-loading = El entrenador está repasando la partida…
review-slow = Está tardando un poco. El análisis se abrirá solo.
review-failed = No se puede analizar esta partida

## On the results

review-summary = Tu precisión: { $accuracy }
review-summary-waiting = Repasando tus jugadas…
review-summary-all = Mira cómo jugó cada uno
review-summary-mistakes =
    { $count ->
        [0] Ningún error que mostrarte
        [one] Una jugada para aprender
       *[other] { $count } jugadas para aprender
    }

## The overview

review-accuracy =
    { $you ->
        [true] Tu precisión: { $accuracy } de 100
       *[false] Precisión de { $name }: { $accuracy } de 100
    }
review-no-accuracy =
    { $you ->
        [true] Tu precisión no se pudo medir
       *[false] La precisión de { $name } no se pudo medir
    }
review-nothing-decided = No hubo decisiones que valorar.
review-mistakes =
    { $count ->
        [0]
            { $high ->
                [true] Ningún error digno de mención. ¡Bien jugado!
               *[false] Ninguna jugada fue un error claro.
            }
        [one] Una jugada merece otro vistazo.
       *[other] { $count } jugadas merecen otro vistazo.
    }
review-hinted =
    { $count ->
        [one] Una decisión tuvo pista y no sumó precisión.
       *[other] { $count } decisiones tuvieron pista y no sumaron precisión.
    }
review-sealed = Estas jugadas siguen ocultas hasta que el día termine en todo el mundo.
review-everyone = Precisión
review-none = –
review-list-mistakes = Jugadas para aprender
review-list-finds = Aciertos
review-list-tips = Un consejo
review-hand = Ronda { $hand }
review-how = El entrenador valora cada decisión solo por lo que podía ver quien la tomó.
review-replay = Ver la repetición
review-leave = Volver
review-begin = Muéstrame

## At the table

review-setting-up = Preparando la mesa…
review-progress = Cuánto llevas del análisis
review-heading =
    { $kind ->
        [finds] Ronda { $hand }: un acierto
        [tips] Ronda { $hand }: un consejo
       *[mistakes] Ronda { $hand }: había una jugada mejor
    }
review-heading-of =
    { $kind ->
        [finds] Ronda { $hand }, como la vio { $name }: un acierto
        [tips] Ronda { $hand }, como la vio { $name }: un consejo
       *[mistakes] Ronda { $hand }, como la vio { $name }
    }
review-played = Se jugó
review-tried = Probaste
review-other =
    { $kind ->
        [finds] Tentación
        [tips] Idea
       *[mistakes] Mejor
    }
review-try = Probar otra vez
review-next = Seguir
review-done = Listo
review-show = Ver la del entrenador
review-close = Volver al análisis
review-your-move = ¿Qué jugarías tú?
review-what-now =
    { $step ->
        [draw] Toca el montón del que robarías.
        [choose] Elige una fase.
       *[other] Haz una jugada, como en una partida.
    }
review-refused = Eso no funcionó
review-grade =
    { $grade ->
        [best] ¡Eso es!
        [as-good] Esa también sirve
       *[worse] Hay una jugada mejor
    }
