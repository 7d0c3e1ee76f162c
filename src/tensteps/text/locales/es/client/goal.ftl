## The button that pictures the reader’s phase

goal-title = Fases y reglas
goal-spoken = Tu objetivo es la fase { $number }: { $phase }.
goal-spoken-stake = La apuesta es de { chips }.
goal-number =
    { $of ->
        [playoff] Desempate
        [phase] Fase
       *[hand] Ronda
    }
goal-of = /{ $phases }

## The sheet that it opens

guide-done = hecha
guide-on-this-phase = En esta fase: { $names }
guide-rules = Reglas de esta mesa
guide-house-rule = <b>Regla de la casa: </b>{ $rule }
guide-clock =
    { $slow ->
        [true] Tras { $length }, una IA juega tu turno. Tras tres seguidos, juega por ti hasta que vuelvas.
       *[false] Tras { $length }, una IA juega tu turno.
    }
guide-hints-on = Hay pistas.
guide-hints-off = No hay pistas.
guide-ai-is-fair = Las IA no ven las cartas ocultas.
guide-step-draw = <b>Roba</b> una carta
guide-step-lay = <b>Baja</b> tu fase, si puedes
guide-step-add =
    { $hit ->
        [next-turn] <b>Añade</b> cartas a los grupos, si bajaste en un turno anterior
       *[other] <b>Añade</b> cartas a los grupos, si ya bajaste
    }
guide-step-discard = <b>Descarta</b> una carta
guide-climbing =
    { $advance ->
        [always] Todos suben un peldaño tras cada ronda. Bajar tu fase te quita cartas de encima.
       *[other]
            { $finish ->
                [go-out] Al bajar tu fase subes un peldaño, pero para el último también debe cerrar alguien que termine.
               *[other] Al bajar tu fase subes un peldaño.
            }
    }
guide-basics = { guide-climbing } La ronda termina cuando alguien se queda sin cartas, y las que sobran cuestan puntos. <b>Parejas, tríos, cuartetos y quintetos</b> son cartas del mismo número, y una <b>escalera</b> son números seguidos. Un <b>comodín</b> vale por cualquier carta con número. Las cartas dibujadas son solo ejemplos.
