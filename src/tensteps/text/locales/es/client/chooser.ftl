chooser-presets = Reglas
chooser-undo = Deshacer
chooser-dropped-own-phases = tus propias fases
chooser-dropped-surprise = las fases sorpresa
chooser-dropped-list = la lista «{ $list }»
chooser-dropped-rule = «{ $rule }»
chooser-dropped = «{ $preset }» quitó { $rules }.
chooser-preset-changed = { $preset }, pero con estas reglas de la casa.
chooser-unplayable = Con esas reglas no se puede jugar, así que estas son las estándar ({ $reason }).

## House rules

chooser-house-rules = Reglas de la casa
chooser-no-house-rules = Ninguna
chooser-clear = Quitar las reglas de la casa
chooser-clash = No es compatible con «{ $rule }».
chooser-clash-head-start = No es compatible con una ventaja.
chooser-other-value = { $option }: { $value }

## Head starts

chooser-head-starts =
    { $count ->
        [one] Un jugador tiene ventaja.
       *[other] { $count } jugadores tienen ventaja.
    }
chooser-remove-head-starts =
    { $count ->
        [one] Quitarla
       *[other] Quitarlas
    }
chooser-head-start-too-long = Una ventaja de { $count } necesita al menos { $fewest } fases. Elige más o quítala.
chooser-head-start-all-move-on = Nadie puede tener ventaja si todos avanzan tras cada ronda.
chooser-head-start-staked = Nadie puede tener ventaja en una partida con apuesta.

## Phases

chooser-phase-rows = Las fases
chooser-phases = Fases
chooser-which-phases = Qué fases
chooser-list = Lista, de fácil a difícil
chooser-list-note = «Las diez» y las partidas más cortas vuelven a la lista estándar.
chooser-surprise = Sorpresa
chooser-own = Las tuyas
chooser-surprise-me = Sorpréndeme
chooser-surprise-count = Cuántas fases
chooser-draw-again = Sortear otra vez
chooser-surprise-list =
    { $count ->
        [one] Una fase sorpresa
       *[other] { $count } fases sorpresa
    }
chooser-write-own = Escribir las mías
chooser-own-phases = Tus fases
chooser-own-phases-help = Una fase en cada línea, como «2 tríos», «escalera de 4 + cuarteto», «7 cartas de un color» u «8 pares o impares».
chooser-minutes = unos { $minutes } min
chooser-first-phases =
    { $list ->
        [standard] Las { $count } primeras
       *[other] { $title }, las { $count } primeras
    }
chooser-timed-list = { $list } · { chooser-minutes }
chooser-own-list =
    { $count ->
        [one] Tu lista de { $count } fase
       *[other] Tu lista de { $count } fases
    }

## A typed line that cannot be read

chooser-own-list-faulty = Revisa la línea { $line } de tu lista
chooser-line-unreadable = No se entiende la línea { $line }
chooser-line-fault = Línea { $line }: { $fault }.
chooser-cannot-play-line = Línea { $line } de tus fases: { $fault }.
chooser-cannot-link-line = Corrige primero la línea { $line } de tus fases. El enlace no llevaría tu lista.

## Sharing

chooser-cannot-link-yet = Aún se están leyendo tus fases.
chooser-share = Compartir estas reglas
chooser-share-summary = Con un enlace o en papel
chooser-link = Enlace a estas reglas
chooser-read-rules = Leerlas completas
chooser-print-card = Imprimir la hoja de fases
