## A group on the table. The form "to" has the preposition "a", which contracts with "el".

hint-the-run = la escalera { FORM($label, "span") }
    .to = a la escalera { FORM($label, "span") }
hint-the-set = el grupo de { number-plural }
    .to = al grupo de { number-plural }
hint-the-colour-group = el grupo de cartas { FORM($colour, "feminine-plural") }
    .to = al grupo de cartas { FORM($colour, "feminine-plural") }
hint-the-parity-group = el grupo de cartas { parity.plural }
    .to = al grupo de cartas { parity.plural }
hint-the-colour-parity-group = el grupo de cartas { FORM($colour, "feminine-plural") } { parity.plural }
    .to = al grupo de cartas { FORM($colour, "feminine-plural") } { parity.plural }

## Counts. Those of cards carry the verb that agrees with them.

hint-cards-short =
    { $short ->
        [one] falta { $short } carta
       *[other] faltan { $short } cartas
    }
hint-cards-left =
    { $left ->
        [one] queda { $left } carta
       *[other] quedan { $left } cartas
    }
hint-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
hint-unseen-help =
    { $unseen ->
        [0] no te sirve ninguna de las cartas ocultas
        [one] te sirve { $unseen } de las cartas ocultas
       *[other] te sirven { $unseen } de las cartas ocultas
    }

## Dealing, and choosing a phase

hint-deal = Esta ronda terminó, así que ya se puede repartir la siguiente.
hint-choose-held = Ya tienes en la mano la fase { $number }: { $phase }.
hint-choose-short = Te { hint-cards-short } para la fase { $number }: { $phase }.

## Taking the discard

hint-take-completes = El { $card } completa tu fase.
hint-take-nearer =
    { $before ->
        [one] Te falta { $before } carta para tu fase; con el { $card }, { $after }.
       *[other] Te faltan { $before } cartas para tu fase; con el { $card }, solo { $after }.
    }
hint-take-wild = Un comodín vale por cualquier carta.
hint-take-fits = El { $card } encaja en { $group }.
hint-take-fits-on-laying = El { $card } encaja en { $group }, y podrás añadirlo cuando bajes tu fase.
hint-take-fits-after-laying = El { $card } encaja en { $group }, y podrás añadirlo un turno después de bajar.
hint-take-to-swap = Puedes cambiarlo por un comodín en { $group }.
hint-take-before-a-swap = El { $card } te acerca a tu fase, en cuanto cambies otra carta por un comodín.
hint-take-empty-deck = El mazo está vacío, así que es la única carta que puedes tomar.
hint-take-links = Tus otras cartas pueden unir el { $card } a una escalera.
hint-take-more-on-laying = Con el { $card } podrás poner más cartas en la mesa cuando bajes.
hint-take-more-after-laying = Con el { $card } tendrás más que añadir a los grupos un turno después de bajar.
hint-take-more-help = Con el { $card } en la mano, { hint-unseen-help } en vez de { $before }.
hint-take-preferred = El { $card } no te acerca a tu fase, pero el experto lo prefiere a una carta desconocida.

## Drawing from the deck

hint-a-wild = un comodín
hint-draw-phase-held = Ya tienes tu fase, y el turno empieza robando.
hint-draw-then-swap = Después de robar puedes cambiar tu { $card } por un comodín.
hint-draw-nothing-fits = Ningún grupo al que puedas añadir admite más cartas, así que prueba con el mazo.
hint-draw-can-add = Puedes añadir { $wanted }: { hint-unseen-help }.
hint-draw-can-shed = Puedes deshacerte de { $wanted }: { hint-unseen-help }.
hint-draw-to-shed = Te { hint-cards-left } por soltar: { hint-unseen-help }.
hint-draw-short = Te { hint-cards-short }: { hint-unseen-help }.
hint-draw-can-use =
    { $short ->
        [1] Necesitas { $wanted }: { hint-unseen-help }.
       *[other] Te { hint-cards-short } y puedes usar { $wanted }: { hint-unseen-help }.
    }

## Laying, and adding to a group

hint-lay-out = Así bajas tu fase y terminas la ronda.
hint-lay = Así bajas tu fase con { $laid } cartas y te quedas con { $left } en la mano.
hint-hit-out = El { $card } encaja en { $group }, y cierras.
hint-hit-points = El { $card } encaja en { $group } y te quita { hint-points } de la mano.
hint-hit = El { $card } encaja en { $group }, y te { hint-cards-left }.

## Swapping a card for a laid wild

hint-swap-completes = El comodín que te llevas por el { $card } completa tu fase.
hint-swap-nearer = Te faltan { $before } cartas para tu fase; con el comodín que te llevas por el { $card }, solo { $after }.
hint-swap-to-add = El { $card } no se puede añadir a ningún grupo, pero el comodín que te llevas a cambio sí.
hint-swap-any-card = El comodín que te llevas por el { $card } vale por cualquier carta.

## Discarding

hint-discard-out = Es tu última carta, así que cierras.
hint-discard-calls-off =
    { $points ->
        [0] La ronda se da por terminada tras este descarte.
       *[other] La ronda se da por terminada tras este descarte, y el { $card } te costaría { hint-points }.
    }
hint-discard-safe =
    { $gap ->
        [same] Sin el { $card } te { hint-cards-short }, igual que ahora, y el siguiente jugador ya tiró ese número.
       *[wider] Sin el { $card } te { hint-cards-short }, y el siguiente jugador ya tiró ese número.
    }
hint-discard-short =
    { $gap ->
        [same] Sin el { $card } te { hint-cards-short }, igual que ahora, y { hint-unseen-help }.
       *[wider] Sin el { $card } te { hint-cards-short }, y { hint-unseen-help }.
    }
hint-discard-fits-nothing =
    { $points ->
        [0] El { $card } no encaja en ningún grupo al que puedas añadir.
       *[other] El { $card } no encaja en ningún grupo al que puedas añadir, y te costaría { hint-points }.
    }
hint-discard-costly = El { $card } te costaría { hint-points } si la ronda terminara ahora.
hint-discard-ends-turn = El turno termina con un descarte, y así te { hint-cards-left }.
hint-wait = Tu fase no necesita el { $card }, y puedes bajarla en otro turno.
hint-wait-unhittable = Tu fase no necesita el { $card }, y ningún rival puede añadirle cartas hasta que la bajes.
hint-skip-down = El Salto le quita un turno a alguien a quien le { hint-cards-left }.
hint-skip-not-down =
    { $done ->
        [0] El Salto le quita un turno a alguien que no ha completado ninguna fase y aún no ha bajado.
        [one] El Salto le quita un turno a alguien que lleva { $done } fase completada y aún no ha bajado.
       *[other] El Salto le quita un turno a alguien que lleva { $done } fases completadas y aún no ha bajado.
    }
hint-any-legal = Las reglas de esta mesa permiten esta jugada.
