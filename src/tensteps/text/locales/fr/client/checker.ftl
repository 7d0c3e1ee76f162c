## The page at /check

check-page-title = Vérifier les donnes d’une partie · Ten Steps
check-description = Vérifiez, d’après son relevé, que les cartes d’une partie de Ten Steps ont été distribuées honnêtement. Fonctionne hors ligne.
check-title = Vérifier les donnes d’une partie
check-intro = Cette page redistribue une partie de Ten Steps d’après son relevé, et compare chaque carte. Elle n’envoie rien nulle part. Le relevé se trouve dans la rediffusion de la partie, sous « Donne honnête ».
check-home = Ten Steps
check-no-script = Le vérificateur a besoin de JavaScript.
check-paste = Collez un relevé, ou tout un e-mail qui en contient un
check-button = Vérifier les donnes
check-choose-file = Ou choisissez un fichier
check-keep-title = Garder une copie
check-keep = Cette page tient en un fichier. Une copie enregistrée fonctionne sans connexion, avec les relevés de n’importe quel site.
check-download = Télécharger le vérificateur
check-pasted = Ce que vous avez collé
check-nothing = Il n’y a encore rien à vérifier.
check-nothing-detail = Collez un relevé, ou choisissez un fichier.
check-unreadable = Ce fichier est illisible.
check-unreadable-detail = Choisissez-le de nouveau, ou collez son texte.
check-source = Le code source se trouve sur { $url }

## The deals and the numbers that they follow from

check-deals = Les cartes distribuées
check-deal = Manche { $hand } : { $name }
check-numbers = L’empreinte et les nombres
check-commitment = Empreinte du secret (commitment)
check-secret = Le secret du serveur
check-nonce = Nombre aléatoire (nonce) : { $name }

## Findings

check-passed = Les donnes sont conformes.
check-passed-detail = Table { $code }, partie { $game }, terminée le { $ended }.
check-secret-matches = Le secret correspond à son empreinte.
check-secret-matches-detail = Une table l’affiche avant le début de la partie.
check-secret-matches-detail-matched = Une table l’affiche dès la première donne.
check-shuffles = Chaque mélange découle du secret.
check-shuffles-detail =
    { $count ->
        [one] { $count } joueur y a ajouté un nombre aléatoire. Le premier donneur en découle aussi.
       *[other] { $count } joueurs y ont ajouté un nombre aléatoire. Le premier donneur en découle aussi.
    }
check-no-nonces = Personne n’a ajouté de nombre aléatoire.
check-no-nonces-detail = Le premier donneur et chaque mélange découlent du secret, mais le serveur l’a choisi seul.
check-matched = Chaque joueur a pioché à un bout différent du paquet.
check-matched-detail = Toute partie de ce type, conforme et de même empreinte, donne donc à chaque place les mêmes donnes et, sauf si la pioche s’épuise, les mêmes cartes piochées.
check-latecomers =
    { $count ->
        [one] { $names } a rejoint la partie en cours, sans ajouter de nombre aléatoire.
       *[other] { $names } ont rejoint la partie en cours, sans ajouter de nombre aléatoire.
    }
check-latecomers-detail = Les mélanges étaient fixés avant la première donne : qui arrive en retard s’en remet à ceux qui étaient là.
check-cards = Chaque carte vient de ces mélanges.
check-cards-detail = Nous avons suivi { $followed }. Personne n’a joué une carte absente de sa main, et le compte des points est bon.
check-count-deals =
    { $count ->
        [one] { $count } donne
       *[other] { $count } donnes
    }
check-count-draws =
    { $count ->
        [one] { $count } carte piochée
       *[other] { $count } cartes piochées
    }
check-count-reshuffles =
    { $count ->
        [one] { $count } mélange de la défausse
       *[other] { $count } mélanges de la défausse
    }
check-not-rules = Non vérifié : les règles du jeu.
check-not-rules-detail = C’est-à-dire à qui c’était le tour, si les phases étaient bien posées, et qui a gagné.
check-not-hand = Non vérifié : ce que vous avez vu dans votre main.
check-not-hand-detail = Comparez les cartes ci-dessous à celles dont vous vous souvenez.
check-not-signed = Non vérifié : qu’il s’agit bien de votre partie.
check-not-signed-detail = N’importe qui peut inventer une partie conforme. Comparez l’empreinte ci-dessous à celle que votre navigateur a notée avant la partie, affichée dans la rediffusion, et cherchez votre propre nombre aléatoire.
check-not-signed-detail-matched = N’importe qui peut inventer une partie conforme. Comparez l’empreinte ci-dessous à celle que votre navigateur a notée, affichée dans la rediffusion, et à celles des autres joueurs du jour.

## A failed check

check-failed = La vérification a échoué.
check-other-game = Le relevé envoyé par le serveur n’est pas celui de la partie de cette page.
check-against-note = Le relevé est cohérent, mais ne correspond pas à ce que ce navigateur a noté.
check-too-large = Trop gros : un relevé compte au plus { $bytes } octets, et celui-ci en a davantage.
check-fault-at = Ligne { $line } : { $fault }.

## Faults of the file

