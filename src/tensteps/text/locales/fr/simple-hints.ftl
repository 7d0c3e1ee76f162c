## Each follows a move such as "Prenez le 5 rouge", so "il" and "le" are the card.

simple-choose =
    { $short ->
        [0] Vous en avez déjà toutes les cartes.
        [one] Il ne vous manque qu’une carte pour la faire.
       *[other] Il vous manque { $short } cartes pour la faire, et aucune autre phase n’est plus proche.
    }

simple-take-helps =
    { $short ->
        [0] Il complète votre phase !
        [one] Il sert à votre phase. Ensuite, il ne vous manquera qu’une carte.
       *[other] Il sert à votre phase. Ensuite, il vous manquera { $short } cartes.
    }
simple-take-wild = Un joker remplace n’importe quel numéro : il est bon à prendre.
simple-take-fits = Vous pouvez l’ajouter { FORM($group, "to") }.

simple-draw-then-lay = On commence son tour en piochant. Vous pourrez ensuite poser votre phase.
simple-draw-skip = Personne ne peut prendre un passe-tour dans la défausse.
simple-draw-no-discard = La défausse est vide.
simple-draw-no-help = Le { $card } ne sert pas à votre phase.
simple-draw-no-fit = Vous ne pourriez ajouter le { $card } à aucun groupe.

simple-lay = Vous en avez toutes les cartes. Posez-les avant que quelqu’un ne vide sa main.
simple-hit =
    { $left ->
        [0] Il va dans { $group }, et c’est votre dernière carte !
       *[other] Il va dans { $group } : c’est une carte de moins en main.
    }

simple-swap-helps =
    { $short ->
        [0] Le joker complète votre phase !
        [one] Le joker sert à votre phase. Ensuite, il ne vous manquera qu’une carte.
       *[other] Le joker sert à votre phase. Ensuite, il vous manquera { $short } cartes.
    }
simple-swap-to-add = Vous pourrez ensuite ajouter le joker à un groupe, et placer plus de cartes.

simple-skip = Un passe-tour fait perdre un tour à un adversaire.
simple-discard-not-needed = Votre phase n’en a pas besoin.
simple-discard-no-fit = Vous ne pouvez l’ajouter à aucun groupe.
simple-discard = On finit son tour en jetant une carte.
