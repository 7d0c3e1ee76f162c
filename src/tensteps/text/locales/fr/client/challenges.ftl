## The page of challenges

challenges-title = Défis
challenges-progress =
    { $won ->
        [0] { $count } parties courtes. Chaque victoire ouvre la suivante.
       *[other] Victoires : { $won } sur { $count } · Étoiles : { $stars } sur { $most }
    }
challenges-all-won =
    { $missing ->
        [0] Les { $count } défis sont gagnés, avec toutes les étoiles. Bravo !
        [one] Les { $count } défis sont gagnés ! Il reste une étoile à décrocher.
       *[other] Les { $count } défis sont gagnés ! Il reste { $missing } étoiles à décrocher.
    }
challenges-path = Tous les défis
challenges-numbered = { $number }. { $title }
challenges-stop =
    { $status ->
        [locked] { challenges-numbered }, verrouillé
       *[open] { challenges-numbered }, le prochain à jouer
        [won] { challenges-numbered }, gagné, { challenges-stars }
    }
challenges-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur { $most }
challenges-rival =
    { $level ->
        [easy] { $name } (facile)
       *[normal] { $name } (normal)
        [expert] { $name } (expert)
    }
challenges-against = Contre { $rivals } · environ { $minutes } min
challenges-stake =
    { $rivals ->
        [1] { $stake } jetons à gagner ou à perdre.
       *[other] { $stake } jetons par adversaire : jusqu’à { $total } à gagner ou à perdre.
    }
challenges-no-stake =
    { $why ->
        [rules] Se joue sans jetons, à cause de l’avance.
        [won] Déjà gagné : il se joue sans jetons.
       *[short] Vous manquez de jetons : il se joue sans.
    }
challenges-how-stars = Une victoire vaut une étoile. Gagnez avec une précision de { $second } pour en avoir deux, de { $third } pour trois. Un coup conseillé ne rapporte pas de précision.
challenges-best = Meilleure précision : { $accuracy }.
challenges-locked = Gagnez le défi { $before } pour ouvrir celui-ci.
challenges-play = Jouer le défi { $number }
challenges-play-again = Le rejouer
challenges-continue = Reprendre le défi { $number }
challenges-show-next = Voir le défi { $number }

## On the home page

challenges-tile-next = Défi { $number } sur { $count }
challenges-tile-playing = Défi { $number } à finir
challenges-tile-all-won = { $stars } étoiles sur { $most }

## After a challenge's game

challenges-counting = On compte vos étoiles…
challenges-earned =
    { $needed ->
        [0] Précision : { $accuracy }. Toutes les étoiles !
       *[other] Précision : { $accuracy }. L’étoile suivante est à { $needed }.
    }
challenges-kept = Précision : { $accuracy }. Vous gardez vos { $stars } étoiles.
challenges-another =
    { $rivals ->
        [1] Un autre essai met { $total } jetons en jeu.
       *[other] Un autre essai met jusqu’à { $total } jetons en jeu.
    }
challenges-another-no-stake =
    { $why ->
        [short] Vous manquez de jetons : un autre essai se joue sans.
       *[other] Un autre essai se joue sans jetons.
    }
challenges-won = Défi { $number } gagné.
challenges-next = Défi suivant
challenges-try-again = Réessayer
