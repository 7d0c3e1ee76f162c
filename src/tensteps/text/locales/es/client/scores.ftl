## What a hand did to each seat. The reader’s own row has these too, so they have no verb.

scores-hand = Ronda { $hand }
scores-name-left = { $name } (se fue)
scores-progress =
    { $result ->
        [playoff] Desempate jugado
        [climbed] Fase { $phase } lograda
        [moved-on] Fase { $phase } no lograda, pero se avanza
        [laid] Fase { $phase } bajada, pero hay que repetirla
        [uncounted] Fase { $phase } bajada, pero no contó
        [missed] Fase { $phase } no lograda
       *[none] Sin fase elegida
    }
scores-progress-and-out = { scores-progress }, y sin cartas
scores-total = { $points } en total

## The places at the end of a game

places-label = Puestos
places-left-early = Se fue antes. Terminó una IA
places-phases-done =
    { $count ->
        [one] { $count } fase hecha
       *[other] { $count } fases hechas
    }
places-phases-laid =
    { $count ->
        [one] { $count } fase bajada
       *[other] { $count } fases bajadas
    }
places-points = { $points } pts

## The score sheet, and the standings over several games

score-sheet = Hoja de puntos
score-sheet-hand = Ronda
score-sheet-playoff = Desempate
score-sheet-joined = Entrada
score-sheet-climbed = y un peldaño más
score-sheet-empty = Aún no hay ninguna ronda anotada.
score-sheet-total = Total
standings-title = Clasificación de esta mesa
standings-player = Nombre
standings-wins = Ganadas
standings-games = Jugadas
standings-chips = Fichas

## How a game ended

outcome-everyone-left = Todos se fueron
outcome-winner =
    { $past ->
        [true]
            { $you ->
                [true] Ganaste
               *[false] Ganó { $name }
            }
       *[false]
            { $you ->
                [true] ¡Ganaste!
               *[false] Gana { $name }
            }
    }
# The names may include "Tú", whose verb would differ between Spain and Latin America.
outcome-shared = Victoria compartida: { $names }
# It follows the verb in outcome-winner, so it has no capital even when alone.
outcome-stand-ins =
    { $count ->
        [one] una IA
       *[other] varias IA
    }
outcome-came-first =
    { $you ->
        [true] Primer puesto para ti
       *[false] Primer puesto: { $name }
    }
outcome-no-win-took-over = Quien releva a una IA no se lleva la victoria.
outcome-no-win-stopped-alone = Parar la partida a solas no da la victoria.
outcome-ended-by-stop =
    { $hands ->
        [one] La partida se paró tras { $hands } ronda.
       *[other] La partida se paró tras { $hands } rondas.
    }
outcome-ended-by-hands =
    { $hands ->
        [one] Era una partida de { $hands } ronda.
       *[other] Era una partida de { $hands } rondas.
    }
outcome-everyone-moved-on = Todos avanzaban tras cada ronda, así que decidieron los puntos.
outcome-aside = { $name }: { $notes }
outcome-left =
    { $count ->
        [one] { $names } se fue antes del final.
       *[other] { $names } se fueron antes del final.
    }
outcome-you-left = Te fuiste antes del final.
outcome-your-place = Quedaste en { $place }.ª posición.
outcome-decided-by-points = Si hay empate, gana quien suma menos puntos.
outcome-decided-by-lowest-score = Gana quien suma menos puntos.
outcome-decided-by-most-phases = Gana quien completa más fases.
outcome-decided-by-fewest-points = Con las mismas fases, ganó quien sumó menos puntos.
outcome-decided-by-playoff = Lo decidió un desempate.
outcome-finished-first =
    { $you ->
        [true] Terminaste antes que nadie.
       *[false] { $name } terminó antes que nadie.
    }
outcome-took =
    { $hands ->
        [one] La partida duró { $hands } ronda.
       *[other] La partida duró { $hands } rondas.
    }
outcome-stopped =
    { $hands ->
        [0] La partida se detuvo en su primera ronda.
        [one] La partida se detuvo tras { $hands } ronda.
       *[other] La partida se detuvo tras { $hands } rondas.
    }
