## Between two hands

results-nobody-out = Personne n’a vidé sa main
results-playoff = Égalité en tête ! Une manche de barrage va décider.
results-points-note = Les cartes restées en main coûtent des points : moins, c’est mieux.
results-standing-in = Une IA joue à votre place.
results-next-hand = Manche suivante
results-dealing = Distribution…
results-waiting = On attend { $names }…
results-went-out = { subject.went-out }
results-finished =
    { $you ->
        [true] Vous finissez à la { place-ordinal.place } !
       *[false] { $name } finit à la { place-ordinal.place }
    }
results-stand-in-finished = Une IA finit à la { place-ordinal.place }
results-others-play-on = Les autres continuent.
results-finished-earlier = Vous avez fini à la { place-ordinal.place }. { results-others-play-on }
results-hand-over = La manche { $hand } est finie.
results-next-phase = Votre prochain but : { $phase }.
results-same-phase = À retenter : { $phase }.

## After a game

results-rematch-called = Une revanche est proposée.
results-rematch-called-new-terms = Une revanche est proposée, avec de nouvelles règles.
results-rematch = Revanche
results-replay = Revoir
results-review = Analyse
results-play = Faire une partie
results-last-hand = La dernière manche
podium-tally =
    { $done ->
        [one] { $done } phase, { places-points }
       *[other] { $done } phases, { places-points }
    }
podium-tied =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

## A game’s highlights

highlights-label = Temps forts
highlight-title =
    { $kind ->
        [comeback] La remontée
        [close] Sur le fil
        [flawless] Sans faute
        [streak] Sur sa lancée
        [ambush] Trop rapide
        [outs] Les mains vides
        [thrifty] Voyager léger
        [persistent] Persévérance
       *[heavy] Aïe
    }
highlight-comeback =
    { $unit ->
        [points] { subject.has } gagné malgré { $behind } points de retard après la manche { $hand }.
       *[phases] { subject.has } gagné malgré { $behind } phases de retard après la manche { $hand }.
    }
highlight-close =
    { $margin ->
        [one] { subject.has } gagné d’un seul point.
       *[other] { subject.has } gagné de { $margin } points seulement.
    }
highlight-flawless = { subject.has } réussi { $hands } phases en { $hands } manches.
highlight-streak = { subject.has } réussi une phase { $hands } manches d’affilée.
highlight-ambush = { subject.went-out } à la manche { $hand }, alors que personne d’autre n’avait posé.
highlight-outs = { subject.went-out } { $times } fois, plus que quiconque.
highlight-thrifty = { subject.has } eu le plus petit score : { $points }.
highlight-persistent = { subject.has } réussi la phase { $phase } en { $tries } essais.
highlight-heavy = { subject.has } pris { $points } points à la manche { $hand }, le record de la partie.

## Passing the results on

share-title = Partager cette partie
share-picture = Une image du podium
share-save = Garder l’image
share-copy = Copier le texte
share-replay = Lien pour revoir la partie
share-replay-note = Avec ce lien, on peut aussi regarder cette table, et rejoindre une revanche s’il reste une place.
share-headline = { site-name } : { $headline }
