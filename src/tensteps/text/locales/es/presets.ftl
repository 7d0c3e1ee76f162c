## Presets

preset-ten-steps-title = Estándar
preset-ten-steps-text = El juego de siempre: gana quien termina primero las fases.
preset-face-value-title = Valor real
preset-face-value-text = Las cartas cuestan su número, gana quien suma menos puntos y hay desempate.
preset-family-title = Familiar
preset-family-text = El Salto le toca al siguiente, se espera un turno para añadir cartas y hay que cerrar para terminar.
preset-masters-title = Masters
preset-masters-text = Las reglas de siempre, con fases más difíciles. Elegir tu fase es la regla de la casa «Fases libres».

## Lists of phases

phases-gentle-title = Sencilla
phases-gentle-text = Grupos pequeños que salen rápido, para niños y primeras partidas.
phases-odds-and-evens-title = Pares e impares
phases-odds-and-evens-text = Cartas pares o impares en cada fase. Las rondas son rápidas, porque encajan muchas cartas.
phases-colours-title = Colores
phases-colours-text = Cada grupo es de un solo color.
phases-runs-title = Solo escaleras
phases-runs-text = Nada más que escaleras, de cuatro a diez cartas.
phases-twenty-title = Veinte peldaños
phases-twenty-text = Una larga subida a pasos cortos, de muy fácil a muy difícil.
phases-standard-title = Estándar
phases-standard-text = Las diez fases que conoce casi todo el mundo.
phases-masters-title = Masters
phases-masters-text = Una lista más difícil que la estándar. No te deja elegir tu fase: esa regla es «Fases libres».
phases-very-hard-title = Muy difícil
phases-very-hard-text = Grupos grandes y pocas cartas de sobra. Prepárate para atascarte.
phases-sentence-whole =
    { $list ->
        [standard] Las diez fases estándar.
        [masters] Las diez fases Masters, una lista más difícil.
       *[other] Las { $count } fases de la lista «{ $title }».
    }
phases-sentence-first =
    { $list ->
        [standard] Las { $count } primeras de las diez fases estándar.
       *[other] Las { $count } primeras fases de la lista «{ $title }».
    }
phases-sentence-unnamed = Una lista de { phase-count }.
phases-summary =
    { $list ->
        [standard] { $part }
       *[other] { $title }, { LOWER($part) }
    }
phases-part-all =
    { $count ->
        [10] Las diez
        [20] Las veinte
       *[other] Las { $count }
    }
phases-part-first-five = Primeras 5
phases-part-even = Las pares
phases-part-odd = Las impares

## How the length of a game was estimated

length-people =
    { $humans ->
        [one] una persona
       *[other] { $humans } personas
    }
length-players =
    { $ai ->
        [0] { length-people }
       *[other] { length-people } y { $ai } IA
    }
length-method = Duración estimada para { length-players } a partir de partidas entre IA, con { $seconds } s por cada turno de una persona.
