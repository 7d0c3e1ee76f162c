## The daily deal

daily-title = Donne du jour
daily-rival = Vous contre { $name }, une IA
daily-phases = Les phases
daily-explained = Le principe
daily-explained-same = <b>Tout le monde a les mêmes cartes</b>, et le même adversaire.
daily-explained-hands =
    { $hands ->
        [one] <b>Une manche, environ 5 minutes.</b> Le plus petit score gagne.
       *[other] <b>{ $hands } manches, environ 5 minutes.</b> Le plus petit score gagne.
    }
daily-explained-par = <b>Battrez-vous l’expert ?</b> Notre meilleure IA joue la même donne, avec vos cartes.

## Starting

daily-one-try = <b>Un seul essai, sans conseils.</b> Si vous abandonnez, il est perdu.
daily-counts-until = Elle compte si vous finissez à temps (limite : { $time }).
daily-counts-for-nothing = Cette journée est finie : la partie n’est plus qu’un entraînement.
daily-play =
    { $today ->
        [true] Jouer la donne du jour
       *[false] Jouer cette donne
    }
daily-learn = Vous débutez ? Apprenez d’abord
daily-continue = Reprendre
daily-practise = S’entraîner
daily-see-game = Voir la partie
daily-next = Nouvelle donne à minuit.

## On the home page

daily-tile-unplayed =
    { $next ->
        [1] Environ 5 minutes
       *[other] Visez { $next } d’affilée
    }
daily-tile-playing = Partie à finir
daily-tile-left = Revenez demain

## Results

daily-margin =
    { $sign ->
        [ahead] Gagné de { $points } pts
        [behind] Perdu de { $points } pts
       *[level] Égalité
    }
daily-against-par =
    { $sign ->
        [ahead] Expert battu de { $points } pts
        [behind] À { $points } pts de l’expert
       *[level] Expert égalé
    }
daily-par = L’expert
daily-par-note = Une IA, avec vos cartes
daily-par-unknown = Pas encore connu
daily-left = Vous avez quitté cette partie
daily-left-note = Votre essai est utilisé, sans résultat.
daily-late-note = Vous avez terminé alors que la journée était finie partout : cela ne compte pas.
daily-was-practice = C’était un entraînement : cela ne compte pas.
daily-others-none =
    { $over ->
        [true] Personne d’autre n’a fini cette donne à temps.
       *[false] Personne d’autre n’a encore fini cette donne.
    }
daily-others-one =
    { $sign ->
        [ahead] Vous avez fait mieux que la seule autre personne qui a fini.
        [behind] Une seule autre personne a fini, et elle a fait mieux.
       *[level] Vous êtes à égalité avec la seule autre personne qui a fini.
    }
daily-others =
    { $all ->
        [true] Vous avez fait mieux que les { $others } autres personnes qui ont fini.
       *[false]
            { $worse ->
                [0] { $others } autres personnes ont fini, et aucune n’a fait moins bien.
                [1] Vous avez fait mieux qu’une des { $others } autres personnes qui ont fini.
               *[other] Vous avez fait mieux que { $worse } des { $others } autres personnes qui ont fini.
            }
    }
daily-others-level =
    { $count ->
        [one] Une personne est à égalité avec vous.
       *[other] { $count } personnes sont à égalité avec vous.
    }
daily-club-mates = Dans vos clubs
daily-streak =
    { $days ->
        [0] Pas de série en cours
        [one] 1 jour d’affilée
       *[other] { $days } jours d’affilée
    }
daily-streak-best =
    { $days ->
        [one] Votre record : { $days } jour
       *[other] Votre record : { $days } jours
    }

## Sharing

daily-share = Partager
daily-share-note = Aucune carte n’est dévoilée.
daily-share-line =
    { $sign ->
        [ahead] { site-name }, donne du jour ({ $date }) : expert battu de { $points } pts !
        [behind] { site-name }, donne du jour ({ $date }) : à { $points } pts de l’expert.
        [level] { site-name }, donne du jour ({ $date }) : expert égalé !
       *[unknown] J’ai joué la donne du jour sur { site-name } ({ $date }).
    } { $streak ->
        [one] { $link }
       *[other] { $streak } jours d’affilée. { $link }
    }

## Earlier days

daily-earlier = Jours précédents
daily-day-unplayed =
    { $over ->
        [true] À jouer pour s’entraîner
       *[false] Pas jouée, mais elle compte encore
    }
daily-day-status =
    { $status ->
        [playing] Inachevée
        [left] Abandonnée
        [late] Finie trop tard pour compter
       *[finished] Jouée à l’entraînement
    }
