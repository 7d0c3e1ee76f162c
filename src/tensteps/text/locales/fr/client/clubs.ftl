## Making a club, and being invited to one

club-start = Créer un club
club-start-note = Un lieu pour retrouver vos partenaires de jeu.
club-name = Nom du club
club-name-example = Nom du club, comme Les Martin
club-make = Créer le club
club-benefits = Ce qu’offre un club
club-benefit-link = Un lien qui dure
club-benefit-link-note = Lancez une partie d’un geste, avec vos règles habituelles.
club-benefit-standings = Un classement général
club-benefit-standings-note = Chaque partie compte, même avec de vraies cartes.
club-benefit-talk = Son propre tchat
club-benefit-talk-note = Seuls les membres peuvent le lire.
club-invited =
    { $count ->
        [one] On vous invite dans ce club. Il compte { $count } membre.
       *[other] On vous invite dans ce club. Il compte { $count } membres.
    }
club-join = Rejoindre le club
club-already-member = Déjà membre sur un autre appareil ?
club-no-such-link = Ce lien ne mène à aucun club
club-no-such-link-note = Il a peut-être été remplacé. Demandez le nouveau à un membre.
club-no-longer-member = Vous n’êtes plus dans ce club
club-go-home = Aller à l’accueil

## On the home page, and at a table

club-yours = Vos clubs
club-unread =
    { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
club-games-waiting =
    { $count ->
        [one] Une partie attend de commencer
       *[other] { $count } parties attendent de commencer
    }
club-of-table = Votre club. Les parties de cette table y comptent.
club-of-waiting-table = Votre club. Les membres voient cette partie sur sa page.
club-offer = Faire de cette table un club
club-offer-note = Gardez votre classement, et un lien pour la prochaine fois.
club-offer-explained = Les personnes de cette table en deviennent membres. Il garde votre classement et ces règles, et une revanche y compte.

## The club's page

club-nobody-here = Personne d’autre n’est là pour l’instant.
club-host-waits = { $host } a ouvert une partie.
club-game-is-on = Une partie est en cours.
club-here =
    { $count ->
        [one] { $names } est là.
       *[other] { $names } sont là.
    }
club-many-here = { $count } autres membres sont là.
club-start-game = Lancer une partie
club-start-other-game = Lancer une autre partie
club-join-game = Rejoindre { $host }
club-back-to-game = Retour à votre partie
club-games-now = Parties en cours
club-game-waiting = En attente de joueurs
club-game-full = Va commencer
club-game-rematch = Une revanche est proposée
club-game-playing =
    { $seated ->
        [true] Reprendre la manche { $hand }
       *[false] En cours : manche { $hand }
    }
club-all-time = Classement général
club-no-games = Pas encore de partie. Toutes celles que vous terminerez ici compteront.
club-tap-a-name = Choisissez un nom pour voir ses face-à-face.
club-kind-guest = Hors club
club-kind-ai = IA
club-head-to-heads = { $name } : face-à-face
club-head-to-heads-note = Combien de fois { $name } a fini devant chaque adversaire, et combien de fois derrière.
club-games-together =
    { $count ->
        [one] { $count } partie ensemble
       *[other] { $count } parties ensemble
    }
club-ahead-behind = { $ahead }–{ $behind }
club-won =
    { $count ->
        [0] Pas de vainqueur
       *[other] Victoire : { $names }
    }
club-place = { $place }. { $name }
club-left-early = { $name } a quitté la partie
club-former-player = Un ancien joueur
club-real-cards = Avec de vraies cartes

## Running it

club-settings = Ce club
club-invite = Inviter quelqu’un
club-invite-explained = Ce lien suffit pour rejoindre le club : ne l’envoyez qu’à des gens que vous connaissez.
club-replace-link = Remplacer le lien
club-replace-link-explained = Le lien s’est égaré ? Remplacez-le, et l’ancien ne marchera plus. Les membres restent dans le club.
club-members = Membres
club-size =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
club-owner = Responsable
club-is-here = En ligne
club-hand-on = Confier le club
club-hand-on-explained = { $name } devient responsable à votre place. Vous restez membre.
club-remove = Retirer du club
club-remove-explained = { $name } ne fera plus partie du club. Le lien est remplacé, pour empêcher tout retour par l’ancien. Ses résultats restent.
club-usual = Règles habituelles
club-own-rules = Règles maison
club-usual-owner-only = C’est la personne responsable du club qui les fixe. Qui lance une partie peut les changer pour cette table.
club-rename = Renommer le club
club-save-name = Enregistrer le nom
club-leave = Quitter le club
club-leave-explained = Vos résultats restent au classement général. Vous pourrez revenir avec le lien du club.
club-leave-as-owner = { $name } devient responsable. { club-leave-explained }
club-leave-last = Il ne reste que vous : le club sera supprimé, avec son classement général et son tchat.
