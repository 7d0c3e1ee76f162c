## Every page

site-name = Ten Steps
page-number = { $number }
preview-picture = Dix cartes qui montent dix marches sur un tapis vert

## Links to a screen

screen-headline =
    { $screen ->
        [table] Venez jouer à { site-name }
        [replay] Une partie de { site-name }, coup par coup
        [club] Rejoignez notre club sur { site-name }
       *[other] { site-name }
    }
screen-description =
    { $screen ->
        [table] Ouvrez ce lien pour prendre place ou pour regarder. Gratuit, sans inscription ni pub.
        [replay] Revoyez la partie, découvrez qui a eu de la chance, et vérifiez les donnes.
        [club] Ouvrez ce lien pour nous rejoindre : nos parties, notre classement et notre tchat au même endroit. Gratuit, sans inscription ni pub.
       *[other] Un rami gratuit en dix phases. Jouez entre amis ou contre des IA, sans inscription ni pub.
    }

## For a browser that cannot run the game

no-script = { site-name } a besoin de JavaScript pour distribuer les cartes. Ces pages s’en passent :
old-browser = Ce navigateur est trop ancien pour { site-name }
old-browser-ios = Sur iPhone ou iPad, passez à iOS 16.2 ou plus récent : ouvrez Réglages, puis Général, puis Mise à jour logicielle.
old-browser-others = Ailleurs, utilisez Chrome ou Edge 111, Firefox 121, Safari 16.2, ou une version plus récente.
old-browser-rules = Lire les règles du jeu

## The home page, in the same words as client/home.ftl

home-profile = Profil
home-sign-in = Connexion
home-links = À propos du jeu
home-pitch = Réunissez brelans et suites. Gravissez les phases. Arrivez en tête.
home-play = Jouer
home-game = 2 IA de niveau normal, environ 10 minutes
home-learn = Apprendre en 3 minutes
home-friends = Jouer entre amis
home-free = Gratuit, sans inscription ni pub.
home-more = Plus
home-code = Code de table
home-pad = Carnet de scores
home-new-club = Créer un club
home-lobby = Tables publiques
home-lesson = Leçon
home-no-script = Activez JavaScript pour jouer.

## The pages that teach the game

page-rules-label = Règles
page-rules-title = Règles du jeu
page-rules-summary = De la première donne à la dernière marche.
page-card-label = Phases
page-card-title = Fiche des phases
page-card-summary = Une feuille à imprimer pour la table.
page-faq-label = FAQ
page-faq-title = Questions
page-faq-summary = Des réponses rapides, et de quoi clore les débats.
page-strategy-label = Stratégie
page-strategy-title = Comment gagner
page-strategy-summary = Cinq bonnes habitudes, et les probabilités.
page-history-label = Histoire
page-history-title = Histoire
page-history-summary = D’où vient le jeu.

## The frame around those pages

frame-title = { $page } · { site-name }
frame-title-with-rules = { $page } · { $rules } · { site-name }
frame-description = { site-name }, un rami gratuit en dix phases. { $title }. { $summary }
frame-to-table = À la table
frame-play = Jouer
frame-trademark = { site-name } est un jeu gratuit et indépendant, de la famille de Phase 10. Phase 10 est une marque de Mattel, qui n’y prend aucune part.

## Which rules a page describes

shown-choice = Quelles règles
shown-table = Table { $code }
shown-preset = Règle « { $preset } »
shown-house-rules = Règles maison

## Around an article

article-table = À cette table
article-changes = Ce qui change
article-stake =
    { $chips ->
        [0] Aucun jeton n’est en jeu.
        [one] La mise est de { $chips } jeton.
       *[other] La mise est de { $chips } jetons.
    }
article-slow-clock =
    C’est une partie en différé. Vous avez { $unit ->
        [day]
            { $count ->
                [one] un jour
               *[other] { $count } jours
            }
        [hour]
            { $count ->
                [one] une heure
               *[other] { $count } heures
            }
       *[minute] { $count } minutes
    } par tour.
article-clock = Quand au moins deux personnes jouent, une IA joue votre tour au bout de { $seconds } secondes.
article-pause = Toute personne qui joue peut mettre la partie en pause, ou la reprendre.
article-hints-for =
    { $count ->
        [one] { $count } joueur peut demander des conseils.
       *[other] { $count } joueurs peuvent demander des conseils.
    }
article-no-changes = Ce sont les règles classiques.
article-contents = Sur cette page
article-to-table = Retour à la table
article-play-these = Jouer avec ces règles
article-play = Faire une partie
article-print = Imprimer les phases

