## Names. Verbs are in the passé composé with "avoir", which shows no gender: `subject.has` begins one.

you = Vous
you-in-list = vous
default-name = Anonyme
subject =
    { $you ->
        [true] { you }
       *[false] { $name }
    }
    .has =
        { $you ->
            [true] Vous avez
           *[false] { $name } a
        }
    .went-out =
        { $you ->
            [true] Vous avez vidé votre main
           *[false] { $name } a vidé sa main
        }
# An H or a Y may go either way, and "de" is never wrong before them.
of-name =
    { BEGINS($name, "[aeiouàâéèêëîïôœ]|h[eéèu]|y[lsv]") ->
        [true] d’{ $name }
       *[false] de { $name }
    }
of-host =
    { BEGINS($host, "[aeiouàâéèêëîïôœ]|h[eéèu]|y[lsv]") ->
        [true] d’{ $host }
       *[false] de { $host }
    }
name-of-empty-seat = Place { $number }
name-repeated = { $name } ({ $number })

## A seat at the table

seats-label = Places
seat-ai = IA
seat-stand-in = IA en relais
seat-skipped = Passe son prochain tour
seat-disconnected = Hors ligne
seat-phase = <word>Phase </word>{ $phase }
seat-cards =
    { $count ->
        [one] { $count }<word> carte</word>
       *[other] { $count }<word> cartes</word>
    }
seat-points = { $points } pts
seat-finished = { place-ordinal.place }
seat-not-in-playoff = Hors du barrage
seat-joining = Joue à la prochaine manche
seat-no-phase = Phase à choisir
seat-needs =
    { $you ->
        [true] Il vous faut <b>{ $phase }</b>
       *[false] Cherche <b>{ $phase }</b>
    }

## A rival's last turn

seat-took = pris
seat-swapped = troc
seat-threw = jeté
seat-took-card = A pris le { $card }
seat-swapped-cards =
    { $count ->
        [one] A échangé { FORM($cards, "definite") } contre un joker
       *[other] A échangé { FORM($cards, "definite") } contre des jokers
    }
seat-threw-card = A jeté le { $card }

## A group of the reader's phase, before it is laid. $need has either gender, so nothing agrees with it.

seat-so-far = En cours, dans votre main
group-lacks = (encore { $lacking })
group-so-far =
    { $held ->
        [0] Votre groupe « { $need } » : pas encore de carte
       *[other]
            { $lacking ->
                [0] Votre groupe « { $need } » est prêt : { $cards }
                [one] Votre groupe « { $need } » : { $cards }. Il manque { $lacking } carte
               *[other] Votre groupe « { $need } » : { $cards }. Il manque { $lacking } cartes
            }
    }

## A group that has been laid

group-name =
    { $you ->
        [true] votre groupe { $label }
       *[false] groupe { $label } { of-name }
    }
    .to =
        { $you ->
            [true] à
           *[false] au
        } { group-name }
    .of =
        { $you ->
            [true] de
           *[false] du
        } { group-name }
group-add-to = Ajouter { group-name.to }
group-swap-in =
    { $fits ->
        [true] Ajouter { group-name.to }, ou échanger contre son joker
       *[false] Échanger contre le joker { group-name.of }
    }
group-swap = Troc
# $cards may be the server’s takes-nothing.
group-takes =
    { BEGINS($cards, "plus rien") ->
        [true] n’accepte { $cards }
       *[false] accepte { $cards }
    }
group-description = { $cards } ; { $takes }
