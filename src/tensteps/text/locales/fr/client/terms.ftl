## A table's terms besides its rules

terms-stake =
    { $stake ->
        [0] Sans mise
        [one] Mise de { $stake } jeton
       *[other] Mise de { $stake } jetons
    }
terms-stake-explained =
    { $stake ->
        [0] Aucun jeton n’est en jeu.
        [one] Vous payez { $stake } jeton à chaque joueur qui finit devant vous.
       *[other] Vous payez { $stake } jetons à chaque joueur qui finit devant vous.
    }
terms-no-clock = Sans chrono
terms-clock = { $length } par tour

## Choosing them

terms-title = Mise, chrono, etc.
terms-title-alone = Jetons
terms-stake-title = Mise
terms-stake-note = Les jetons sont pour le plaisir : ni achat ni vente.
terms-stake-limits = Avec une mise, ni avance, ni retardataire, ni pause. Pour finir plus tôt, il faut une personne à chaque place et l’accord de toutes, à partir de la manche { $hand }.
terms-stake-limits-alone = Avec une mise, une partie contre des IA ne peut pas finir plus tôt.
terms-clock-title = Chrono
terms-clock-note = Quand le temps est écoulé, une IA joue le tour.
terms-public = Publique
terms-private = Privée
terms-public-title = Table publique
terms-public-note = Affichée, et ouverte à tout le monde.
terms-hints = Conseils
terms-hints-note = Tout le monde peut demander quoi jouer, et voir quelles cartes font sa phase.

## Showing them in the waiting room

terms-phases =
    { $count ->
        [one] { $count } phase
       *[other] { $count } phases
    }
terms-heading = Règles de la table
terms-standard-rules = Règles classiques
terms-hints-allowed = Conseils permis
terms-new = Nouveau
terms-differences = Ce qui change dans les règles
terms-guide = Phases et règles
terms-change = Changer les règles
terms-choices = Les choix
terms-unsaved = Vos changements ne sont pas encore enregistrés.
terms-forget = Les oublier
terms-save = Valider les règles
