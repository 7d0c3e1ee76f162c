## A group on the table. `.to` is after "à", which contracts with "le".

hint-the-run = la suite { FORM($label, "after-suite") }
    .to = à { hint-the-run }
hint-the-set = le groupe des { $number }
    .to = au groupe des { $number }
hint-the-colour-group = le groupe de cartes { FORM($colour, "feminine-plural") }
    .to = au groupe de cartes { FORM($colour, "feminine-plural") }
hint-the-parity-group = le groupe de cartes { parity.feminine-plural }
    .to = au groupe de cartes { parity.feminine-plural }
hint-the-colour-parity-group = le groupe de cartes { FORM($colour, "feminine-plural") } { parity.feminine-plural }
    .to = au groupe de cartes { FORM($colour, "feminine-plural") } { parity.feminine-plural }

## Counts

hint-cards-short =
    { $short ->
        [one] { $short } carte
       *[other] { $short } cartes
    }
hint-cards-left =
    { $left ->
        [one] { $left } carte
       *[other] { $left } cartes
    }
hint-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
hint-unseen-help =
    { $unseen ->
        [0] aucune des cartes cachées ne vous aide
        [one] { $unseen } des cartes cachées vous aide
       *[other] { $unseen } des cartes cachées vous aident
    }

## Dealing, and choosing a phase

hint-deal = Cette manche est finie : on peut distribuer la suivante.
hint-choose-held = Vous avez déjà en main la phase { $number } : { $phase }.
hint-choose-short = Il vous manque { hint-cards-short } pour la phase { $number } : { $phase }.

## Taking the discard

hint-take-completes = Le { $card } complète votre phase.
hint-take-nearer =
    { $after ->
        [0] Avec le { $card }, il ne manque plus rien à votre phase.
        [one] Avec le { $card }, il ne manque plus qu’une carte à votre phase, au lieu de { $before }.
       *[other] Avec le { $card }, il ne manque plus que { $after } cartes à votre phase, au lieu de { $before }.
    }
hint-take-wild = Un joker remplace n’importe quelle carte.
hint-take-fits = Le { $card } va dans { $group }.
hint-take-fits-on-laying = Le { $card } ira dans { $group }, une fois votre phase posée.
hint-take-fits-after-laying = Le { $card } ira dans { $group }, dès le tour qui suit votre pose.
hint-take-to-swap = Vous pouvez l’échanger contre un joker dans { $group }.
hint-take-before-a-swap = Le { $card } vous rapprochera de votre phase, une fois une autre carte échangée contre un joker.
hint-take-empty-deck = La pioche est vide : c’est la seule carte à prendre.
hint-take-links = Vos autres cartes peuvent relier le { $card } à une suite.
hint-take-more-on-laying = Avec le { $card }, vous mettrez plus de cartes sur la table en posant.
hint-take-more-after-laying = Avec le { $card }, vous aurez plus de cartes à ajouter au tour qui suit votre pose.
hint-take-more-help = Avec le { $card } en main, { hint-unseen-help }, contre { $before } sans lui.
hint-take-preferred = Le { $card } ne vous rapproche pas de votre phase, mais l’expert le préfère à une carte inconnue.

## Drawing from the deck

hint-a-wild = un joker
hint-draw-phase-held = Vous avez déjà votre phase, et on commence son tour en piochant.
hint-draw-then-swap = Après avoir pioché, vous pourrez échanger votre { $card } contre un joker.
hint-draw-nothing-fits = Aucun des groupes qui vous sont ouverts n’accepte d’autre carte : tentez la pioche.
hint-draw-can-add = Vous pouvez ajouter { $wanted } : { hint-unseen-help }.
hint-draw-can-shed = Vous pouvez placer { $wanted } : { hint-unseen-help }.
hint-draw-to-shed = Il vous reste { hint-cards-left } à placer : { hint-unseen-help }.
hint-draw-short = Il vous manque { hint-cards-short } : { hint-unseen-help }.
hint-draw-can-use =
    { $short ->
        [1] Il vous faut { $wanted } : { hint-unseen-help }.
       *[other] Il vous manque { hint-cards-short }, et vous cherchez { $wanted } : { hint-unseen-help }.
    }

