set-game-daily =
    { $practice ->
        [true] Entraînement · { $date }
       *[false] Donne du jour · { $date }
    }
set-game-challenge = Défi { $number }
unfinished-set-game = Reprendre : { $name }
set-game-to-daily = Aller à la donne du jour
set-game-left = { subject.has } abandonné
leave-uses-try = Si vous partez, votre seul essai pour cette donne est perdu.
leave-by-idling = Ne pas jouer pendant { $length } compte comme un abandon.
leave-ends-practice = Cet entraînement va s’arrêter. Vous pourrez en lancer un autre.
leave-ends-challenge = Cet essai finira sans victoire. Vous pourrez retenter le défi.

## A daily deal that may not be seen yet

sealed-title = On ne regarde pas encore
sealed-note = C’est la donne du jour de quelqu’un. Tout le monde a les mêmes cartes : elle reste donc cachée tant que cette journée n’est pas finie dans le monde entier.
sealed-until = D’autres peuvent encore jouer ces cartes : la rediffusion s’ouvrira le { $time }.
