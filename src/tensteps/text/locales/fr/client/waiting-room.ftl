## Opening a table

room-loading = Recherche de la table…
room-loading-results = Recherche des résultats…
room-reconnecting = Reconnexion…
room-missing = Aucune table n’a ce code
room-missing-note = Vérifiez le lien, ou demandez qu’on vous le renvoie.
room-unavailable = Impossible d’ouvrir cette table pour l’instant
room-broken = Cette partie ne peut pas continuer
room-go-home = Aller à l’accueil
room-closed = Cette table a fermé
room-closed-note = Tout le monde est parti, ou elle a trop attendu sans partie.
room-make-new = Créer une autre table

## The waiting room's heading

room-tagline = Chaque phase réussie fait monter une marche.
room-title-full = Cette table est complète
room-title-complete = Toutes les places sont prises
room-title-private = Invitez vos amis
room-title-public =
    { $count ->
        [one] On cherche { $count } joueur
       *[other] On cherche { $count } joueurs
    }
room-title-invited = { $host } vous invite à jouer
room-title-guest = Vous êtes à la table { of-host }
room-title-removed = Table { of-host }
room-title-rematch = Partie { $game } à cette table

## The invitation, and the server's commitment to the deal

room-code = Code de table
room-qr-code = Code QR du lien d’invitation
room-link = Lien d’invitation
room-fair-deal = Donne honnête
room-fair-deal-title = Une donne vérifiable
room-shuffling = On mélange…

## The seats

room-seats = À la table
room-add-seat = Ajouter une place
room-drop-seat = Retirer une place libre
room-add-ai = Ajouter une IA
room-remove-note = Sa place sera libre pour quelqu’un d’autre.
room-remove-confirm = Retirer de la table
room-remove = Retirer { $name }
room-remove-title = Retirer { $name } ?
room-level = Niveau { of-name }
room-free-seats =
    { $count ->
        [0] Aucune place libre
        [one] { $count } place libre
       *[other] { $count } places libres
    }

## Notes under a name. None is an adjective, which would need the player's gender.

room-seat-ai = IA
room-seat-ai-level =
    { $level ->
        [easy] IA facile
       *[normal] IA normale
        [expert] IA experte
    }
room-seat-you = vous
room-seat-host = hôte
room-seat-away = pas là
room-seat-busy = tout près
room-seat-ready = d’accord
room-seat-deciding = réfléchit

## Joining, agreeing and starting

room-join = Rejoindre la table
room-seat-lost = Vous n’avez plus de place à cette table.
room-watch = Restez ici pour regarder la partie quand elle commencera.
room-find-another = Chercher une autre table
room-agree-rematch = Une autre partie, avec ces règles ?
room-agree-changed = L’hôte a changé les règles.
room-agree = Accepter et jouer
room-take-over = Devenir l’hôte
room-host-may-be-replaced = Après { $length }, quelqu’un d’autre peut devenir l’hôte.
room-start-with-ai = Ajouter des IA et commencer
room-awaiting-players = En attente de joueurs…
room-take-over-later = Après { $length }, vous pourrez devenir l’hôte.
room-host-away = { $name } n’est pas là.
room-host-busy = { $name } est tout près : on l’appelle.
room-awaiting-host = { $name } doit lancer la partie…
room-awaiting-slow-host = { $name } lancera la partie. Votre place est gardée : vous pouvez revenir plus tard.
room-awaiting-agreement =
    { $count ->
        [1] On attend l’accord { of-name }…
       *[other] On attend l’accord de { $count } joueurs…
    }
room-start = Commencer à { $count } joueurs

## The table's last game

room-last-game = La dernière partie
room-last-place = { $place }. { room-last-score }
room-last-score =
    { $left ->
        [true] { $name } (abandon), { NUMBER($score, useGrouping: 0) } pts
       *[false] { $name }, { NUMBER($score, useGrouping: 0) } pts
    }
