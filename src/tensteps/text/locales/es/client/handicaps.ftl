handicap-phases =
    { $count ->
        [one] { $count } fase
       *[other] { $count } fases
    }
handicap-head-start =
    { $you ->
        [true] Tienes { handicap-phases } de ventaja.
       *[false] { $name } tiene { handicap-phases } de ventaja.
    }
handicap-no-head-start = Nadie tiene ventaja.
handicap-hints =
    { $you ->
        [true] Tienes pistas.
       *[false] { $name } tiene pistas.
    }
handicap-head-start-note = { handicap-phases } de ventaja
handicap-hints-note = Con pistas

## The host gives them

even-title = Igualar la partida
even-explained = Una ventaja da por hechas las primeras fases. Todos ven lo que das.
even-head-start = Ventaja
even-phases =
    { $count ->
        [0] Ninguna
       *[other] { handicap-phases }
    }
even-hints-for-all = Aquí todas las personas ya tienen pistas.
even-not-with-stake = En una partida con apuesta no hay ventajas.
even-not-moving-on = En esta mesa todos avanzan a la vez, así que no hay ventajas.
even-not-one-phase = En una partida de una sola fase no cabe una ventaja.
