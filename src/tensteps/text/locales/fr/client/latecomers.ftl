## The link, during a game

invite-explained =
    { $room ->
        [true] Avec ce lien, ou le code { $code }, on peut regarder et demander à jouer.
       *[false] Avec ce lien, ou le code { $code }, on peut regarder. Il n’y a pas de place à donner pour l’instant.
    }

## A watcher asks to play

late-welcome = Il y a de la place pour vous dans cette partie.
late-ask = Demander à jouer
late-asking = Vous avez demandé à jouer. En attente d’une réponse…
late-let-in =
    { $last ->
        [true] Cette manche est désormais la dernière : vous n’aurez pas de nouvelle place.
       *[false] C’est oui ! Vous aurez une place à la prochaine donne.
    }
late-may-take-over = Vous pouvez encore obtenir celle d’une IA.
late-withdraw = Renoncer
late-turned-away = C’est non, pour cette fois.
late-closed = Vous pouvez seulement regarder cette partie.
late-no-room =
    { $last ->
        [true] C’est la dernière manche : on ne peut plus ajouter de place.
       *[false] La table est complète.
    }

## The host answers

late-asks = { $name } demande à jouer.
late-more-asking =
    { $count ->
        [one] Une autre personne aussi.
       *[other] { $count } autres personnes aussi.
    }
late-let-in-button = Accepter
late-say-no = Non
late-where = Où placer { $name } ?
late-new-seat = Une nouvelle place, à la prochaine donne
late-new-seat-note = Commence avec le moins de phases et le plus de points parmi ceux qui jouent encore.
late-take-over = La place { of-name }, tout de suite
late-take-over-note =
    { $phase ->
        [0] { places-phases-done }, { places-points }.
       *[other] À la phase { $phase }, { places-points }.
    }

## Everyone is told

late-coming = À la prochaine donne, on accueille { $names }.
late-joined = { subject.has } rejoint la partie.
late-joined-level = Vous commencez avec le moins de phases et le plus de points parmi ceux qui jouent encore.
late-took-over = { subject.has } remplacé { $from }.
late-joined-note = En jeu depuis la manche { $hand }
late-took-over-note = A remplacé { $name } à la manche { $hand }
