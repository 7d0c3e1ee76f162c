## A move that is tried again

coach-best = C’est aussi le choix du coach.
coach-as-good = C’est à peu près aussi bon que le choix du coach.
coach-not-judged = Le coach n’a pas de préférence ici.
coach-lay-is-fine = Poser une phase complète n’est jamais une erreur.
coach-prefers-another = Le coach pense qu’un autre coup réussirait mieux.

## Taking the discard

coach-take-completes = Le { $card } de la défausse complète la phase.
coach-take-wild = La carte de la défausse est un joker, qui remplace n’importe quelle carte.
coach-take-nearer =
    { $after ->
        [1] Avec le { $card } de la défausse, il ne manque plus qu’une carte à la phase, au lieu de { $before }.
       *[other] Avec le { $card } de la défausse, il ne manque plus que { $after } cartes à la phase, au lieu de { $before }.
    }
coach-take-fits = Le { $card } de la défausse peut aller tout droit dans { $group }.
coach-take-fits-later = La phase est prête, et le { $card } de la défausse va dans { $group }.
coach-take-to-swap = Le { $card } de la défausse peut s’échanger contre un joker dans { $group }.
coach-take-longer = La phase est prête, et le { $card } de la défausse peut être posé avec elle.

## Drawing from the deck

coach-deck-may-help =
    Le { $card } ne fait pas avancer la phase. La pioche peut aider : { $unseen ->
        [one] { $unseen } des cartes cachées serait utile
       *[other] { $unseen } des cartes cachées seraient utiles
    }.
coach-deck-may-fit =
    Le { $card } ne va dans aucun des groupes permis. La pioche peut faire mieux : { $unseen ->
        [one] { $unseen } des cartes cachées serait jouable
       *[other] { $unseen } des cartes cachées seraient jouables
    }.

## Which card to throw

coach-keep-wild = Un joker remplace n’importe quelle carte : il vaut mieux que le { $other }.
coach-keep-phase = Jeter le { $card } casse une phase complète, qui peut se passer du { $other }.
coach-keep-needed = Sans le { $card }, il manque { $short } cartes à la phase. Sans le { $other }, il en manque seulement { $least }.
coach-keep-to-swap = Le { $card } peut s’échanger contre un joker dans { $group }, mais pas le { $other }.
coach-keep-fits = Le { $card } va dans { $group }, alors que le { $other } ne va dans aucun des groupes permis.
coach-keep-fits-later = Une fois la phase posée, le { $card } pourra aller dans { $group }. Ce n’est pas le cas du { $other }.
coach-keep-chances =
    Jeter le { $other } laisse { $more ->
        [one] { $more } carte cachée utile
       *[other] { $more } cartes cachées utiles
    } à la phase. Jeter le { $card } en laisse { $fewer }.
coach-keep-near-run = Il ne manque qu’une carte pour que le { $card } aille dans { $group }. Le { $other } n’est aussi près d’aucune des suites permises.
coach-feeds-hit = Le joueur suivant peut prendre le { $card } et l’ajouter { FORM($group, "to") }, mais n’a pas de place pour le { $other }.
coach-feeds-set = Le joueur suivant cherche une série, et a déjà pris une carte du même numéro que le { $card }. Le { $other } est plus sûr.
coach-feeds-colour = Le joueur suivant cherche des cartes de même couleur, et en a déjà pris une de la couleur du { $card }. Le { $other } est plus sûr.
coach-shed-points = Un adversaire a posé sa phase. Gardé en main, le { $other } coûte { $more } points, et le { $card } seulement { $points }.

## Skips

coach-play-skip = Un passe-tour ne sert à rien dans une phase, et le jeter fait perdre un tour à un adversaire.
coach-aim-fewer-cards =
    { $left ->
        [one] Mieux vaut viser l’adversaire qui n’a plus qu’une carte : l’autre en a { $more }.
       *[other] Mieux vaut viser l’adversaire qui n’a plus que { $left } cartes : l’autre en a { $more }.
    }
coach-aim-not-down = Mieux vaut viser l’adversaire qui n’a pas encore posé : un tour perdu peut l’en empêcher. L’autre a déjà posé, et un passe-tour n’y changera rien.
coach-aim-ahead =
    { $done ->
        [one] Mieux vaut viser l’adversaire qui a de l’avance, avec { $done } phase réussie contre { $fewer }.
       *[other] Mieux vaut viser l’adversaire qui a de l’avance, avec { $done } phases réussies contre { $fewer }.
    }

## Laying, adding and swapping

coach-go-out = Il y a moyen de jouer toutes les cartes et de vider sa main dès ce tour.
coach-lay = La phase est prête : la poser retire d’un coup { $laid } cartes de la main.
coach-lay-not-break = La phase est prête à poser, et jeter le { $card } la casse.
coach-use-wild = Un joker remplace n’importe quelle carte : il est trop précieux pour être jeté.
coach-add =
    { $count ->
        [1] Avant de jeter, on peut ajouter le { $card } { FORM($group, "to") } : c’est une carte de moins en main.
       *[other] Avant de jeter, on peut ajouter le { $card } { FORM($group, "to") }, et placer { $count } cartes en tout.
    }
coach-add-wild = Le joker peut s’ajouter { FORM($group, "to") }. Gardé en main, il coûte { $points } points.
coach-swap = Échanger le { $card } dans { $group } rapporte un joker, qui remplace n’importe quelle carte.
coach-opens-the-way = Une fois le { $card } dans { $group }, le { $follower } peut le suivre.
coach-shed-more =
    { $more ->
        [one] Le meilleur coup met { $more } carte de plus sur la table à ce tour.
       *[other] Le meilleur coup met { $more } cartes de plus sur la table à ce tour.
    }
coach-wait = La phase peut attendre un autre tour. Tant qu’elle reste en main, personne ne peut y ajouter de cartes.