check-not-a-record = ce n’est pas un relevé, qui commence par « { $title } »
check-newer = ce relevé est en version { $version }, et ce vérificateur lit jusqu’à la version { $newest } : prenez-en un plus récent sur le site
check-empty = le fichier est vide : ce n’est pas un relevé, ou il a été tronqué
check-cut-after = le relevé a été tronqué après cette ligne
check-cut-within = le relevé a été tronqué ou modifié dans cette ligne
check-second-record = un second relevé commence ici : vérifiez-les un par un
check-added-after = cette ligne a été ajoutée après la fin du relevé
check-added-before = cette ligne a été ajoutée ou déplacée au-dessus du titre du relevé

## Why a line fails its check value

check-damage-altered = cette ligne a été modifiée, ou des lignes précédentes ont été retirées ou déplacées
check-damage-altered-name = { check-damage-altered }. Si le nom avait des accents ou des émojis, un encodage a pu les faire disparaître
check-damage-restyled = une messagerie ou un éditeur a retouché la ponctuation ici, par exemple la forme des guillemets. { check-damage-advice }
check-damage-invisible = une messagerie ou un éditeur a inséré ici des caractères invisibles. { check-damage-advice }
check-damage-encoding = des caractères semblent s’être perdus ici dans un autre encodage que l’UTF-8. { check-damage-advice }
check-damage-advice = Demandez le relevé en pièce jointe
check-damage-raw-mail = c’est la source brute d’un e-mail, encodée en quoted-printable. Copiez le texte du message

## A line that is not of the kind that should come next

check-expected-code = il faut ici le code de la table
check-expected-game = il faut ici le numéro de la partie
check-expected-ended = il faut ici l’heure de fin de la partie
check-expected-dealing = il faut ici « dealing: matched »
check-expected-commitment = il faut ici l’empreinte
check-expected-secret = il faut ici le secret, en 64 chiffres hexadécimaux
check-expected-phase = il faut ici une phase
check-expected-rule = il faut ici une option et sa valeur
check-expected-deal = il faut ici la donne suivante
check-expected-result = il faut ici le résultat
check-expected-end = il faut ici « end of record »
check-expected-move = il faut ici un coup
check-expected-stop = il faut ici « stop »
check-expected-head-start = il faut ici une avance par place, comme [0, 2]
check-expected-latecomer = il faut ici une place, et la personne qui l’a prise en cours de partie
check-expected-seat = il faut ici la place { $seat }
check-expected-nonce = il faut ici le nombre aléatoire de la place { $seat }
check-expected-cards = il faut ici les cartes de la place { $seat }
check-expected-score = il faut ici le score de la place { $seat }
check-expected-total = la place { $seat } devrait finir avec un score de { NUMBER($total, useGrouping: 0) }

## A line that disagrees with the game as it was dealt again

check-against-shuffle = d’après le mélange, cette ligne devrait être « { $text } »
check-card-not-held = d’après le mélange, ce joueur n’avait pas de { $card }
check-against-moves = d’après les coups, cette ligne devrait être « { $text } »
check-wrong-points =
    d’après les coups, les cartes restées dans cette main valent { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
check-wrong-total = d’après les coups, ce total devrait être { $total }
check-wrong-secret = le secret ne correspond pas à son empreinte
check-rule-repeated = cette règle a déjà été donnée
check-ai-nonce = une IA a un nombre aléatoire : le serveur pouvait donc choisir les donnes
check-wrong-phase = d’après les règles et les coups, on devrait lire « { $text } »
check-wrong-dealer = la donne devrait passer au joueur suivant, à gauche
check-wrong-turn = un tour commence par une seule carte prise, et finit par une seule carte jetée
check-no-card = il n’y avait là aucune carte à prendre
check-no-swaps = les règles de cette partie ne permettent pas les échanges
check-no-wild-to-swap = il n’y avait là aucun joker à prendre

## What cannot have happened

check-not-in-version-1 =
    { $what ->
       *[rule] un relevé en version 1 ne peut pas avoir cette règle
        [seats] un relevé en version 1 ne peut pas avoir plus de 6 places
        [stop] un relevé en version 1 ne peut pas avoir d’arrêt
        [latecomer] un relevé en version 1 ne peut pas avoir de retardataire
        [matched] un relevé en version 1 ne peut pas avoir de donne commune
    }
check-too-many-seats = une partie a au plus { $most } places
check-matched-seats = une donne commune n’a que { $most } places
check-matched-nonce = une donne commune n’a pas de nombres aléatoires
check-head-start-no-seat = il n’y a pas de place { $seat } à qui donner une avance
check-join-in-hand = on ne peut ajouter une place qu’entre deux manches
check-join-wrong-seat = la nouvelle place devrait être la place { $seat }
check-takeover-not-in-play = la place { $seat } n’est pas en jeu : personne ne peut la reprendre
check-takeover-of-person = quelqu’un occupe encore la place { $seat } : personne ne peut la reprendre
check-latecomer-nonce = qui arrive en retard n’ajoute pas de nombre aléatoire
check-not-a-seats-move = « { $text } » n’est pas un coup de joueur
check-stopped-already = la partie a déjà été arrêtée
check-stop-too-late = la dernière manche est finie : il n’y a rien à arrêter
check-not-over = rien n’a mis fin à la partie : ni arrivée, ni arrêt, ni limite de manches
check-in-playoff = on ne peut ni arrêter ni rejoindre un barrage
