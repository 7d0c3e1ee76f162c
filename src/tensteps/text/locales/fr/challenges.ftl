challenge-kitchen-table-title = Coin de table
challenge-kitchen-table-twist = { $phases } phases faciles, règles Famille : on ajoute des cartes au tour après la pose, et on vide sa main pour terminer.
challenge-true-colours-title = Annoncez la couleur
challenge-true-colours-twist = { $phases } phases où chaque groupe est d’une seule couleur.
challenge-take-your-pick-title = À la carte
challenge-take-your-pick-twist = { $phases } phases dans l’ordre que vous voulez. Regardez vos cartes, puis choisissez.
challenge-small-change-title = Petite monnaie
challenge-small-change-twist = { $phases } phases. Une carte numérotée restée en main coûte son numéro, et le plus petit score gagne.
challenge-fair-swap-title = Donnant-donnant
challenge-fair-swap-twist = { $phases } phases faciles. Échangez un joker posé contre la carte qu’il remplace, avant { $rival }.
challenge-ready-or-not-title = En avant, marche
challenge-ready-or-not-twist = { $phases } phases faciles. Tout le monde avance après chaque manche : le plus petit score gagne.
challenge-odds-and-evens-title = Pair ou impair
challenge-odds-and-evens-twist = { $phases } phases rapides, chacune avec un groupe tout pair ou tout impair.
challenge-wild-chase-title = Chasse au joker
challenge-wild-chase-twist = { $phases } phases faciles, et tout le monde peut échanger un joker posé contre la carte qu’il remplace.
challenge-catch-me-title = Attrapez-moi
challenge-catch-me-twist = { $phases } phases aux groupes d’une seule couleur, et { $rival } part avec une phase d’avance.
challenge-paint-box-title = La palette
challenge-paint-box-twist = { $phases } phases aux groupes d’une seule couleur. Tout le monde avance après chaque manche : le plus petit score gagne.
challenge-on-the-run-title = Et ainsi de suite
challenge-on-the-run-twist = { $phases } phases, rien que des suites.
challenge-keep-off-title = Chasse gardée
challenge-keep-off-twist = { $phases } phases faciles, mais vous n’ajoutez des cartes qu’à vos propres groupes.
challenge-wait-for-it-title = Patience
challenge-wait-for-it-twist = { $phases } phases. Posez votre phase seule, et ajoutez des cartes à partir du tour suivant.
challenge-master-class-title = Leçon de maître
challenge-master-class-twist = { $phases } phases de la liste Masters, à commencer par quatre paires.
challenge-travel-light-title = Voyager léger
challenge-travel-light-twist = { $phases } phases aux groupes d’une seule couleur. Le plus petit score gagne, peu importe qui termine en premier.
challenge-short-and-sweet-title = Vite fait, bien fait
challenge-short-and-sweet-twist = Seulement { $hands } manches, et { $phases } phases dans l’ordre que vous voulez. Le joueur qui en réussit le plus gagne.
challenge-finders-keepers-title = Qui trouve garde
challenge-finders-keepers-twist = { $phases } phases. Aucun joker posé n’est à l’abri : tout le monde peut l’échanger contre la carte qu’il remplace.
challenge-small-steps-title = À petits pas
challenge-small-steps-twist = { $phases } phases courtes, qui mêlent séries, suites et autres groupes.
challenge-next-in-line-title = Au suivant
challenge-next-in-line-twist = { $phases } phases, et un passe-tour vise toujours le joueur suivant. Pour vous, c’est { $rival }.
challenge-deep-end-title = Le grand bain
challenge-deep-end-twist = { $phases } phases très difficiles, contre votre premier expert.
challenge-two-at-a-time-title = Deux par deux
challenge-two-at-a-time-twist = { $phases } phases : une sur deux parmi les dix habituelles.
challenge-masters-choice-title = Le choix du maître
challenge-masters-choice-twist = { $phases } phases de la liste Masters, dans l’ordre que vous voulez.
challenge-crowded-climb-title = Heure de pointe
challenge-crowded-climb-twist = { $phases } phases courtes, qui mêlent séries, suites et autres groupes, à une table de trois.
challenge-marathon-title = Marathon
challenge-marathon-twist = { $phases } phases, rien que des suites. La dernière demande dix cartes qui se suivent.
challenge-flying-colours-title = Haut en couleur
challenge-flying-colours-twist = { $phases } phases aux groupes d’une seule couleur. Tout le monde avance après chaque manche : le plus petit score gagne.
challenge-between-two-fires-title = Entre deux feux
challenge-between-two-fires-twist = { $phases } phases, chacune avec un groupe tout pair ou tout impair, et un expert de chaque côté.
challenge-clean-finish-title = Place nette
challenge-clean-finish-twist = { $phases } phases. Poser la dernière ne suffit pas : videz votre main pour terminer.
challenge-on-your-own-title = Chacun chez soi
challenge-on-your-own-twist = { $phases } phases, et vous n’ajoutez des cartes qu’à vos propres groupes.
challenge-sleight-of-hand-title = Passe-passe
challenge-sleight-of-hand-twist = { $phases } phases. Posez un joker, et { $rival } peut l’échanger contre la carte qu’il remplace. Vous aussi.
challenge-summit-title = Le sommet
challenge-summit-twist = Les { $phases } dernières des dix phases habituelles, dans l’ordre que vous voulez. En tête à tête avec { $rival }.

## Refusals

refused-challenge-locked = Gagnez d’abord le défi { $before }.
refused-stake-changed =
    { $stake ->
        [0] La mise a changé : ce défi se joue maintenant sans jetons.
       *[other] La mise a changé : ce défi se joue maintenant pour { $stake } jetons.
    }
refused-challenge-tried-elsewhere = Son joueur a depuis commencé ou gagné ce défi à une autre table.
