## Starting a score pad

pad-title = Carnet de scores
pad-subtitle = À vous les cartes, à nous les comptes.
pad-unfinished = Parties en cours
pad-last-used = Utilisé { $ago }
pad-has-unsent = Une manche de cet appareil n’est pas encore enregistrée
pad-who-plays = Qui joue ?
pad-seating-order = Notez les noms dans le sens des aiguilles d’une montre.
pad-club = Compte pour
pad-no-club = Aucun club
pad-members = Membres
pad-name-label = Joueur { $number }
pad-remove-person = Retirer { $name }
pad-deals-first = Distribue en premier
pad-seat-name = { $number }. { $name }
pad-head-starts = Avances
pad-head-starts-summary =
    { $count ->
        [0] Tout le monde part à égalité
        [one] Pour { $count } joueur
       *[other] Pour { $count } joueurs
    }
pad-head-start =
    { $count ->
        [0] Aucune
        [one] { $count } phase réussie
       *[other] { $count } phases réussies
    }
pad-needs-names = Donnez au moins deux noms.
pad-start = Commencer
pad-club-title = Avec de vraies cartes
pad-club-start = Ouvrir un carnet

## The pad

pad-loading = Ouverture du carnet…
pad-missing = Aucun carnet n’a ce code
pad-missing-note = Vérifiez le lien. Le carnet a aussi pu être supprimé.
pad-hand = Manche { $hand }
pad-playoff = Barrage
pad-deals = { $name } distribue.
pad-behind = Ces scores datent d’avant la manche { $hand }.
pad-last-hand = C’est la dernière manche.
pad-playoff-explained = Qui vide sa main gagne.
pad-players = Joueurs
pad-dealer = Distribue
pad-phase = Phase { $phase } · { $text }
pad-any-phase = Phase au choix
pad-any-phase-but = Phase au choix, sauf { $phases }
pad-phases-left = Au choix : phase { $phases }
pad-enter-hand = Noter la manche { $hand }
pad-correct-hand = Corriger la manche { $hand }
pad-tap-to-correct = Touchez une manche pour la corriger.
pad-row-unused = Non comptée
pad-row-waiting = En attente
pad-following = Vous suivez cette partie. Elle se met à jour toute seule.
pad-play-again = Rejouer
pad-next-game = Aller à la partie suivante
pad-misfit = La manche { $hand } ne concorde plus : le score s’arrête avant elle. { $why } Rien n’est perdu : dès qu’elle sera corrigée, le compte reprendra.
pad-ended-sooner =
    { $count ->
        [one] Après une correction, la partie s’est terminée une manche plus tôt. Cette manche est conservée, mais ne compte pas.
       *[other] Après une correction, la partie s’est terminée { $count } manches plus tôt. Ces manches sont conservées, mais ne comptent pas.
    }

## Entering a hand

pad-went-out = Fini
pad-went-out-label = { $name } a fini, main vide
pad-laid = Posé
pad-laid-label = { $name } a posé
pad-points-label = Points { of-name }
pad-points-placeholder = pts
pad-phase-label = La phase posée par { $name }
pad-which-phase = Quelle phase ?
pad-count-for = Compter les cartes { of-name }
pad-begin = Qui a vidé sa main ? Touchez « Fini » près de son nom.
pad-cards-left =
    { $count ->
        [0] Touchez les cartes qui restent à { $name }
        [one] Il reste { $count } carte à { $name }
       *[other] Il reste { $count } cartes à { $name }
    }
pad-cards-of-ten =
    { $count ->
        [one] { $name } n’a pas posé : { $count } carte sur { $all }
       *[other] { $name } n’a pas posé : { $count } cartes sur { $all }
    }
pad-card-span = { $from }–{ $to }
pad-add-card =
    { $points ->
        [one] { $card }, { $points } point
       *[other] { $card }, { $points } points
    }
pad-undo-card = Annuler
pad-fill =
    { $all ->
        [true] Les { $count } cartes : des { $cards }
       *[false]
            { $count ->
                [0] Les dix y sont
                [one] La dernière : un { $cards }
               *[other] Les { $count } autres : des { $cards }
            }
    }
pad-save = Enregistrer
pad-save-called-off = Personne n’a fini : valider
pad-needs-points = Comptez les cartes { of-name }, ou touchez « Fini ».
pad-too-many-points = { $name } peut avoir au plus { $most } points dans une manche.
pad-needs-phase = Choisissez la phase posée par { $name }.
pad-changed-meanwhile = Cette manche a été enregistrée entre-temps sur un autre appareil. Enregistrez la vôtre pour les comparer.
pad-not-yet-saved = Vous aviez commencé cette correction. Elle n’est pas encore enregistrée.
pad-undo-changes = L’annuler
pad-show-theirs = Prendre l’autre

## Hands that the server does not have

pad-waiting =
    { $count ->
        [one] Une manche attend sur cet appareil. Elle partira dès que ce site sera ouvert avec du réseau.
       *[other] { $count } manches attendent sur cet appareil. Elles partiront dès que ce site sera ouvert avec du réseau.
    }
pad-not-saved = Votre manche { $hand } n’est pas enregistrée
pad-theirs = Dans le carnet
pad-mine = La vôtre
pad-taken-back = Elle a été annulée.
pad-entry-seat =
    { $laid ->
        [true]
            { $phase ->
                [0] { $name } { $points }, a posé
               *[other] { $name } { $points }, a posé la phase { $phase }
            }
       *[false] { $name } { $points }
    }
pad-keep-theirs = Garder celle du carnet
pad-use-mine = Prendre la mienne
pad-keep-both = Ajouter la mienne en manche { $hand }
pad-change-mine = La modifier
pad-discard-mine = L’effacer

## The menu

pad-menu = Cette partie
pad-share = Partager les scores
pad-share-note = Sur leur téléphone, ou sur une télé
pad-share-explained = Avec ce lien, on peut voir les noms et les scores. Le lien seul ne permet de rien modifier.
pad-qr-code = Code QR du lien de ce carnet
pad-code = Code
pad-link = Lien de ce carnet
pad-rules = Phases et règles
pad-counts-in-club = Une partie terminée compte pour ce club
pad-start-another = Ouvrir un autre carnet
pad-take-back = Annuler la manche { $hand }
pad-deed-stop = Arrêter la partie ici
pad-deed-resume = Continuer
pad-deed-unlink = Retirer cette partie de mes résultats
pad-deed-delete = Supprimer ce carnet
pad-explained-take-back = La manche est effacée de la feuille, pour tout le monde. Si vous voulez seulement la modifier, touchez-la sur la feuille de scores.
pad-explained-stop = Le classement est établi en l’état. Vous pourrez encore continuer ensuite.
pad-explained-resume = Le classement est annulé, et la partie reprend là où elle s’était arrêtée.
pad-explained-unlink = Votre nom et vos points restent dans le carnet, mais le résultat ne compte plus pour vous. À moins d’avoir créé ce carnet, vous ne pourrez plus que le suivre. C’est définitif.
pad-explained-delete = Le carnet et toutes ses manches disparaissent, pour tout le monde. C’est définitif.
pad-result-leaves-club = Son résultat ne comptera plus pour le club.
