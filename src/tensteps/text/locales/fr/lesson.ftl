lesson-goal-title = Votre but
lesson-goal = Réunissez ce qui est affiché en haut : deux fois trois cartes du même numéro. Cela s’appelle une phase.

lesson-near-title = Vos cartes
lesson-near = Votre main est en bas. Les cartes cochées vous rapprochent du but, et votre place montre ce qui manque.

lesson-draw-title = Piocher
lesson-draw = Chaque tour commence par une nouvelle carte. Touchez la pioche, le paquet face cachée.

lesson-set-title = Un brelan
lesson-set = Trois 11 ! Trois fois le même numéro, c’est un brelan, peu importe la couleur. Il vous en faut un second.

lesson-discard-title = Jeter
lesson-discard = On finit chaque tour en jetant une carte. Touchez le 6 vert, puis « Jeter ».

lesson-rival-title = À { $rival } de jouer
lesson-rival = { $rival } fait de même : pioche une carte, puis en jette une.

lesson-take-title = Prendre la carte jetée
lesson-take = { $rival } a jeté un 1, et vous en avez un aussi. Pour prendre le sien au lieu de piocher, touchez-le, à côté de la pioche.

lesson-discard-again-title = Deux 1
lesson-discard-again = Encore un 1, et vous aurez votre second brelan. Finissez votre tour : touchez le 7 bleu, puis « Jeter ».

lesson-rival-again-title = À { $rival } de jouer
lesson-rival-again = La place d’un adversaire montre la carte prise et la carte jetée.

lesson-draw-again-title = À vous
lesson-draw-again = Le 9 vert ne sert pas à votre phase : piochez.

lesson-wild-title = Un joker
lesson-wild = Quelle chance ! Un joker remplace n’importe quel numéro, de n’importe quelle couleur. Ce sera votre troisième 1.

lesson-lay-title = Poser votre phase
lesson-lay = Vous avez vos deux brelans : mettez-les sur la table. Touchez « Poser », puis « Poser ces cartes ».

lesson-down-title = Votre phase est posée
lesson-down = Maintenant, débarrassez-vous vite de vos autres cartes. Finissez votre tour : jetez le 8 jaune.

lesson-rival-lays-title = À { $rival } de jouer
lesson-rival-lays = { $rival } a une autre phase à faire, et votre 8 la complète !

lesson-draw-when-down-title = À vous
lesson-draw-when-down = Même après avoir posé, on commence son tour par une nouvelle carte. Piochez.

lesson-add-title = Ajouter une carte
lesson-add = Votre phase posée, vous pouvez ajouter des cartes à tous les groupes. Touchez le 11 jaune, puis votre brelan de 11.

lesson-run-title = Une suite
lesson-run = 5, 6, 7, 8 font une suite, peu importe la couleur. Elle s’allonge aux deux bouts. Touchez votre 4, puis la suite chez { $rival }.

lesson-skip-title = Un passe-tour
lesson-skip = { $rival } n’a plus que trois cartes. Jetez votre passe-tour, et { $rival } perdra un tour.

lesson-skipped-title = Encore à vous
lesson-skipped = { $rival } a passé son tour. Piochez.

lesson-add-all-title = Plus rapide
lesson-add-all = Votre 9 va dans la suite, et votre 10 juste après. Touchez « Tout ajouter ».

lesson-out-title = Vider sa main
lesson-out = La manche s’arrête dès que quelqu’un n’a plus de cartes. Jetez la dernière !

lesson-points-title = Évitez les points
lesson-points = Main vidée ! Les cartes restées en main coûtent des points : { $rival } en prend { $points }, et vous aucun.

lesson-climb-title = Monter les marches
lesson-climb = Phase posée ? On monte une marche, et on change de phase à la manche suivante. Sinon, on retente la même. Le premier en haut gagne ; à égalité, le plus petit score l’emporte.
