## Presets

preset-ten-steps-title = Classique
preset-ten-steps-text = Le jeu habituel : le premier joueur à terminer ses phases gagne.
preset-face-value-title = Valeur faciale
preset-face-value-text = Les cartes coûtent leur numéro, le plus petit score gagne, et un barrage départage les ex æquo.
preset-family-title = Famille
preset-family-text = Un passe-tour vise le joueur suivant, on attend un tour pour ajouter des cartes, et il faut vider sa main pour terminer.
preset-masters-title = Masters
preset-masters-text = Les règles habituelles, avec des phases plus difficiles. Pour choisir sa phase, il y a la règle maison « Phases libres ».

## Lists of phases. Their titles agree with "liste".

phases-gentle-title = En douceur
phases-gentle-text = De petits groupes vite réunis, pour les enfants et les premières parties.
phases-odds-and-evens-title = Pair ou impair
phases-odds-and-evens-text = Des cartes paires ou impaires à chaque phase. Les manches vont vite, tant il y a de cartes qui conviennent.
phases-colours-title = Couleurs
phases-colours-text = Chaque groupe est d’une seule couleur.
phases-runs-title = Tout en suites
phases-runs-text = Rien que des suites, de quatre à dix cartes.
phases-twenty-title = Vingt marches
phases-twenty-text = Une longue montée à petits pas, du très facile au très difficile.
phases-standard-title = Classique
phases-standard-text = Les dix phases les plus connues.
phases-masters-title = Masters
phases-masters-text = Une liste plus difficile que la classique. On n’y choisit pas sa phase : cette règle-là s’appelle « Phases libres ».
phases-very-hard-title = Très difficile
phases-very-hard-text = De grands groupes, et peu de cartes en trop. Attendez-vous à bloquer.
phases-sentence-whole =
    { $list ->
        [standard] Les dix phases classiques.
        [masters] Les dix phases Masters, une liste plus difficile.
       *[other] Les { $count } phases de la liste « { $title } ».
    }
phases-sentence-first =
    { $list ->
        [standard] Les { $count } premières des dix phases classiques.
       *[other] Les { $count } premières phases de la liste « { $title } ».
    }
phases-sentence-unnamed =
    { $count ->
        [one] Une liste d’une seule phase.
       *[other] Une liste de { $count } phases.
    }
phases-summary =
    { $list ->
        [standard] { $part }
       *[other] { $title }, { LOWER($part) }
    }
phases-part-all =
    { $count ->
        [10] Les dix
        [20] Les vingt
       *[other] Les { $count }
    }
phases-part-first-five = 5 premières
# Not "Paires", which would also mean sets of 2.
phases-part-even = 2, 4, 6…
phases-part-odd = 1, 3, 5…

## The length of a game

length-people =
    { $humans ->
        [1] une personne
        [one] { $humans } personne
       *[other] { $humans } personnes
    }
length-players =
    { $ai ->
        [0] { length-people }
       *[other] { length-people } et { $ai } IA
    }
length-method = Estimation pour { length-players }, d’après des parties entre IA, en comptant { $seconds } s par tour pour une personne.
