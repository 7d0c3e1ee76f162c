choice-summary = { $title } : { LOWER($label) }

option-order-title = Ordre des phases
option-order-label =
    { $value ->
       *[fixed] Dans l’ordre
        [free] Au choix
    }
option-order-sentence =
    { $value ->
       *[fixed]
            { $phases ->
                [1] Tout le monde joue la même phase.
               *[other] Les phases se jouent dans l’ordre.
            }
        [free]
            { $phases ->
                [1] Il n’y a qu’une phase à choisir.
               *[other] À chaque manche, vous choisissez une phase que vous n’avez pas encore réussie.
            }
    }
option-order-house-rule = Phases libres

option-points-title = Un numéro coûte
option-points-label =
    { $value ->
       *[standard] 5 ou 10
        [face] Sa valeur
    }
option-points-sentence =
    { $value ->
       *[standard] Les cartes de 1 à 9 coûtent 5 points, celles de 10 à 12 en coûtent 10, un passe-tour 15 et un joker 25.
        [face] Une carte numérotée coûte autant de points que son numéro, un passe-tour 15 et un joker 25.
    }

option-skip-title = Un passe-tour vise
option-skip-label =
    { $value ->
       *[chosen] Qui vous voulez
        [next] Le joueur suivant
    }
option-skip-sentence =
    { $value ->
       *[chosen] La personne qui jette un passe-tour choisit qui perd un tour.
        [next] Un passe-tour fait perdre un tour au joueur suivant.
    }

option-hit-title = Ajouter après la pose
option-hit-label =
    { $value ->
       *[same-turn] Aussitôt
        [next-turn] Au tour suivant
    }
option-hit-sentence =
    { $value ->
       *[same-turn] Vous pouvez ajouter des cartes aux groupes dès que votre phase est posée.
        [next-turn] Vous posez la phase seule, et n’ajoutez des cartes qu’à partir du tour suivant.
    }

option-hit_from-title = Ajouter chez les autres
option-hit_from-label =
    { $count ->
        [0] Dès le début
       *[other] Après { phase-count }
    }
option-hit_from-sentence =
    { $allowed ->
       *[always] Vous pouvez ajouter aux groupes de tout le monde.
        [later] Avant d’avoir réussi { phase-count }, vous ne pouvez ajouter qu’à vos propres groupes.
        [playoff] Vous ne pouvez ajouter qu’à vos propres groupes, sauf dans un barrage après avoir terminé.
        [never] Vous ne pouvez ajouter qu’à vos propres groupes, pendant toute la partie.
    }
option-hit_from-house-rule =
    { $order ->
       *[fixed] Rien chez les autres avant la phase 5
        [free] Rien chez les autres avant votre 5e phase
    }

option-finish-title = Pour terminer
option-finish-label =
    { $value ->
       *[lay] Poser la dernière phase
        [go-out] Vider aussi sa main
    }
option-finish-sentence =
    { $value ->
       *[lay]
            { $advance ->
                [always] Pas besoin de poser une phase pour passer à la suivante.
               *[lay]
                    { $phases ->
                        [1] Poser la phase suffit pour terminer.
                       *[other] Poser votre dernière phase suffit pour terminer.
                    }
            }
        [go-out]
            { $phases ->
                [1] La phase posée ne compte que si quelqu’un vide sa main.
               *[other] Votre dernière phase ne compte que si vous videz votre main, ou si un adversaire à sa dernière phase vide la sienne.
            }
    }

option-winner-title = Pour gagner
option-winner-label =
    { $value ->
       *[first] Terminer en premier
        [lowest-score] Marquer le moins
    }
