## The profile's charts

progress-none = Terminez une partie, et vous verrez ici vos progrès.
progress-counting = On compte vos parties : { $counted } sur { $total } pour l’instant.
progress-practice =
    { $count ->
        [one] Une partie d’entraînement n’est pas comptée.
       *[other] { $count } parties d’entraînement ne sont pas comptées.
    }
progress-unreadable =
    { $count ->
        [one] Une partie est illisible pour l’instant, et ne figure dans aucune barre.
       *[other] { $count } parties sont illisibles pour l’instant, et ne figurent dans aucune barre.
    }
progress-share = { $part } sur { $whole }

## Wins

progress-wins = Parties gagnées
progress-against-easy = Contre l’IA facile
progress-against-normal = Contre l’IA normale
progress-against-expert = Contre l’IA experte
progress-against-human = Contre des humains
progress-wins-note = Chaque partie compte une fois, selon l’adversaire le plus fort. Les humains passent avant les IA.

## Accuracy

progress-accuracy = Précision
progress-accuracy-latest = <b>{ $accuracy }</b> à la dernière partie
progress-accuracy-mean = <b>{ $accuracy }</b> en moyenne sur { $count } parties
progress-accuracy-note = La qualité de votre jeu, sur 100.
progress-accuracy-coming = Le coach examine vos dernières parties.
progress-accuracy-summary = Votre précision à chaque partie, de la plus ancienne à la plus récente : { $values }.
progress-axis-first = Avant
progress-axis-last = Dernière

## Phases

progress-phases = Phases réussies
progress-phases-note = Les manches où vous avez posé la phase, sur celles où vous l’avez tentée.
progress-phases-most-played = Voici les { $count } que vous avez le plus jouées.
progress-phases-more = Plus de phases
progress-phases-fewer = Moins de phases
