log-empty = Personne n’a encore joué.
log-announcements = Annonces
log-stand-in = Votre IA remplaçante
log-dealt = { subject.has } distribué
log-chose = { subject.has } choisi la phase { $phase }
log-took = { subject.has } pris le { $card }
log-drew = { subject.has } pioché
log-you-drew = Vous avez pioché le { $card }
log-laid =
    { $you ->
        [true] Vous avez posé votre phase
       *[false] { $name } a posé sa phase
    }
log-moved = { subject.has } joué un coup
log-added =
    { $whose ->
        [reader] { subject.has } ajouté le { $card } à votre groupe
        [own] { subject.has } ajouté le { $card } à son groupe
       *[other] { subject.has } ajouté le { $card } chez { $owner }
    }
log-swapped =
    { $whose ->
        [reader] { subject.has } échangé le { $card } contre un joker de votre groupe
        [own] { subject.has } échangé le { $card } contre un joker de son groupe
       *[other] { subject.has } échangé le { $card } contre un joker chez { $owner }
    }
log-threw = { subject.has } jeté le { $card }
log-played-skip = { subject.has } joué un passe-tour
log-skipped = { subject.has } fait passer son tour à { $target }
log-skipped-you = { $name } vous a fait passer votre tour
log-turned-up-skip = La carte retournée était un passe-tour : { $you ->
        [true] vous avez
       *[false] { $name } a
    } perdu le premier tour
log-took-over = { subject.has } remplacé { $former }
log-took-over-yours = { $name } a repris votre place
