## Parts that several screens share

screen-title = { $title } · { site-name }
screen-try-again = Réessayer
screen-profile = Profil
screen-sign-in = Connexion
screen-your-name = Votre nom

## The AI players that someone plays against alone

rivals-number = Adversaires
rivals-level = Niveau
rivals-level-easy = Facile
rivals-level-normal = Normal
rivals-level-expert = Expert
rivals-length = Durée
rivals-minutes = { $minutes } min

## Tables at which the player still has a seat

unfinished-label = Vos tables
unfinished-title = Parties en cours
unfinished-more =
    { $count ->
        [one] +{ $count } autre
       *[other] +{ $count } autres
    }
unfinished-waiting = Retour à la table { $code }
unfinished-step-start = À vous de lancer la partie
unfinished-step-agree = On attend votre accord
unfinished-playing = Reprendre la manche { $hand }
unfinished-paused = En pause à la manche { $hand }
unfinished-your-turn =
    { $slow ->
        [true] À vous de jouer
       *[false] À vous : reprendre la manche { $hand }
    }
unfinished-nudged = À vous : { $name } vous relance
unfinished-their-turn = On attend { $name }
unfinished-covered = Une IA joue à votre place
unfinished-ended =
    { $won ->
        [true] Partie finie : vous avez gagné
       *[false] Partie finie : { place-ordinal.place }
    }
unfinished-with-more =
    { $count ->
        [one] Avec { $name } et { $count } autre
       *[other] Avec { $name } et { $count } autres
    }
unfinished-with = Avec { $names }
unfinished-with-count =
    { $count ->
        [0] Encore personne d’autre
        [one] Avec { $count } autre
       *[other] Avec { $count } autres
    }
unfinished-stake = mise { $stake }
