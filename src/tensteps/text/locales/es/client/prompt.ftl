## Leads

prompt-hand-over = La ronda terminó.
prompt-went-out =
    { $you ->
        [true] ¡Cerraste!
       *[false] ¡{ $name } cerró!
    }
prompt-their-turn = Turno de { $name }.
prompt-your-turn = Tu turno.
prompt-reconnecting = Reconectando…
prompt-discard = Elige qué descartar.
prompt-discard-spare = Elige qué descartar, por ejemplo el { $card }.
prompt-discard-last = Descarta el { $card }.
prompt-swaps =
    { $fits ->
        [true] Añádela o cámbiala por un comodín.
       *[false] Cámbiala por un comodín.
    }

## Advice

prompt-swap-by-pick = Elige un grupo iluminado.
prompt-swap-by-drop = Suéltala en un grupo iluminado.
prompt-seat-safe = Tu asiento y tus cartas están a salvo.
prompt-choose-phase = Elige una fase para esta ronda.
prompt-draw = Roba del mazo.
prompt-draw-or-take = Roba del mazo o toma el { $card }.
prompt-take-completes = El { $card } completa tu fase: ¡tómalo!
prompt-last-card = Es tu última carta, así que cierras.
prompt-add-next-turn = Podrás añadir desde tu próximo turno.
prompt-paused = La partida está en pausa.
prompt-watching = Estás mirando.
prompt-finished = Terminaste en { $place }.ª posición.
prompt-finished-watching =
    { $playoff ->
        [true] Terminaste en { $place }.ª posición y miras el desempate.
       *[false] Terminaste en { $place }.ª posición y ves jugar a los demás.
    }
prompt-skipped = Te saltaron: pierdes tu próximo turno.
prompt-phase-down = Ya bajaste tu fase: ahora vacía tu mano.
prompt-phase-ready = Tu fase está lista para bajar.
prompt-short =
    { $count ->
        [one] Te falta { $count } carta para tu fase.
       *[other] Te faltan { $count } cartas para tu fase.
    }
prompt-short-of =
    { $count ->
        [one] Te falta { $count } carta para { $phase }.
       *[other] Te faltan { $count } cartas para { $phase }.
    }

## Both together, as two lines. The first is the lead.

prompt-covered =
    No estabas.
    Una IA juega en tu lugar.
prompt-asked-lay =
    Baja estas,
    o elige las cartas que quieras usar.
prompt-asked-throw =
    Tíralo igualmente,
    o elige otra carta.
prompt-asked-target =
    Elige un rival,
    o elige otra carta.
prompt-asked-end =
    Elige un extremo,
    o elige otra carta.
prompt-asked-swap =
    Añádela o cámbiala,
    o elige otra carta.
prompt-can-swap =
    Puedes cambiar el { $card } por un comodín.
    Tócalo, o elige qué descartar.
prompt-selecting =
    Tú eliges.
    Marca todas las cartas de la fase y bájalas.
prompt-have-phase =
    ¡Tienes tu fase!
    Bájala.
prompt-drop-on-group =
    Encaja.
    Suéltala en un grupo iluminado.
prompt-drop-on-pile =
    Suéltala en el pozo
    para terminar tu turno.
prompt-pick-group =
    Encaja.
    Elige un grupo iluminado para añadirla.
prompt-add-cards =
    { $count ->
        [one] Puedes añadir una carta a un grupo.
       *[other] Puedes añadir { $count } cartas a los grupos.
    }
    { $out ->
        [true] ¡Añade todas y cierras!
       *[false] Añade lo que encaje y descarta.
    }
prompt-swap-and-add =
    { $count ->
        [one] Con un cambio puedes añadir una carta.
       *[other] Con un cambio puedes añadir { $count } cartas.
    }
    { $out ->
        [true] ¡Cambia, añade y cierras!
       *[false] Cambia, añade y descarta.
    }
prompt-press-discard =
    Toca Descartar
    { $result ->
        [out] para tirar el { $card } y cerrar.
        [called-off] para tirar el { $card } y terminar la ronda.
        [skip] para que un rival pierda un turno.
       *[turn-over] para tirar el { $card } y acabar tu turno.
    }
