you = Du
you-in-list = du
default-name = Gast
# The attributes add the auxiliary verb of the perfect.
subject =
    { $you ->
        [true] { you }
       *[false] { $name }
    }
    .has =
        { $you ->
            [true] Du hast
           *[false] { $name } hat
        }
    .wants =
        { $you ->
            [true] Du möchtest
           *[false] { $name } möchte
        }
    .is =
        { $you ->
            [true] Du bist
           *[false] { $name } ist
        }
name-of-empty-seat = Platz { $number }
name-repeated = { $name } ({ $number })

seats-label = Plätze
seat-ai = KI
seat-stand-in = KI springt ein
seat-skipped = Setzt den nächsten Zug aus
seat-disconnected = Nicht verbunden
seat-phase = <word>Phase </word>{ $phase }
seat-cards =
    { $count ->
        [one] { $count }<word> Karte</word>
       *[other] { $count }<word> Karten</word>
    }
seat-points = { $points } Pkt.
seat-finished = Im Ziel: Platz { $place }
seat-not-in-playoff = Nicht im Stechen
seat-joining = Ab nächster Runde dabei
seat-no-phase = Noch keine Phase
seat-needs =
    { $you ->
        [true] Du brauchst <b>{ $phase }</b>
       *[false] Braucht <b>{ $phase }</b>
    }

seat-took = nahm
seat-swapped = Tausch
seat-threw = warf
seat-took-card = Hat { FORM($card, "acc") } genommen
seat-swapped-cards =
    { $count ->
        [one] Hat { FORM($cards, "acc") } gegen einen Joker getauscht
       *[other] Hat { FORM($cards, "acc") } gegen Joker getauscht
    }
seat-threw-card = Hat { FORM($card, "acc") } abgeworfen

seat-so-far = Noch nicht ausgelegt
group-lacks = (noch { $lacking })
# $need is a plain string of any gender, so it has no "dein".
group-so-far =
    { $held ->
        [0] { $need }: noch keine Karte
       *[other]
            { $lacking ->
                [0] { $need }, komplett: { $cards }
                [one] { $need }, bisher: { $cards }. Es fehlt { $lacking } Karte
               *[other] { $need }, bisher: { $cards }. Es fehlen { $lacking } Karten
            }
    }

group-name =
    { $you ->
        [true] { $label } bei dir
       *[false] { $label } bei { $name }
    }
group-add-to = An { group-name } anlegen
group-swap-in =
    { $fits ->
        [true] An { group-name } anlegen oder dort den Joker tauschen
       *[false] Den Joker in { group-name } tauschen
    }
group-swap = Tausch
group-takes = nimmt { $cards }
group-description = { $cards }; { $takes }
