## The luck of a finished game

luck-title = Un coup de chance ?
luck-loading = On compte les cartes…
luck-nothing-unusual = Personne n’a eu de cartes hors du commun.
luck-unusual = { subject.has } eu une { luck-unusual-how } inhabituelle avec les { luck-unusual-what }.
luck-unusual-how =
    { $verdict ->
        [lucky] chance
       *[unlucky] malchance
    }
luck-unusual-what =
    { $what ->
        [wilds] jokers
       *[deals] donnes
    }
luck-method = Pour chaque joueur, nous comptons ses jokers, et ce qui manquait à ses donnes pour faire sa phase. Cela fait { $count } mesures, et même sans tricherie, environ 1 sur 20 sort de l’ordinaire.

## A latecomer

luck-last-holders = Quand une place a été reprise, seule la dernière personne à l’occuper est comptée.
luck-from-hand = Arrivée en cours de partie : on compte à partir de la manche { $hand }.
luck-no-hands = Arrivée après la dernière manche : il n’y a rien à compter.

## A player's wilds

luck-wilds = Jokers
luck-got = Reçus
luck-expected = Attendus
luck-in-all = En tout
luck-in-deals =
    { $count ->
        [one] En { $count } donne
       *[other] En { $count } donnes
    }
luck-in-draws =
    { $count ->
        [one] Sur { $count } carte piochée
       *[other] Sur { $count } cartes piochées
    }

## How many cards a player's deals lacked for the phase

luck-short = Cartes manquantes pour la phase
luck-short-of-nearest = Cartes manquantes pour la phase la plus proche
luck-short-dealt = { $mean } par donne
luck-short-usual = d’habitude { $mean }
luck-short-in-hand = Manche { $hand } : il en manquait { $short }, d’habitude { $usual }

## The verdict on either count

luck-gauge-low = malchance
luck-gauge-high = chance
luck-verdict-usual = Rien d’inhabituel.
luck-verdict-lucky = Une chance inhabituelle.
luck-verdict-unlucky = Une malchance inhabituelle.
luck-average = Dans la moyenne.
luck-wilds-better = Plus de jokers que dans { luck-percent } des parties honnêtes.
luck-wilds-worse = Moins de jokers que dans { luck-percent } des parties honnêtes.
luck-deals-better = Plus près de la phase que dans { luck-percent } des parties honnêtes.
luck-deals-worse = Plus loin de la phase que dans { luck-percent } des parties honnêtes.
luck-percent =
    { $percent ->
        [100] plus de 99 %
       *[other] { $percent } %
    }

## The charts

luck-chart-axis = Manche
luck-chart-phases = La montée : phases réussies
luck-chart-laid = Phases posées
luck-chart-points = Points : moins, c’est mieux
luck-legend = Classement
luck-legend-hint = Fait ressortir cette courbe dans les graphiques
luck-legend-place = { place-ordinal.place } · { luck-legend-score }
luck-legend-score =
    { $done ->
        [one] { $done } phase · { NUMBER($score, useGrouping: 0) } pts
       *[other] { $done } phases · { NUMBER($score, useGrouping: 0) } pts
    }

## The charts for screen readers

luck-chart-phases-summary = Phases réussies après chaque manche. { $lines }
luck-chart-laid-summary = Phases posées après chaque manche. { $lines }
luck-chart-points-summary = Total des points après chaque manche. { $lines }
luck-chart-line = { $name } : { $values }.
luck-chart-line-from = { $name }, à partir de la manche { $hand } : { $values }.
