review-title = L’analyse du coach
review-loading = Le coach examine la partie…
review-slow = Cela prend un peu de temps. L’analyse s’ouvrira toute seule.
review-failed = Impossible d’analyser cette partie

## On the results

review-summary = Votre précision : { $accuracy }
review-summary-waiting = Analyse de vos coups…
review-summary-all = Voir comment chacun a joué
review-summary-mistakes =
    { $count ->
        [0] Aucune erreur à vous montrer
        [one] Un coup à revoir
       *[other] { $count } coups à revoir
    }

## The overview

review-accuracy =
    { $you ->
        [true] Votre précision : { $accuracy } sur 100
       *[false] Précision { of-name } : { $accuracy } sur 100
    }
review-no-accuracy =
    { $you ->
        [true] Pas de note de précision pour vous
       *[false] Pas de note de précision pour { $name }
    }
review-nothing-decided = Il n’y avait aucun choix à juger.
review-mistakes =
    { $count ->
        [0]
            { $high ->
                [true] Aucune erreur à signaler. Bien joué !
               *[false] Aucun coup n’était une erreur nette.
            }
        [one] Un coup mérite d’être revu.
       *[other] { $count } coups méritent d’être revus.
    }
review-hinted =
    { $count ->
        [one] Un choix a été conseillé, et n’a pas rapporté de précision.
       *[other] { $count } choix ont été conseillés, et n’ont pas rapporté de précision.
    }
review-sealed = Ces coups restent cachés tant que la journée n’est pas finie partout.
review-everyone = Précision
review-none = –
review-list-mistakes = Coups à revoir
review-list-finds = Beaux coups
review-list-tips = Une astuce
review-hand = Manche { $hand }
review-how = Le coach ne juge chaque choix que d’après ce que son auteur pouvait voir.
review-replay = Revoir la partie
review-leave = Retour
review-begin = Montrez-moi

## At the table

review-setting-up = Préparation de la table…
review-progress = Avancement de l’analyse
review-heading =
    { $kind ->
        [finds] Manche { $hand } : un beau coup
        [tips] Manche { $hand } : une astuce
       *[mistakes] Manche { $hand } : il y avait mieux
    }
review-heading-of =
    { $kind ->
        [finds] Manche { $hand }, vue par { $name } : un beau coup
        [tips] Manche { $hand }, vue par { $name } : une astuce
       *[mistakes] Manche { $hand }, vue par { $name }
    }
review-played = Joué
review-tried = Essayé
review-other =
    { $kind ->
        [finds] Tentant
        [tips] Idée
       *[mistakes] Mieux
    }
review-try = Réessayer
review-next = Suivant
review-done = Terminé
review-show = Voir le coup du coach
review-close = Retour à l’analyse
review-your-move = Que joueriez-vous ?
review-what-now =
    { $step ->
        [draw] Touchez le tas où vous prendriez une carte.
        [choose] Choisissez une phase.
       *[other] Jouez un coup, comme dans une partie.
    }
review-refused = Cela n’a pas marché
review-grade =
    { $grade ->
        [best] C’est ça !
        [as-good] Ça marche aussi
       *[worse] Il y a mieux
    }
