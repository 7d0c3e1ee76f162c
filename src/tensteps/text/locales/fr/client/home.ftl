## The home screen, in the same words as ../pages.ftl

home-tagline = Réunissez brelans et suites. Gravissez les phases. Arrivez en tête.
home-play-now = Jouer
home-learn = Apprendre en 3 minutes
home-play-with-friends = Jouer entre amis
home-free = Gratuit, sans inscription ni pub.
home-more = Plus
home-score-pad = Carnet de scores
home-start-club = Créer un club
home-public-tables = Tables publiques
home-lesson = Leçon

## The choice of rivals and length

home-game = { $count } IA de niveau { home-game-level }, environ { $minutes } minutes
home-game-level =
    { $level ->
        [easy] facile
       *[normal] normal
        [expert] expert
    }
home-game-title = Votre partie
home-game-note = { $phases } phases durent environ { $minutes } minutes. Quel que soit leur niveau, les IA ne voient pas les cartes cachées.
home-start = Lancer la partie
home-other-rules = Choisir d’autres règles

## Joining a table by its code

home-code-title = Rejoindre des amis
home-code-label = Code de table
home-code-go = OK
home-code-missing = Tapez le code affiché sur l’écran de vos amis.
home-code-pair = Se connecter avec le code d’un autre appareil
