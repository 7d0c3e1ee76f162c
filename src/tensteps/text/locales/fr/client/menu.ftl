## The table's menu and its pages

menu-open = Menu
menu-title = Table { $code }
menu-page-scores = Scores
menu-page-moves = Coups
menu-page-players = Joueurs
menu-page-invite = Inviter quelqu’un
menu-page-stop = Finir plus tôt
menu-page-fair-deal = Donne honnête
menu-page-leave = Quitter la table
menu-home = Accueil
menu-continue-later = Reprendre plus tard
menu-keys =
    <key>{ "D" }</key> pioche, <key>{ "T" }</key> prend, <key>{ "L" }</key> pose, { $swap ->
        [true] <key>{ "A" }</key> ajoute, <key>{ "W" }</key> échange,
       *[false] <key>{ "A" }</key> ajoute,
    } <key>{ "X" }</key> jette, <key>{ "S" }</key> trie et <key>{ "H" }</key> conseille. Les flèches parcourent votre main, <key>Espace</key> choisit une carte, et les flèches avec <key>Maj</key> la déplacent.

## Settings

settings-on = Oui
settings-off = Non
settings-help = Aide pour ma phase
settings-hints = Conseils
settings-hints-simple = Simples
settings-hints-expert = D’expert
settings-large-print = Gros caractères
settings-sound = Son
settings-theme = Thème
settings-theme-auto = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-reactions = Réactions
settings-pace = Rythme des IA
settings-pace-normal = Calme
settings-pace-fast = Rapide

## Who is in a seat

players-ai =
    { $level ->
        [easy] IA facile. Ne voit pas les cartes cachées
       *[normal] IA normale. Ne voit pas les cartes cachées
        [expert] IA experte. Ne voit pas les cartes cachées
    }
players-left = A quitté la table
players-left-early = A quitté la table. Une IA a sa place
players-away = N’est pas là. Une IA joue à sa place
players-presence =
    { $connected ->
        [true] En ligne
       *[false] Hors ligne
    }
players-host = Hôte. { players-presence }
players-moved = { $status }. A changé d’appareil

## Leaving

leave-frees-seat = Votre place sera libre pour quelqu’un d’autre.
leave-after-game = La partie est terminée. Vous n’aurez pas de place dans une revanche.
leave-ends-game = Vous êtes la dernière personne ici : la partie va s’arrêter.
leave-keeps-place = Vous avez terminé, et gardez votre rang.
leave-to-ai = Une IA prendra votre place, et vous ne pourrez pas la récupérer.
leave-or-stop = Il est temps d’arrêter ? En finissant plus tôt, tout le monde est classé.
leave-cost =
    { $chips ->
        [0] <b>Partir maintenant ne coûte aucun jeton.</b>
       *[other] <b>Partir maintenant coûte { chips },</b> autant que la dernière place.
    }
leave-confirm =
    { $chips ->
        [0] Partir pour de bon
       *[other] Partir et payer { chips }
    }

## Fair deal

fair-commitment = Le serveur a choisi un secret avant cette partie. Voici son empreinte :
fair-nonces = Le navigateur de chaque joueur y ajoute ensuite son propre nombre aléatoire. Chaque mélange découle du secret et de ces nombres : personne ne peut donc choisir les cartes.
fair-added-by = Ajouté par { $names }.
fair-added-so-far-by = Ajouté jusqu’ici par { $names }.
fair-you = vous
fair-secret = La partie est terminée, voici donc le secret :
fair-limits = Après la partie, la rediffusion permet de vérifier d’un geste le secret et chaque donne. Le serveur, lui, connaît les cartes pendant le jeu. Les IA ne voient pas les cartes cachées.
fair-matched-commitment = Le serveur a choisi un même secret pour tous ceux qui jouent la donne de ce jour. Vos amis qui la jouent doivent voir la même empreinte :
fair-matched-draws = Chaque mélange découle de ce secret. Les deux joueurs piochent chacun à un bout du paquet : aucun ne change les cartes que pioche l’autre, sauf si la pioche s’épuise.
fair-matched-limits = Une fois la partie terminée et cette journée finie partout, la rediffusion permet de vérifier chaque donne. Ici, aucun joueur n’ajoute de nombre aléatoire : le serveur aurait donc pu choisir les cartes, et il les connaît pendant le jeu. Les IA ne voient pas les cartes cachées.
