challenge-kitchen-table-title = De sobremesa
challenge-kitchen-table-twist = { $phases } fases sencillas con reglas familiares: añade cartas un turno después de bajar, y cierra para terminar.
challenge-true-colours-title = A todo color
challenge-true-colours-twist = { $phases } fases en las que cada grupo es de un solo color.
challenge-take-your-pick-title = Tú eliges
challenge-take-your-pick-twist = { $phases } fases en cualquier orden. Mira tus cartas y luego elige.
challenge-small-change-title = Cuentas claras
challenge-small-change-twist = { $phases } fases. Cada carta con número que te quede cuesta su número, y gana quien suma menos puntos.
challenge-fair-swap-title = Trato justo
challenge-fair-swap-twist = { $phases } fases sencillas. Cambia un comodín bajado por la carta a la que sustituye, antes de que lo haga { $rival }.
challenge-ready-or-not-title = Listos o no
challenge-ready-or-not-twist = { $phases } fases sencillas. Todos avanzan tras cada ronda, así que gana quien suma menos puntos.
challenge-odds-and-evens-title = Pares o nones
challenge-odds-and-evens-twist = { $phases } fases rápidas, cada una con un grupo solo de pares o solo de impares.
challenge-wild-chase-title = A la caza del comodín
challenge-wild-chase-twist = { $phases } fases sencillas, y cualquiera puede cambiar un comodín bajado por la carta a la que sustituye.
challenge-catch-me-title = Alcánzame
challenge-catch-me-twist = { $phases } fases con grupos de un color, y { $rival } empieza con una fase de ventaja.
challenge-paint-box-title = Caja de colores
challenge-paint-box-twist = { $phases } fases con grupos de un color. Todos avanzan tras cada ronda, así que gana quien suma menos puntos.
challenge-on-the-run-title = Escaleras arriba
challenge-on-the-run-twist = { $phases } fases solo de escaleras.
challenge-keep-off-title = No se toca
challenge-keep-off-twist = { $phases } fases sencillas, pero solo puedes añadir cartas a tus propios grupos.
challenge-wait-for-it-title = Paciencia
challenge-wait-for-it-twist = { $phases } fases. Baja solo tu fase, y añade cartas a partir del turno siguiente.
challenge-master-class-title = Clase magistral
challenge-master-class-twist = { $phases } fases de la lista Masters, empezando por cuatro parejas.
challenge-travel-light-title = Sin equipaje
challenge-travel-light-twist = { $phases } fases con grupos de un color. Gana quien suma menos puntos, sin importar quién termine primero.
challenge-short-and-sweet-title = Lo bueno, si breve
challenge-short-and-sweet-twist = Solo { $hands } rondas, y { $phases } fases en cualquier orden. Gana quien complete más.
challenge-finders-keepers-title = Quien lo ve se lo queda
challenge-finders-keepers-twist = { $phases } fases. Ningún comodín bajado está a salvo: cualquiera puede cambiarlo por la carta a la que sustituye.
challenge-small-steps-title = Paso a paso
challenge-small-steps-twist = { $phases } fases cortas que mezclan cartas iguales, escaleras y más.
challenge-next-in-line-title = Que pase el siguiente
challenge-next-in-line-twist = { $phases } fases, y el Salto siempre le toca al siguiente jugador. En tu caso, a { $rival }.
challenge-deep-end-title = Aguas profundas
challenge-deep-end-twist = { $phases } fases muy difíciles, contra tu primer rival experto.
challenge-two-at-a-time-title = De dos en dos
challenge-two-at-a-time-twist = { $phases } fases: una sí y otra no de las diez de siempre.
challenge-masters-choice-title = Elección maestra
challenge-masters-choice-twist = { $phases } fases de la lista Masters, en cualquier orden.
challenge-crowded-climb-title = Tres son multitud
challenge-crowded-climb-twist = { $phases } fases cortas que mezclan cartas iguales, escaleras y más, en una mesa de tres.
challenge-marathon-title = Maratón
challenge-marathon-twist = { $phases } fases solo de escaleras. La última pide diez cartas seguidas.
challenge-flying-colours-title = Arcoíris
challenge-flying-colours-twist = { $phases } fases con grupos de un color. Todos avanzan tras cada ronda, así que gana quien suma menos puntos.
challenge-between-two-fires-title = Entre dos fuegos
challenge-between-two-fires-twist = { $phases } fases, cada una con un grupo solo de pares o solo de impares, y un rival experto a cada lado.
challenge-clean-finish-title = Broche de oro
challenge-clean-finish-twist = { $phases } fases. No basta con bajar la última: cierra para terminar.
challenge-on-your-own-title = Por tu cuenta
challenge-on-your-own-twist = { $phases } fases, y solo puedes añadir cartas a tus propios grupos.
challenge-sleight-of-hand-title = Juego de manos
challenge-sleight-of-hand-twist = { $phases } fases. Si bajas un comodín, { $rival } puede cambiarlo por la carta a la que sustituye. Tú también.
challenge-summit-title = La cima
challenge-summit-twist = Las { $phases } últimas fases de las diez de siempre, en cualquier orden. Solo { $rival } y tú.

## Refusals

refused-challenge-locked = Gana primero el reto { $before }.
refused-stake-changed =
    { $stake ->
        [0] La apuesta cambió: ahora este reto se juega sin fichas.
       *[other] La apuesta cambió: ahora este reto se juega por { $stake } fichas.
    }
refused-challenge-tried-elsewhere = Quien lo jugaba ya empezó o ganó este reto en otra mesa.
