progress-none = Termina una partida y aquí verás cómo vas.
progress-counting = Contando tus partidas: { $counted } de { $total } por ahora.
progress-practice =
    { $count ->
        [one] No se cuenta una partida de práctica.
       *[other] No se cuentan { $count } partidas de práctica.
    }
progress-unreadable =
    { $count ->
        [one] Una partida no se puede leer ahora, y no está en ninguna barra.
       *[other] { $count } partidas no se pueden leer ahora, y no están en ninguna barra.
    }
progress-share = { $part } de { $whole }

## Wins

progress-wins = Partidas ganadas
progress-against-easy = Contra IA fácil
progress-against-normal = Contra IA normal
progress-against-expert = Contra IA experta
progress-against-human = Contra personas
progress-wins-note = Cada partida cuenta una vez, según su rival más fuerte. Las personas van por encima de la IA.

## Accuracy

progress-accuracy = Precisión
progress-accuracy-latest = <b>{ $accuracy }</b> la última
progress-accuracy-mean = <b>{ $accuracy }</b> promedio de { $count } partidas
progress-accuracy-note = Lo bien que jugaste, de 0 a 100.
progress-accuracy-coming = El entrenador está repasando tus últimas partidas.
progress-accuracy-summary = Tu precisión en cada partida, de la primera a la última: { $values }.
progress-axis-first = Antes
progress-axis-last = Última

## Phases

progress-phases = Fases logradas
progress-phases-note = Rondas en las que bajaste la fase, de aquellas en que la intentaste.
progress-phases-most-played = Estas son las { $count } que más has jugado.
progress-phases-more = Más fases
progress-phases-fewer = Menos fases
