### Each follows a move such as "Toma el 5 rojo.", so a card’s pronoun is "lo".

simple-choose =
    { $short ->
        [0] Ya tienes sus cartas.
        [one] Solo te falta { $short } carta para hacerla.
       *[other] Te faltan { $short } cartas para hacerla, y ninguna otra fase está más cerca.
    }

simple-take-helps =
    { $short ->
        [0] ¡Con él completas tu fase!
        [one] Te sirve para tu fase. Después solo te faltará { $short } carta.
       *[other] Te sirve para tu fase. Después te faltarán { $short } cartas.
    }
simple-take-wild = Un comodín vale por cualquier número, así que conviene tenerlo.
simple-take-fits = Puedes añadirlo { FORM($group, "to") }.

simple-draw-then-lay = El turno empieza robando. Después podrás bajar tu fase.
simple-draw-skip = Nadie puede tomar un Salto del pozo.
simple-draw-no-discard = No hay cartas en el pozo.
simple-draw-no-help = El { $card } no te sirve para tu fase.
simple-draw-no-fit = No podrías añadir el { $card } a ningún grupo.

simple-lay = Tienes todas sus cartas. Bájalas antes de que alguien cierre.
simple-hit =
    { $left ->
        [0] Encaja en { $group }, ¡y es tu última carta!
       *[other] Encaja en { $group }: una carta menos en tu mano.
    }

simple-swap-helps =
    { $short ->
        [0] ¡El comodín completa tu fase!
        [one] El comodín te sirve para tu fase. Después solo te faltará { $short } carta.
       *[other] El comodín te sirve para tu fase. Después te faltarán { $short } cartas.
    }
simple-swap-to-add = Después podrás añadir el comodín a un grupo y soltar más cartas.

simple-skip = Un Salto hace que un rival pierda un turno.
simple-discard-not-needed = Tu fase no lo necesita.
simple-discard-no-fit = No puedes añadirlo a ningún grupo.
simple-discard = El turno termina con un descarte.
