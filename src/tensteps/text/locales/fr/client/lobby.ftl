## The list of public tables

lobby-title = Tables publiques
lobby-subtitle = Jouez avec ceux qui attendent. Des IA peuvent prendre les places vides.
lobby-find = Trouver une table
lobby-host = Ouvrir une table
lobby-waiting = En attente de joueurs
lobby-ask-name = Comment doit-on vous appeler ?
lobby-take-seat = S’asseoir
lobby-hints-for =
    { $count ->
        [one] Conseils pour { $count } place
       *[other] Conseils pour { $count } places
    }
lobby-host-away = L’hôte n’est pas là
lobby-empty = <b>Personne n’attend pour l’instant.</b> « { lobby-find } » en ouvre une que d’autres pourront rejoindre, et vous pouvez jouer contre l’IA en attendant.
lobby-table = Table { of-host }
lobby-free-seats =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
lobby-standard-rules = Règles classiques.
lobby-many-rules = { $first } Et { $count } autres règles maison.
lobby-playing =
    { $count ->
        [0] Personne d’autre ne joue en ce moment.
        [one] { $count } autre personne joue en ce moment.
       *[other] { $count } autres personnes jouent en ce moment.
    }

## Playing against AI while a public table waits

kept-play = Jouer contre l’IA en attendant
kept-waiting = Votre table publique attend
kept-will-call = Nous vous préviendrons.
kept-company =
    { $count ->
        [1] { $name } a pris place à votre table
       *[other] { $count } personnes sont à votre table
    }
kept-started = Votre partie publique a commencé
kept-game-is-kept = Cette partie sera conservée.
kept-go = Y aller
kept-closed = Votre table publique a fermé
kept-seat-lost = Vous n’avez plus de place à la table publique
kept-dismiss = OK
