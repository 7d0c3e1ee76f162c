daily-title = Partida del día
daily-rival = Tú contra { $name }, una IA
daily-phases = Las fases
daily-explained = Cómo funciona
daily-explained-same = <b>Todos reciben las mismas cartas</b> y el mismo rival.
daily-explained-hands =
    { $hands ->
        [one] <b>Una ronda, unos 5 minutos.</b> Gana quien suma menos puntos.
       *[other] <b>{ $hands } rondas, unos 5 minutos.</b> Gana quien suma menos puntos.
    }
daily-explained-par = <b>¿Puedes batir la marca?</b> Es lo que logra nuestro experto con tus cartas.

## Starting

daily-one-try = <b>Un solo intento, sin pistas.</b> Si abandonas, lo pierdes.
daily-counts-until = Cuenta si terminas a tiempo. Límite: { $time }.
daily-counts-for-nothing = Este día ya terminó, así que jugar ahora es solo práctica.
daily-play =
    { $today ->
        [true] Jugar la partida de hoy
       *[false] Jugar esta partida
    }
daily-learn = ¿Es tu primera vez? Aprende antes
daily-continue = Continuar
daily-practise = Practicar
daily-see-game = Ver la partida
daily-next = Hay una partida nueva a medianoche.

## On the home page

daily-tile-unplayed =
    { $next ->
        [1] Unos 5 minutos
       *[other] Sube tu racha a { $next }
    }
daily-tile-playing = Termina tu partida
daily-tile-left = Mañana hay otra

## Results

daily-margin =
    { $sign ->
        [ahead] Victoria por { $points }
        [behind] Derrota por { $points }
       *[level] Empate
    }
daily-against-par =
    { $sign ->
        [ahead] Marca batida por { $points }
        [behind] A { $points } de la marca
       *[level] Marca igualada
    }
daily-par = Marca
daily-par-note = Nuestro experto, con tus cartas
daily-par-unknown = Aún no se sabe
daily-left = Abandonaste esta partida
daily-left-note = Gastaste tu intento, sin resultado.
daily-late-note = Terminaste cuando el día ya había acabado en todo el mundo, así que no cuenta.
daily-was-practice = Era de práctica, así que no cuenta.
daily-others-none =
    { $over ->
        [true] Nadie más terminó esta partida a tiempo.
       *[false] Nadie más ha terminado aún esta partida.
    }
daily-others-one =
    { $sign ->
        [ahead] Te fue mejor que a la otra persona que terminó.
        [behind] Terminó otra persona, y le fue mejor.
       *[level] Empatas con la otra persona que terminó.
    }
daily-others =
    { $all ->
        [true] Te fue mejor que a las otras { $others } personas que terminaron.
       *[false]
            { $worse ->
                [0] Terminaron otras { $others } personas, y a ninguna le fue peor.
               *[other] Te fue mejor que a { $worse } de las otras { $others } personas que terminaron.
            }
    }
daily-others-level =
    { $count ->
        [one] Una empata contigo.
       *[other] { $count } empatan contigo.
    }
daily-club-mates = En tus clubes
daily-streak =
    { $days ->
        [0] Sin racha por ahora
        [one] Racha de 1 día
       *[other] { $days } días seguidos
    }
daily-streak-best =
    { $days ->
        [one] Tu récord es de 1 día
       *[other] Tu récord es de { $days } días
    }

## Sharing

daily-share = Compartir resultado
daily-share-note = No revela ninguna carta.
daily-share-line =
    { $sign ->
        [ahead] Partida del día de { site-name }, { $date }: ¡batí la marca por { $points }!
        [behind] Partida del día de { site-name }, { $date }: quedé a { $points } de la marca.
        [level] Partida del día de { site-name }, { $date }: ¡igualé la marca!
       *[unknown] Jugué la partida del día de { site-name } ({ $date }).
    } { $streak ->
        [0] { $link }
        [one] { $link }
       *[other] { $streak } días seguidos. { $link }
    }

## Earlier days

daily-earlier = Días anteriores
daily-day-unplayed =
    { $over ->
        [true] Juégala para practicar
       *[false] Sin jugar, y aún cuenta
    }
daily-day-status =
    { $status ->
        [playing] Sin terminar
        [left] Abandonada
        [late] Terminada tarde: no cuenta
       *[finished] Practicada
    }