## Sentences that more than one page has

places-of-the-rest =
    { $phases ->
        [1] Les autres sont classés au plus petit score.
       *[other] Les autres sont classés au nombre de phases réussies, puis au plus petit score.
    }
places-when-stopped =
    { $by ->
       *[phases] Le joueur qui a réussi le plus de phases est alors en tête, et le plus petit score départage les ex æquo.
        [points] Le joueur qui a le plus petit score est alors en tête.
    }
stop-asks-finishers = On demande aussi l’avis de ceux qui ont terminé mais, sans mise, on ne les attend que { $minutes } minutes ou, en différé, le temps d’un tour.
stopped-after-finishing = Ceux qui ont déjà terminé gardent leur rang.
stopped-before-a-playoff = Il n’y a pas de barrage après un arrêt, et un barrage ne peut pas être arrêté.
leaving-a-playoff = Pendant un barrage, seuls ceux qui le disputent ont encore quelque chose à payer.

## The phase card

paper-print = Imprimer
paper-no-script = Pour l’imprimer, choisissez Imprimer dans le menu de votre navigateur.
paper-players = De { $fewest } à { $most } joueurs, avec { $cards } cartes chacun.
paper-turn = Piochez, posez toute votre phase quand vous le pouvez, puis jetez une carte.
paper-groups = Paire, brelan, carré : 2, 3, 4 cartes de même numéro. Suite : numéros qui se suivent.
paper-stop = Pour finir plus tôt, convenez d’une dernière manche.
paper-latecomer = Un retardataire part avec le moins de phases réussies et le plus gros score encore en jeu.
paper-wilds = Un joker remplace tout sauf un passe-tour. Pas de groupe tout en jokers.

## Pictures of cards

picture-wild = J
picture-skip = Passe
picture-row = { $most }, { $next }
picture-allowed = Permis.
picture-not-allowed = Interdit.
picture-points = S’il vous reste ces cinq cartes, vous prenez <b>{ $points }</b> points.
picture-place =
    { $place ->
        [1] Premier
        [2] Deuxième
        [3] Troisième
       *[4] Quatrième
    }
picture-payouts = Quatre joueurs, pour une mise de { $stake }.

## The figures on the strategy page

trial-caption = Au banc d’essai
trial-question =
    { $tip ->
        [discards] Et si une IA jette ses cartes sans regarder ce que cherche son adversaire ?
        [wilds] Et si une IA garde un joker en réserve jusqu’à ce que son adversaire ait posé ?
        [shedding] Et si une IA n’ajoute des cartes qu’à ses propres groupes ?
       *[skips] Et si une IA jette un passe-tour dès qu’elle en a un ?
    }
trial-verdict =
    { $verdict ->
        [costly] Elle perd bien plus souvent.
        [harmful] Elle perd plus souvent.
        [slight] Elle perd un peu plus souvent.
       *[unclear] Il n’y a pas de différence nette.
        [helpful] Surprise : elle fait mieux.
    }
trial-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
trial-result = Elle a gagné { $share } de ses { $games } parties contre une jumelle sans cette habitude.
trial-interval = Le trait marque l’égalité. Compte tenu du hasard, le vrai chiffre est probablement entre { $low } et { $high }.
odds-phase = Phase
odds-chance = Probabilité
odds-percent = { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) } %
odds-one-in = 1 sur { $deals }

## The page for a request that went wrong

error-page-title =
    { $code ->
        [not-found] Page introuvable
        [no-such-table] Table introuvable
        [bad-rules] Ces règles sont inutilisables
        [too-many] Un instant, s’il vous plaît
       *[other] Cela n’a pas marché
    }
error-page-summary = Désolé, on passe ce tour.
error-page-advice = Si on vous a envoyé ce lien, redemandez-le. Si vous étiez en pleine partie, l’accueil vous y ramènera.
error-page-home = Aller à l’accueil
error-page-rules = Lire les règles

## What is wrong with the rules in a page's address

address-parameter = « { $name } »
address-several-parameters = Cette adresse donne { $parameters }. N’en donnez qu’un.
address-unknown-preset = Aucune règle ne s’appelle « { $name } ». Essayez { $presets }.
address-too-long = Dans une adresse, les règles comptent au plus { NUMBER($bytes, useGrouping: 0) } octets.
address-unreadable = Ce lien a été coupé ou modifié : ses règles sont illisibles.
address-unplayable = Aucune table ne peut jouer avec ces règles ({ $reason }).
