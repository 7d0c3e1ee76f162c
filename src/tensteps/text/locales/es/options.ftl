choice-summary = { $title }: { LOWER($label) }

option-order-title = Orden de las fases
option-order-label =
    { $value ->
       *[fixed] En orden
        [free] Libre
    }
option-order-sentence =
    { $value ->
       *[fixed]
            { $phases ->
                [1] Todos juegan la misma fase.
               *[other] Las fases se juegan en orden.
            }
        [free]
            { $phases ->
                [1] Solo hay una fase para elegir.
               *[other] En cada ronda eliges cualquier fase que no hayas completado.
            }
    }
option-order-house-rule = Fases libres

option-points-title = Los números cuestan
option-points-label =
    { $value ->
       *[standard] 5 o 10
        [face] Su valor
    }
option-points-sentence =
    { $value ->
       *[standard] Las cartas del 1 al 9 cuestan 5 puntos, y las del 10 al 12 cuestan 10. Un Salto cuesta 15, y un comodín, 25.
        [face] Una carta con número cuesta tantos puntos como su número. Un Salto cuesta 15, y un comodín, 25.
    }

option-skip-title = Con un Salto pierde turno
option-skip-label =
    { $value ->
       *[chosen] Quien tú elijas
        [next] El siguiente
    }
option-skip-sentence =
    { $value ->
       *[chosen] Quien tira un Salto elige quién pierde un turno.
        [next] Un Salto hace que el siguiente jugador pierda un turno.
    }

option-hit-title = Añadir después de bajar
option-hit-label =
    { $value ->
       *[same-turn] Enseguida
        [next-turn] Tras un turno
    }
option-hit-sentence =
    { $value ->
       *[same-turn] Puedes añadir cartas a los grupos en cuanto bajes tu fase.
        [next-turn] Bajas solo la fase, y añades cartas a partir de tu siguiente turno.
    }

option-hit_from-title = Añadir a grupos ajenos
option-hit_from-label =
    { $count ->
        [0] Desde el inicio
       *[other] Tras { phase-count }
    }
option-hit_from-sentence =
    { $allowed ->
       *[always] Puedes añadir a los grupos de cualquiera.
        [later] Hasta que completes { phase-count }, solo puedes añadir a tus propios grupos.
        [playoff] Solo puedes añadir a tus propios grupos, salvo en un desempate cuando ya terminaste.
        [never] Solo puedes añadir a tus propios grupos, durante toda la partida.
    }
option-hit_from-house-rule =
    { $order ->
       *[fixed] Añadir solo a tus grupos hasta la fase 5
        [free] Añadir solo a tus grupos hasta tu quinta fase
    }

option-finish-title = Para terminar
option-finish-label =
    { $value ->
       *[lay] Basta con bajar
        [go-out] Bajar y cerrar
    }
option-finish-sentence =
    { $value ->
       *[lay]
            { $advance ->
                [always] No hace falta bajar una fase para pasarla.
               *[lay]
                    { $phases ->
                        [1] Para terminar basta con bajar la fase.
                       *[other] Para terminar basta con bajar tu última fase.
                    }
            }
        [go-out]
            { $phases ->
                [1] Bajar la fase solo cuenta si alguien cierra.
               *[other] Tu última fase solo cuenta si cierras tú, o un rival que esté en su última fase.
            }
    }

option-winner-title = Gana quien
option-winner-label =
    { $value ->
       *[first] Termina primero
        [lowest-score] Suma menos
    }
option-winner-sentence =
    { $advance ->
        [always] Gana quien tenga menos puntos.
       *[lay]
            { $value ->
               *[first]
                    { $ending ->
                       *[finish] Gana quien termina primero. Si varios terminan en la misma ronda, quien tenga menos puntos.
                        [either] Gana quien termina primero o, si nadie termina, quien complete más fases. En caso de igualdad, quien tenga menos puntos.
                        [hands] Gana quien complete más fases. En caso de igualdad, quien tenga menos puntos.
                    }
                [lowest-score] Al final de la partida gana quien tenga menos puntos. En caso de igualdad, quien haya completado más fases.
            }
    }

option-places-title = Se juega hasta que
option-places-label =
    { $value ->
       *[1] Termina uno
        [3] Terminan tres
    }
option-places-sentence =
    { $ending ->
        [hands] Las rondas se acaban antes de que nadie pueda terminar.
        [either]
            { $value ->
               *[1] La partida acaba cuando alguien termina o cuando se agotan las rondas.
                [3] Se juega hasta que terminen tres, queden menos de dos o se agoten las rondas.
            }
       *[finish]
            { $advance ->
                [always] Hay una ronda por fase, y todos terminan a la vez.
               *[lay]
                    { $value ->
                       *[1] La partida acaba tras la ronda en la que alguien termina.
                        [3] Se juega hasta que terminen tres o queden menos de dos.
                    }
            }
    }
option-places-house-rule = Seguir hasta que terminen tres

option-tie-title = Empate en cabeza
option-tie-label =
    { $value ->
       *[share] Se comparte
        [playoff] Se desempata
    }
option-tie-sentence =
    { $value ->
       *[share] Quienes empatan comparten el puesto.
        [playoff] Un empate en el primer puesto se decide con una ronda más.
    }

option-hands-title = Número de rondas
option-hands-label =
    { $value ->
        [null] Sin límite
       *[other] { $value }
    }
option-hands-sentence =
    { $value ->
        [null] Se juegan las rondas que hagan falta para terminar.
        [1]
            { $tie ->
               *[share] La partida dura una ronda.
                [playoff] La partida dura una ronda, sin contar el desempate.
            }
       *[other]
            { $tie ->
               *[share] La partida tiene { $value } rondas como máximo.
                [playoff] La partida tiene { $value } rondas como máximo, sin contar el desempate.
            }
    }

option-advance-title = Quién avanza
option-advance-label =
    { $value ->
       *[lay] Quien bajó
        [always] Todos
    }
option-advance-sentence =
    { $value ->
       *[lay] Solo avanzas cuando has bajado tu fase.
        [always] Todos avanzan tras cada ronda, hayan bajado o no, así que deciden los puntos.
    }
option-advance-house-rule = Todos avanzan

option-swap-title = Un comodín bajado
option-swap-label =
    { $value ->
       *[false] Se queda
        [true] Se puede cambiar
    }
option-swap-sentence =
    { $value ->
       *[false] Un comodín se queda donde se bajó.
        [true]
            { $allowed ->
               *[always] Después de robar, puedes llevarte un comodín bajado si pones en su lugar la carta a la que sustituye.
                [later] Después de robar, puedes llevarte un comodín bajado si pones en su lugar la carta a la que sustituye. Hasta que completes { phase-count }, tiene que ser de tus propios grupos.
                [playoff] Después de robar, puedes llevarte un comodín de tus propios grupos si pones en su lugar la carta a la que sustituye. En un desempate, cuando ya terminaste, vale cualquier grupo.
                [never] Después de robar, puedes llevarte un comodín de tus propios grupos si pones en su lugar la carta a la que sustituye.
            }
    }
option-swap-house-rule = Cambiar comodines

head-start-sentence =
    { $count ->
        [one] Un jugador tiene ventaja y empieza con fases ya completadas.
       *[other] { $count } jugadores tienen ventaja y empiezan con fases ya completadas.
    }
