## A move that cannot be read

move-too-long = Una jugada es un texto de { $most } caracteres como máximo.
move-unknown = Una jugada empieza con una de estas palabras: { $verbs }.
move-miswritten = Escribe esa jugada así: { $example }.
move-not-a-number = { $text } no es un número.
move-not-a-card = { $cause }.

## A move at the wrong step

move-at-step-choose = Primero elige tu fase para esta ronda.
move-at-step-draw = Empieza tu turno robando una carta.
move-at-step-play = Ya robaste. Baja tu fase, añade cartas o descarta para terminar tu turno.
move-at-step-discard = Ahora descarta. En esta mesa podrás añadir cartas a partir de tu próximo turno.
move-at-step-deal = Esta ronda terminó y aún no se ha repartido la siguiente.
move-at-step-over = La partida terminó.

## Any move that plays a card

move-not-in-hand =
    { $count ->
        [0] No tienes ningún { $card }.
        [one] Solo tienes un { $card }.
       *[other] Solo tienes { $count } { FORM($card, "plural") }.
    }
# With its demonstrative, which agrees with it.
move-group-noun =
    { $noun ->
        [set] ese grupo
        [run] esa escalera
       *[group] ese grupo
    }

## Choosing a phase

move-choose-done = Ya completaste la fase { $phase }.
move-choose-no-such-phase = Las fases van de la 1 a la { $last }.

## Drawing

move-draw-empty-deck = El mazo está vacío.
move-draw-no-discard = No hay cartas en el pozo. Roba del mazo.
move-draw-skip = Un Salto no se puede tomar. Roba del mazo.

## Laying

move-lay-already-down = Ya bajaste tu fase. Ahora añade cartas a los grupos.
move-lay-no-phase = Aún no has elegido una fase.
move-lay-group-count =
    { $groups ->
        [one] Tu fase es { $phase }. Bájala entera de una vez, en un solo grupo.
       *[other] Tu fase es { $phase }. Bájala entera de una vez, en { $groups } grupos.
    }
move-lay-incomplete = Tu fase es { $phase }. Elige las cartas de la fase entera.
move-lay-exact-phase = En esta mesa tu fase se baja con { $size } cartas exactas.
move-lay-exact-group = En esta mesa { move-group-noun } se baja con { $size } cartas exactas.
move-lay-no-place = El { $card } no tiene lugar en { $phase }.
move-lay-long-run = Una escalera tiene { $most } cartas como máximo.
move-lay-skip = Un Salto no puede formar parte de un grupo.
move-lay-all-wild = Cada grupo necesita al menos una carta que no sea comodín.
move-lay-needs = { CAPITAL(move-group-noun) } necesita { $needs }.
move-lay-needs-instead = { CAPITAL(move-group-noun) } necesita { $needs } en lugar { FORM($strays, "of") }.

## Adding a card to a group

move-hit-not-down = Baja tu fase antes de añadir cartas a un grupo.
move-hit-no-such-group = Ese grupo no está en la mesa.
move-hit-own-groups-only =
    { $count ->
        [one] Hasta que completes una fase, solo puedes añadir a tus propios grupos.
       *[other] Hasta que completes { $count } fases, solo puedes añadir a tus propios grupos.
    }
move-hit-does-not-fit =
    { FORM($takes, "amount") ->
        [none] El { $card } no encaja en { move-group-noun } ({ $group }). Ya no admite más cartas.
       *[some] El { $card } no encaja en { move-group-noun } ({ $group }). Admite { $takes }.
    }
move-hit-wrong-end =
    { $end ->
        [low] El { $card } no encaja al principio de esa escalera ({ $group }). Admite { $takes }.
       *[high] El { $card } no encaja al final de esa escalera ({ $group }). Admite { $takes }.
    }

## Swapping a card for a laid wild

move-swap-not-allowed = En esta mesa un comodín bajado se queda donde está.
move-swap-own-groups-only =
    { $count ->
        [one] Hasta que completes una fase, solo puedes cambiar comodines de tus propios grupos.
       *[other] Hasta que completes { $count } fases, solo puedes cambiar comodines de tus propios grupos.
    }
move-swap-no-wild = { CAPITAL(move-group-noun) } ({ $group }) no tiene ningún comodín que cambiar.
move-swap-does-not-fit = Para llevarte un comodín de { move-group-noun } necesitas { $wanted }, no el { $card }.

## The table’s own moves

move-only-the-table = «{ $move }» lo decide la mesa: no es una jugada.
move-join-in-hand = Solo se puede añadir un asiento entre rondas.
move-join-table-full = Una mesa tiene { $most } asientos como máximo.
move-in-playoff = Solo queda el desempate, y se juega hasta el final tal como está.

## Aiming a Skip

move-aim-not-a-skip = Solo un Salto se juega contra alguien.
move-aim-needed = Elige quién pierde un turno.
move-aim-self = No puedes saltar tu propio turno.
move-aim-empty-seat = Nadie juega en ese asiento.
move-aim-already-skipped = Ese jugador ya va a perder un turno.
move-aim-next-only = En esta mesa el Salto siempre le toca al siguiente jugador.
