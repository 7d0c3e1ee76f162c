## The buttons under the hand

action-hint = Pista
action-lay = Bajar fase
action-lay-selected =
    { $count ->
        [one] Bajar { $count } carta
       *[other] Bajar { $count } cartas
    }
action-add-all = Añadir todas
action-swap-and-add = Cambiar y añadir
action-discard = Descartar
action-too-soon = Espera tu turno.

## Questions before a move

question-cancel = Cancelar
question-lay = ¿Bajar tu fase?
question-lay-confirm = Bajar estas cartas
question-lay-run-as = Bajar la escalera como
question-throw = ¿Tirar el { $card }?
question-throw-confirm = Tirarlo
question-throw-doubt =
    { $why ->
       *[phase] Tienes tu fase en la mano y no la has bajado.
        [fits] Encaja en un grupo de la mesa.
        [wild] Un comodín vale por cualquier carta, y el siguiente jugador puede tomarlo.
    }
question-end = ¿En qué extremo de la escalera?
question-end-answer =
    { $end ->
        [low] Al principio <small>como el { $number }</small>
       *[high] Al final <small>como el { $number }</small>
    }
question-swap = ¿Añadirla o cambiarla?
question-swap-answer =
    { $swaps ->
        [true] Cambiarla <small>y tomar el comodín</small>
       *[false] Añadirla <small>y dejar el comodín</small>
    }
question-target = ¿Quién pierde un turno?
question-target-facts =
    { $phase ->
        [0] Sin fase, <unbroken>{ question-target-cards }</unbroken>
       *[other] Fase { $phase }, <unbroken>{ question-target-cards }</unbroken>
    }
question-target-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
question-phase = Elige tu fase
question-phase-answer = Fase { $phase }

## The move that a hint advises

advice-choose = Elige la fase { $phase }.
advice-take = Toma el { $card }.
advice-draw = Roba del mazo.
advice-lay = Baja tu fase.
advice-add =
    { $end ->
        [low] Pon el { $card } en { advice-group }, al principio.
        [high] Pon el { $card } en { advice-group }, al final.
       *[either] Pon el { $card } en { advice-group }.
    }
advice-swap = Cambia el { $card } por el comodín que hay en { advice-group }.
# It follows "en", which does not contract with "el".
advice-group =
    { $you ->
        [true] tu grupo
       *[false] el grupo de { $name }
    }{ $named ->
        [true] { " " }({ $label })
       *[false] { "" }
    }
advice-throw =
    { $later ->
        [true] No bajes aún: tira el { $card }.
       *[false] Tira el { $card }.
    }
advice-skip =
    { $later ->
        [true] No bajes aún: salta el turno de { $name }.
       *[false] Salta el turno de { $name }.
    }
