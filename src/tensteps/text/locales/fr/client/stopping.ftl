## Ending a game early

notices-label = Nouvelles de la table
stop-propose =
    { $between ->
        [true] Arrêter ici
       *[false] Finir après cette manche
    }
stop-explained =
    { $between ->
        [true] La partie s’arrêtera maintenant, avec le classement actuel.
       *[false] La partie s’arrêtera après cette manche, avec le classement de ce moment-là.
    }
stop-earns-no-win = Des IA jouent à toutes les autres places : être en tête à l’arrêt ne rapporte pas de victoire.
stop-others-asked = On demandera d’abord l’avis des autres.
stop-not-with-stake = Avec une mise, on ne peut finir plus tôt qu’à partir de la manche { $hand }, et avec une personne à chaque place.
stop-too-late = Il n’y a plus rien à décider ici.
stop-proposed =
    { $between ->
        [true] { subject.has } proposé d’arrêter ici.
       *[false] { subject.has } proposé de finir après cette manche.
    }
stop-awaiting = En attente : { $names }
stop-awaiting-briefly = En attente, { $length } au plus : { $names }
stop-more = { $count } autres
stop-answer-soon = Sans réponse dans { $length }, c’est oui.
stop-pays-chips = Les jetons sont alors payés selon le classement.
stop-agree = D’accord
stop-decline = Continuer
stop-withdraw = Renoncer
stop-declined =
    { $you ->
        [true] Vous avez choisi de continuer.
       *[false] { $name } veut continuer.
    }
stop-lapsed = Tout le monde n’a pas accepté d’arrêter : la partie continue.
stop-last-hand = Dernière manche
stop-hand-of =
    { $last ->
        [true] Dernière manche : { $hand }/{ $hands }
       *[false] Manche { $hand } sur { $hands }
    }

## Pausing

pause-begin = Pause
pause-resume = Reprendre
pause-by = { subject.has } mis la partie en pause.