## Laying, and adding to a group

hint-lay-out = Vous posez ainsi votre phase et terminez la manche.
hint-lay = Vous posez ainsi votre phase avec { $laid } cartes, et il vous en reste { $left } en main.
hint-hit-out = Le { $card } va dans { $group }, et vous videz votre main.
hint-hit-points = Le { $card } va dans { $group }, et vous fait { hint-points } de moins en main.
hint-hit = Le { $card } va dans { $group }, et il vous restera { hint-cards-left }.

## Swapping a card for a laid wild

hint-swap-completes = Le joker obtenu contre le { $card } complète votre phase.
hint-swap-nearer =
    { $after ->
        [1] Avec le joker obtenu contre le { $card }, il ne manque plus qu’une carte à votre phase, au lieu de { $before }.
       *[other] Avec le joker obtenu contre le { $card }, il ne manque plus que { $after } cartes à votre phase, au lieu de { $before }.
    }
hint-swap-to-add = Le { $card } ne peut pas s’ajouter à un groupe, mais le joker obtenu en échange le peut.
hint-swap-any-card = Le joker obtenu contre le { $card } remplace n’importe quelle carte.

## Discarding

hint-discard-out = C’est votre dernière carte : vous videz votre main.
hint-discard-calls-off =
    { $points ->
        [0] La manche s’arrête après cette défausse.
       *[other] La manche s’arrête après cette défausse, et le { $card } vous coûterait { hint-points }.
    }
hint-discard-safe =
    { $gap ->
        [same] Sans le { $card }, il vous manque toujours { hint-cards-short }, et le joueur suivant a déjà jeté ce numéro.
       *[wider] Sans le { $card }, il vous manque { hint-cards-short }, et le joueur suivant a déjà jeté ce numéro.
    }
hint-discard-short =
    { $gap ->
        [same] Sans le { $card }, il vous manque toujours { hint-cards-short }, et { hint-unseen-help }.
       *[wider] Sans le { $card }, il vous manque { hint-cards-short }, et { hint-unseen-help }.
    }
hint-discard-fits-nothing =
    { $points ->
        [0] Le { $card } ne va dans aucun des groupes qui vous sont ouverts.
       *[other] Le { $card } ne va dans aucun des groupes qui vous sont ouverts, et vous coûterait { hint-points }.
    }
hint-discard-costly = Le { $card } vous coûterait { hint-points } si la manche finissait maintenant.
hint-discard-ends-turn = On finit son tour en jetant une carte, et il vous restera { hint-cards-left }.

## Discarding instead of laying

hint-wait = Votre phase n’a pas besoin du { $card }, et pourra encore être posée à un autre tour.
hint-wait-unhittable = Votre phase n’a pas besoin du { $card }, et personne ne peut rien y ajouter tant qu’elle n’est pas posée.

## Discarding a Skip

hint-skip-down =
    { $left ->
        [1] Le passe-tour fait perdre un tour à quelqu’un qui n’a plus qu’une carte.
       *[other] Le passe-tour fait perdre un tour à quelqu’un qui n’a plus que { hint-cards-left }.
    }
hint-skip-not-down =
    { $done ->
        [0] Le passe-tour fait perdre un tour à quelqu’un qui n’a réussi aucune phase et n’a pas encore posé.
        [one] Le passe-tour fait perdre un tour à quelqu’un qui a réussi { $done } phase et n’a pas encore posé.
       *[other] Le passe-tour fait perdre un tour à quelqu’un qui a réussi { $done } phases et n’a pas encore posé.
    }

hint-any-legal = Les règles de cette table permettent ce coup.
