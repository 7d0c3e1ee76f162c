luck-title = ¿Fue suerte?
luck-loading = Contando las cartas…
luck-nothing-unusual = Nadie tuvo cartas fuera de lo normal.
luck-unusual =
    { $you ->
        [true] Tuviste una { luck-unusual-how } fuera de lo normal con los { luck-unusual-what }.
       *[false] { $name } tuvo una { luck-unusual-how } fuera de lo normal con los { luck-unusual-what }.
    }
luck-unusual-how =
    { $verdict ->
        [lucky] suerte
       *[unlucky] mala suerte
    }
luck-unusual-what =
    { $what ->
        [wilds] comodines
       *[deals] repartos
    }
luck-method = Contamos los comodines de cada jugador y lo cerca de su fase que estaban sus repartos. Son { $count } recuentos, y aun con cartas limpias más o menos 1 de cada 20 se sale de lo normal.

## A latecomer

luck-last-holders = Si un asiento cambió de manos, solo contamos a su último jugador.
luck-from-hand = Llegó tarde, así que se cuenta desde la ronda { $hand }.
luck-no-hands = Llegó tras la última ronda, así que no hay nada que contar.

## A player’s wilds

luck-wilds = Comodines
luck-got = Salieron
luck-expected = Lo normal
luck-in-all = En total
luck-in-deals =
    { $count ->
        [one] En { $count } reparto
       *[other] En { $count } repartos
    }
luck-in-draws =
    { $count ->
        [one] En { $count } robo del mazo
       *[other] En { $count } robos del mazo
    }

## How many cards a player’s deals lacked for the phase

luck-short = Cartas que faltaban para la fase
luck-short-of-nearest = Cartas que faltaban para la fase más cercana
luck-short-dealt = { $mean } por reparto
luck-short-usual = lo normal: { $mean }
luck-short-in-hand = Ronda { $hand }: a { $short } de la fase; lo normal, { $usual }

## The verdict on either count

luck-gauge-low = mala suerte
luck-gauge-high = suerte
luck-verdict-usual = Nada fuera de lo normal.
luck-verdict-lucky = Muy buena suerte.
luck-verdict-unlucky = Muy mala suerte.
luck-average = Más o menos en el promedio.
luck-wilds-better = Más comodines que en { luck-percent } de las partidas limpias.
luck-wilds-worse = Menos comodines que en { luck-percent } de las partidas limpias.
luck-deals-better = Más cerca que en { luck-percent } de las partidas limpias.
luck-deals-worse = Más lejos que en { luck-percent } de las partidas limpias.
luck-percent =
    { $percent ->
        [100] más del 99 %
       *[other] el { $percent } %
    }

## The charts

luck-chart-axis = Ronda
luck-chart-phases = La subida: fases completadas
luck-chart-laid = Fases bajadas
luck-chart-points = Puntos: menos es mejor
luck-legend = Puestos
luck-legend-hint = Resalta esta línea en los gráficos
luck-legend-place = { place-ordinal } · { luck-legend-score }
luck-legend-score =
    { $done ->
        [one] { $done } fase · { NUMBER($score, useGrouping: 0) } pts
       *[other] { $done } fases · { NUMBER($score, useGrouping: 0) } pts
    }
luck-chart-phases-summary = Fases completadas tras cada ronda. { $lines }
luck-chart-laid-summary = Fases bajadas tras cada ronda. { $lines }
luck-chart-points-summary = Puntos en total tras cada ronda. { $lines }
luck-chart-line = { $name }: { $values }.
luck-chart-line-from = { $name }, desde la ronda { $hand }: { $values }.