option-winner-sentence =
    { $advance ->
        [always] Le plus petit score gagne.
       *[lay]
            { $value ->
               *[first]
                    { $ending ->
                       *[finish] Le premier joueur à terminer gagne. Si plusieurs terminent dans la même manche, le plus petit score l’emporte.
                        [either] La victoire va au premier joueur à terminer ou, à défaut, à celui qui a réussi le plus de phases. À égalité, le plus petit score l’emporte.
                        [hands] Le joueur qui a réussi le plus de phases gagne. À égalité, le plus petit score l’emporte.
                    }
                [lowest-score] À la fin de la partie, le plus petit score gagne. À égalité, le plus grand nombre de phases réussies l’emporte.
            }
    }

option-places-title = Jouer jusqu’à
option-places-label =
    { $value ->
       *[1] Une arrivée
        [3] Trois arrivées
    }
option-places-sentence =
    { $ending ->
        [hands] Il n’y a pas assez de manches pour que quelqu’un termine.
        [either]
            { $value ->
               *[1] La partie s’arrête quand quelqu’un a terminé, ou après la dernière manche prévue.
                [3] On joue jusqu’à ce que trois joueurs aient terminé, qu’il en reste moins de deux, ou que toutes les manches soient jouées.
            }
       *[finish]
            { $advance ->
                [always] Il y a une manche par phase, et tout le monde termine en même temps.
               *[lay]
                    { $value ->
                       *[1] La partie s’arrête après la manche où quelqu’un termine.
                        [3] On joue jusqu’à ce que trois joueurs aient terminé, ou qu’il en reste moins de deux.
                    }
            }
    }
option-places-house-rule = Jouer jusqu’à trois arrivées

option-tie-title = Égalité en tête
option-tie-label =
    { $value ->
       *[share] Partage
        [playoff] Barrage
    }
option-tie-sentence =
    { $value ->
       *[share] Les ex æquo partagent la place.
        [playoff] Une égalité en tête se règle par une manche de barrage.
    }

option-hands-title = Nombre de manches
option-hands-label =
    { $value ->
        [null] Illimité
       *[other] { $value }
    }
option-hands-sentence =
    { $value ->
        [null] On joue autant de manches qu’il en faut pour terminer.
        [1]
            { $tie ->
               *[share] La partie se joue en une manche.
                [playoff] La partie se joue en une manche, sans compter un barrage.
            }
       *[other]
            { $tie ->
               *[share] La partie dure au plus { $value } manches.
                [playoff] La partie dure au plus { $value } manches, sans compter un barrage.
            }
    }

option-advance-title = Qui avance
option-advance-label =
    { $value ->
       *[lay] Qui a posé
        [always] Tout le monde
    }
option-advance-sentence =
    { $value ->
       *[lay] Vous n’avancez que si vous avez posé votre phase.
        [always] Tout le monde avance après chaque manche, phase posée ou non : ce sont les points qui décident.
    }
option-advance-house-rule = Tout le monde avance

option-swap-title = Un joker posé
option-swap-label =
    { $value ->
       *[false] Reste
        [true] Peut s’échanger
    }
option-swap-sentence =
    { $value ->
       *[false] Un joker reste là où il a été posé.
        [true]
            { $allowed ->
               *[always] Après avoir pioché, vous pouvez prendre un joker posé en mettant à sa place la carte qu’il remplace.
                [later] Après avoir pioché, vous pouvez prendre un joker posé en mettant à sa place la carte qu’il remplace. Avant d’avoir réussi { phase-count }, vous ne le pouvez que dans vos propres groupes.
                [playoff] Après avoir pioché, vous pouvez prendre un joker de vos propres groupes en mettant à sa place la carte qu’il remplace. Dans un barrage après avoir terminé, tous les groupes sont permis.
                [never] Après avoir pioché, vous pouvez prendre un joker de vos propres groupes en mettant à sa place la carte qu’il remplace.
            }
    }
option-swap-house-rule = Échanger un joker posé

head-start-sentence =
    { $count ->
        [one] { $count } joueur a de l’avance, et commence avec des phases déjà réussies.
       *[other] { $count } joueurs ont de l’avance, et commencent avec des phases déjà réussies.
    }
