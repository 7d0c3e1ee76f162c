## Leads

prompt-hand-over = La manche est finie.
prompt-went-out = { subject.went-out } !
prompt-their-turn = À { $name } de jouer.
prompt-your-turn = À vous.
prompt-reconnecting = Reconnexion…
prompt-discard = Choisissez une carte à jeter.
prompt-discard-spare = Jetez une carte, par exemple le { $card }.
prompt-discard-last = Jetez le { $card }.
prompt-swaps =
    { $fits ->
        [true] À ajouter, ou à échanger contre un joker.
       *[false] Échangez-la contre un joker.
    }

## Advice

prompt-swap-by-pick = Choisissez un groupe éclairé.
prompt-swap-by-drop = Lâchez-la sur un groupe éclairé.
prompt-seat-safe = Vous gardez votre place et vos cartes.
prompt-choose-phase = Choisissez une phase pour cette manche.
prompt-draw = Piochez une carte.
prompt-draw-or-take = Piochez, ou prenez le { $card }.
prompt-take-completes = Le { $card } complète votre phase : prenez-le !
prompt-last-card = C’est votre dernière carte !
prompt-add-next-turn = Vous pourrez ajouter dès le prochain tour.
prompt-paused = La partie est en pause.
prompt-watching = Vous regardez.
prompt-finished = Vous avez fini à la { place-ordinal.place }.
prompt-finished-watching =
    { $playoff ->
        [true] Vous avez fini à la { place-ordinal.place }, et regardez le barrage.
       *[false] Vous avez fini à la { place-ordinal.place }, et regardez la fin.
    }
prompt-skipped = Un passe-tour vous fait perdre votre prochain tour.
prompt-phase-down = Votre phase est posée : videz votre main.
prompt-phase-ready = Votre phase est prête à poser.
prompt-short =
    { $count ->
        [one] Il manque { $count } carte à votre phase.
       *[other] Il manque { $count } cartes à votre phase.
    }
prompt-short-of =
    { $count ->
        [one] Encore { $count } carte pour avoir { $phase }.
       *[other] Encore { $count } cartes pour avoir { $phase }.
    }

## Both together, as two lines. The first is the lead.

prompt-covered =
    Vous n’étiez pas là.
    Une IA joue à votre place.
prompt-asked-lay =
    Posez ces cartes,
    ou choisissez celles que vous voulez.
prompt-asked-throw =
    Jetez-le quand même,
    ou choisissez une autre carte.
prompt-asked-target =
    Visez quelqu’un,
    ou choisissez une autre carte.
prompt-asked-end =
    Choisissez un bout,
    ou une autre carte.
prompt-asked-swap =
    Ajoutez-la, échangez-la,
    ou choisissez une autre carte.
prompt-can-swap =
    Le { $card } s’échange contre un joker.
    Choisissez-le, ou jetez une carte.
prompt-selecting =
    À vous de choisir.
    Sélectionnez toutes les cartes de la phase, puis posez.
prompt-have-phase =
    Vous avez votre phase !
    Posez-la.
prompt-drop-on-group =
    Carte jouable.
    Lâchez-la sur un groupe éclairé.
prompt-drop-on-pile =
    Lâchez-la sur la défausse
    pour finir votre tour.
prompt-pick-group =
    Carte jouable.
    Ajoutez-la à un groupe éclairé.
prompt-add-cards =
    { $count ->
        [one] Vous pouvez ajouter une carte.
       *[other] Vous pouvez ajouter { $count } cartes.
    }
    { $out ->
        [true] Ajoutez tout, et vous videz votre main !
       *[false] Ajoutez, puis jetez une carte.
    }
prompt-swap-and-add =
    { $count ->
        [one] Un échange permet d’ajouter une carte.
       *[other] Un échange permet d’ajouter { $count } cartes.
    }
    { $out ->
        [true] Échangez, ajoutez, et vous videz votre main !
       *[false] Échangez, ajoutez, puis jetez une carte.
    }
prompt-press-discard =
    Appuyez sur « Jeter »
    { $result ->
        [out] pour défausser le { $card } et vider votre main.
        [called-off] pour défausser le { $card } et finir la manche.
        [skip] pour faire perdre un tour à un adversaire.
       *[turn-over] pour défausser le { $card } et finir le tour.
    }
