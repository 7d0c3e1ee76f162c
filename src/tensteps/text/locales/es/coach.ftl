### Anyone may read these about any seat, so they are impersonal.

## A move that is tried again

coach-best = El entrenador elige lo mismo.
coach-as-good = Es más o menos tan buena como la jugada del entrenador.
coach-not-judged = Aquí el entrenador no tiene preferencia.
coach-lay-is-fine = Bajar una fase completa nunca es un error.
coach-prefers-another = El entrenador cree que otra jugada saldría mejor.

## Taking the discard

coach-take-completes = El { $card } del pozo completa la fase.
coach-take-wild = La carta del pozo es un comodín, que vale por cualquier carta.
coach-take-nearer = Faltan { $before } cartas para la fase; con el { $card } del pozo, solo { $after }.
coach-take-fits = El { $card } del pozo puede ir directo { FORM($group, "to") }.
coach-take-fits-later = La fase está lista, y el { $card } del pozo encaja en { $group }.
coach-take-to-swap = El { $card } del pozo se puede cambiar por un comodín en { $group }.
coach-take-longer = La fase está lista, y el { $card } del pozo se puede bajar con ella.

## Drawing from the deck

coach-deck-may-help =
    { $unseen ->
        [one] El { $card } no ayuda a completar la fase. El mazo quizá sí: serviría { $unseen } de las cartas ocultas.
       *[other] El { $card } no ayuda a completar la fase. El mazo quizá sí: servirían { $unseen } de las cartas ocultas.
    }
coach-deck-may-fit =
    { $unseen ->
        [one] El { $card } no encaja en ningún grupo al que este jugador pueda añadir. El mazo promete más: se podría jugar { $unseen } de las cartas ocultas.
       *[other] El { $card } no encaja en ningún grupo al que este jugador pueda añadir. El mazo promete más: se podrían jugar { $unseen } de las cartas ocultas.
    }

## Which card to throw

coach-keep-wild = Un comodín sustituye a cualquier carta, así que vale más que el { $other }.
coach-keep-phase = Tirar el { $card } rompe una fase completa, que no necesita el { $other }.
coach-keep-needed = Sin el { $card } faltan { $short } cartas para la fase. Sin el { $other }, solo { $least }.
coach-keep-to-swap = El { $card } se puede cambiar por un comodín en { $group }, y el { $other } no.
coach-keep-fits = El { $card } encaja en { $group }, y el { $other } no encaja en ningún grupo al que este jugador pueda añadir.
coach-keep-fits-later = Una vez bajada la fase, el { $card } puede ir { FORM($group, "to") }. El { $other } no tiene adónde ir.
coach-keep-chances =
    { $more ->
        [one] Al tirar el { $other } queda { $more } carta oculta que sirve para la fase. Al tirar el { $card }, { $fewer }.
       *[other] Al tirar el { $other } quedan { $more } cartas ocultas que sirven para la fase. Al tirar el { $card }, { $fewer }.
    }
coach-keep-near-run = El { $card } está a una sola carta de encajar en { $group }. El { $other } no está tan cerca de ninguna escalera a la que este jugador pueda añadir.
coach-feeds-hit = El siguiente jugador puede tomar el { $card } y añadirlo { FORM($group, "to") }, pero no tiene dónde poner el { $other }.
coach-feeds-set = El siguiente jugador necesita cartas iguales, y ya tomó una del mismo número que el { $card }. El { $other } es más seguro.
coach-feeds-colour = El siguiente jugador necesita cartas de un color, y ya tomó una del mismo color que el { $card }. El { $other } es más seguro.
coach-shed-points = Otro jugador ya bajó su fase. Si se queda en la mano, el { $other } cuesta { $more } puntos, y el { $card } solo { $points }.

## Skips

coach-play-skip = Un Salto no sirve en ninguna fase, y al tirarlo otro jugador pierde un turno.
coach-aim-fewer-cards = Es mejor saltar al jugador al que solo le { hint-cards-left }; el otro tiene { $more }.
coach-aim-not-down = Es mejor saltar a quien aún no ha bajado, porque perder un turno puede impedírselo. El otro jugador ya bajó, y eso no lo deshace ningún Salto.
coach-aim-ahead =
    { $done ->
        [one] Es mejor saltar a quien va por delante, con { $done } fase completada frente a { $fewer }.
       *[other] Es mejor saltar a quien va por delante, con { $done } fases completadas frente a { $fewer }.
    }

## Laying, adding and swapping

coach-go-out = Hay una forma de jugar todas las cartas y cerrar en este turno.
coach-lay = La fase está lista, y bajarla quita { $laid } cartas de la mano de una vez.
coach-lay-not-break = La fase está lista para bajar, y tirar el { $card } la rompe.
coach-use-wild = Un comodín vale por cualquier carta: es demasiado bueno para tirarlo.
coach-add =
    { $count ->
        [1] El { $card } se puede añadir { FORM($group, "to") } antes de descartar, y queda una carta menos por soltar.
       *[other] El { $card } se puede añadir { FORM($group, "to") } antes de descartar, y en total pueden ir { $count } cartas a la mesa.
    }
coach-add-wild = El comodín se puede añadir { FORM($group, "to") }. Si se queda en la mano, cuesta { $points } puntos.
coach-swap = Al poner el { $card } en { $group } se gana un comodín, que vale por cualquier carta.
coach-opens-the-way = Con el { $card } en { $group }, el { $follower } puede ir después.
coach-shed-more =
    { $more ->
        [one] La mejor jugada pone { $more } carta más en la mesa en este turno.
       *[other] La mejor jugada pone { $more } cartas más en la mesa en este turno.
    }
coach-wait = La fase puede esperar a otro turno. Mientras siga en la mano, nadie más puede añadirle cartas.
