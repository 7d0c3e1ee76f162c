## What a hand did to each seat

scores-hand = Manche { $hand }
scores-name-left = { $name } (abandon)
scores-progress =
    { $result ->
        [playoff] Barrage joué
        [climbed] Phase { $phase } réussie
        [moved-on] Phase { $phase } manquée, mais on avance
        [laid] Phase { $phase } posée, mais à rejouer
        [uncounted] Phase { $phase } posée, mais non comptée
        [missed] Phase { $phase } manquée
       *[none] Aucune phase choisie
    }
scores-progress-and-out = { scores-progress }, main vidée
scores-total = { $points } en tout

## The places at the end of a game

places-label = Classement
places-left-early = Abandon. Une IA a terminé
places-phases-done =
    { $count ->
        [one] { $count } phase réussie
       *[other] { $count } phases réussies
    }
places-phases-laid =
    { $count ->
        [one] { $count } phase posée
       *[other] { $count } phases posées
    }
places-points = { $points } pts

## The score sheet, and the standings over several games

score-sheet = Feuille de scores
score-sheet-hand = Manche
score-sheet-playoff = Barrage
score-sheet-joined = Entrée
score-sheet-climbed = et une marche de plus
score-sheet-empty = Aucune manche n’a encore été comptée.
score-sheet-total = Total
standings-title = Classement de cette table
standings-player = Joueur
standings-wins = Victoires
standings-games = Parties
standings-chips = Jetons

## How a game ended. A list of names may hold "Vous", so it is never the subject of a verb.

outcome-everyone-left = Tout le monde est parti
outcome-winner =
    { $past ->
        [true] { subject.has } gagné
       *[false]
            { $you ->
                [true] Vous avez gagné !
               *[false] { $name } a gagné
            }
    }
outcome-shared = Victoire partagée : { $names }
outcome-stand-ins =
    { $count ->
        [one]
            { $alone ->
                [true] Une IA
               *[false] une IA
            }
       *[other] des IA
    }
outcome-came-first =
    { $you ->
        [true] Vous finissez en tête
       *[false] En tête : { $name }
    }
outcome-no-win-took-over = Une place reprise en cours de partie ne rapporte pas de victoire.
outcome-no-win-stopped-alone = Arrêter la partie en solo ne rapporte pas de victoire.
outcome-ended-by-stop =
    { $hands ->
        [one] La partie a été arrêtée après { $hands } manche.
       *[other] La partie a été arrêtée après { $hands } manches.
    }
outcome-ended-by-hands =
    { $hands ->
        [one] C’était une partie en { $hands } manche.
       *[other] C’était une partie en { $hands } manches.
    }
outcome-everyone-moved-on = Tout le monde avançait après chaque manche : les points ont décidé.
outcome-aside = { $name } : { $notes }
outcome-left =
    { $count ->
        [one] Départ avant la fin : { $names }.
       *[other] Départs avant la fin : { $names }.
    }
outcome-you-left = Vous avez quitté la partie avant la fin.
outcome-your-place = Vous finissez à la { place-ordinal.place }.
outcome-decided-by-points = À égalité, le plus petit score l’a emporté.
outcome-decided-by-lowest-score = Le plus petit score gagne.
outcome-decided-by-most-phases = Le plus grand nombre de phases réussies l’emporte.
outcome-decided-by-fewest-points = À égalité de phases, le plus petit score l’a emporté.
outcome-decided-by-playoff = Un barrage a décidé.
outcome-finished-first = { subject.has } terminé en premier.
outcome-took =
    { $hands ->
        [one] La partie a duré { $hands } manche.
       *[other] La partie a duré { $hands } manches.
    }
outcome-stopped =
    { $hands ->
        [0] La partie s’est arrêtée pendant la première manche.
        [one] La partie s’est arrêtée après { $hands } manche.
       *[other] La partie s’est arrêtée après { $hands } manches.
    }
