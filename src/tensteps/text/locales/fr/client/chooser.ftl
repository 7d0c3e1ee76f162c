## The rule chooser

chooser-presets = Règles
chooser-undo = Annuler
chooser-dropped-own-phases = vos propres phases
chooser-dropped-surprise = les phases surprises
chooser-dropped-list = la liste « { $list } »
chooser-dropped-rule = « { $rule } »
chooser-dropped = Le choix « { $preset } » a désactivé { $rules }.
chooser-preset-changed = { $preset }, mais avec les règles maison ci-dessous.
chooser-unplayable = Ces règles sont injouables : voici les règles classiques ({ $reason }).

## House rules

chooser-house-rules = Règles maison
chooser-no-house-rules = Aucune
chooser-clear = Retirer les règles maison
chooser-clash = Incompatible avec « { $rule } ».
chooser-clash-head-start = Incompatible avec une avance.
chooser-other-value = { $option } : { $value }

## Head starts

chooser-head-starts =
    { $count ->
        [one] { $count } joueur a de l’avance.
       *[other] { $count } joueurs ont de l’avance.
    }
chooser-remove-head-starts =
    { $count ->
        [one] La retirer
       *[other] Les retirer
    }
chooser-head-start-too-long = Une avance de { $count } demande au moins { $fewest } phases. Choisissez-en plus, ou retirez-la.
chooser-head-start-all-move-on = Personne ne peut partir en tête si tout le monde avance après chaque manche.
chooser-head-start-staked = Personne ne peut avoir d’avance dans une partie avec mise.

## Phases

chooser-phase-rows = Les phases
chooser-phases = Phases
chooser-which-phases = Quelles phases
chooser-list = Liste, de la plus facile à la plus dure
chooser-list-note = « Les dix » et les parties plus courtes ramènent à la liste classique.
chooser-surprise = Surprise
chooser-own = Les vôtres
chooser-surprise-me = Au hasard
chooser-surprise-count = Nombre de phases
chooser-draw-again = Autre tirage
chooser-surprise-list =
    { $count ->
        [one] Une phase surprise
       *[other] { $count } phases surprises
    }
chooser-write-own = Écrire ma liste
chooser-own-phases = Vos phases
chooser-own-phases-help = Une phase par ligne, par exemple « 2 brelans », « suite de 4 + carré », « 7 cartes de même couleur » ou « 8 cartes paires ou impaires ».
chooser-minutes = environ { $minutes } min
chooser-first-phases =
    { $list ->
        [standard] Les { $count } premières
       *[other] { $title }, les { $count } premières
    }
chooser-timed-list = { $list } · { chooser-minutes }
chooser-own-list =
    { $count ->
        [one] Votre liste d’une seule phase
       *[other] Votre liste de { $count } phases
    }

## A typed line that cannot be read

chooser-own-list-faulty = La ligne { $line } de votre liste est à revoir
chooser-line-unreadable = La ligne { $line } est illisible
chooser-line-fault = Ligne { $line } : { $fault }.
chooser-cannot-play-line = Ligne { $line } de vos phases : { $fault }.
chooser-cannot-link-line = Corrigez d’abord la ligne { $line } de vos phases. Sinon, le lien ne contiendrait pas votre liste.

## Sharing

chooser-cannot-link-yet = Vos phases sont en cours de lecture.
chooser-share = Partager ces règles
chooser-share-summary = Par un lien, ou sur papier
chooser-link = Lien vers ces règles
chooser-read-rules = Les lire en entier
chooser-print-card = Imprimer les phases
