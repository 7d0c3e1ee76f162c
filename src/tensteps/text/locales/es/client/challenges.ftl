## The page of challenges

challenges-title = Retos
challenges-progress =
    { $won ->
        [0] { $count } partidas cortas. Cada victoria abre la siguiente.
       *[other] { $won } de { $count } ganados · { $stars } de { $most } estrellas
    }
challenges-all-won =
    { $missing ->
        [0] Ganaste los { $count }, con todas las estrellas. ¡Bien jugado!
        [one] ¡Ganaste los { $count }! Aún te falta una estrella.
       *[other] ¡Ganaste los { $count }! Aún te faltan { $missing } estrellas.
    }
challenges-path = Todos los retos
challenges-numbered = { $number }. { $title }
challenges-stop =
    { $status ->
        [locked] { challenges-numbered }, bloqueado
       *[open] { challenges-numbered }, el siguiente
        [won] { challenges-numbered }, ganado, { challenges-stars }
    }
challenges-stars =
    { $stars ->
        [one] { $stars } estrella de { $most }
       *[other] { $stars } estrellas de { $most }
    }
challenges-rival =
    { $level ->
        [easy] { $name } (fácil)
       *[normal] { $name } (normal)
        [expert] { $name } (experto)
    }
challenges-against = Contra { $rivals } · unos { $minutes } min
challenges-stake =
    { $rivals ->
        [1] Ganas o pierdes { $stake } fichas.
       *[other] { $stake } fichas con cada rival: ganas o pierdes hasta { $total }.
    }
challenges-no-stake =
    { $why ->
        [rules] Se juega sin fichas, por la ventaja.
        [won] Ya lo ganaste, así que se juega sin fichas.
       *[short] No te alcanzan las fichas, así que se juega sin ellas.
    }
challenges-how-stars = Ganar da una estrella. Gana con una precisión de { $second } para tener dos, o de { $third } para tener tres. Una jugada con pista no suma precisión.
challenges-best = Mejor precisión: { $accuracy }.
challenges-locked = Gana el reto { $before } para abrir este.
challenges-play = Jugar el reto { $number }
challenges-play-again = Jugarlo otra vez
challenges-continue = Continuar el reto { $number }
challenges-show-next = Ver el reto { $number }

## On the home page

challenges-tile-next = Reto { $number } de { $count }
challenges-tile-playing = Continuar el { $number }
challenges-tile-all-won = { $stars } de { $most } estrellas

## After a challenge’s game

challenges-counting = Contando tus estrellas…
challenges-earned =
    { $needed ->
        [0] Precisión: { $accuracy }. ¡Todas las estrellas!
       *[other] Precisión: { $accuracy }. La siguiente estrella pide { $needed }.
    }
challenges-kept = Precisión: { $accuracy }. Conservas tus { $stars } estrellas.
challenges-another =
    { $rivals ->
        [1] En otro intento te juegas { $total } fichas.
       *[other] En otro intento te juegas hasta { $total } fichas.
    }
challenges-another-no-stake =
    { $why ->
        [short] No te alcanzan las fichas, así que otro intento es sin ellas.
       *[other] Otro intento es sin fichas.
    }
challenges-won = Reto { $number } ganado.
challenges-next = Siguiente reto
challenges-try-again = Otro intento
