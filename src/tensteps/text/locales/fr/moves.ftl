## A move that cannot be read

move-too-long = Un coup est un texte de { $most } caractères au plus.
move-unknown = Un coup commence par l’un de ces mots : { $verbs }.
move-miswritten = Écrivez ce coup ainsi : { $example }.
move-not-a-number = { $text } n’est pas un nombre.
move-not-a-card = { $cause }.

## A move at the wrong step

move-at-step-choose = Choisissez d’abord votre phase pour cette manche.
move-at-step-draw = Commencez votre tour en piochant une carte.
move-at-step-play = Vous avez pioché. Posez, ajoutez des cartes, ou jetez-en une pour finir votre tour.
move-at-step-discard = Jetez une carte. À cette table, vous n’ajoutez qu’à partir du tour suivant.
move-at-step-deal = Cette manche est finie, et la suivante n’est pas encore distribuée.
move-at-step-over = La partie est terminée.

## Any move that plays a card

move-not-in-hand =
    { $count ->
        [0] Vous n’avez pas de { $card }.
        [one] Vous n’avez qu’un seul { $card }.
        [2] Vous n’avez que deux { FORM($card, "plural") }.
       *[other] Vous n’avez que { $count } { FORM($card, "plural") }.
    }
# With its demonstrative, which agrees.
move-group-noun =
    { $noun ->
        [set] cette série
        [run] cette suite
       *[group] ce groupe
    }

## Choosing a phase

move-choose-done = Vous avez déjà réussi la phase { $phase }.
move-choose-no-such-phase = Les phases vont de 1 à { $last }.

## Drawing

move-draw-empty-deck = La pioche est vide.
move-draw-no-discard = La défausse est vide. Piochez une carte.
move-draw-skip = On ne peut pas prendre un passe-tour. Piochez une carte.

## Laying

move-lay-already-down = Votre phase est posée. Ajoutez plutôt des cartes aux groupes.
move-lay-no-phase = Vous n’avez pas choisi de phase.
move-lay-group-count =
    { $groups ->
        [one] Votre phase : { $phase }. Posez tout d’un coup, en un seul groupe.
       *[other] Votre phase : { $phase }. Posez tout d’un coup, en { $groups } groupes.
    }
move-lay-incomplete = Votre phase : { $phase }. Choisissez toutes ses cartes.
move-lay-exact-phase = À cette table, votre phase se pose avec exactement { $size } cartes.
move-lay-exact-group = À cette table, { move-group-noun } se pose avec exactement { $size } cartes.
move-lay-no-place = Le { $card } n’a pas sa place dans { $phase }.
move-lay-long-run = Une suite compte au plus { $most } cartes.
move-lay-skip = Un passe-tour ne peut pas faire partie d’un groupe.
move-lay-all-wild = Chaque groupe doit avoir au moins une carte qui n’est pas un joker.
move-lay-needs = Il manque { $needs } à { move-group-noun }.
move-lay-needs-instead = Pour { move-group-noun }, il faut { $needs }, pas { FORM($strays, "definite") }.

## Adding a card to a group

move-hit-not-down = Posez votre phase avant d’ajouter des cartes à un groupe.
move-hit-no-such-group = Ce groupe n’est pas sur la table.
move-hit-own-groups-only = Avant d’avoir réussi { phase-count }, vous ne pouvez ajouter qu’à vos propres groupes.
move-hit-takes =
    { FORM($takes, "polarity") ->
        [negative] On ne peut plus rien y ajouter.
       *[other] On peut y ajouter { $takes }.
    }
move-hit-does-not-fit = Le { $card } ne va pas dans { move-group-noun } ({ $group }). { move-hit-takes }
move-hit-wrong-end =
    { $end ->
        [low] Le { $card } ne va pas au début de cette suite ({ $group }). { move-hit-takes }
       *[high] Le { $card } ne va pas à la fin de cette suite ({ $group }). { move-hit-takes }
    }

## Swapping a card for a laid wild

move-swap-not-allowed = À cette table, un joker posé reste où il est.
move-swap-own-groups-only = Avant d’avoir réussi { phase-count }, vous ne pouvez échanger un joker que dans vos propres groupes.
move-swap-no-wild = Il n’y a pas de joker à échanger dans { move-group-noun } ({ $group }).
move-swap-does-not-fit = Pour prendre un joker dans { move-group-noun }, il faut { $wanted }, pas le { $card }.

## The table’s own moves

move-only-the-table = « { $move } » se décide à la table : ce n’est pas un coup de joueur.
move-join-in-hand = On n’ajoute une place qu’entre deux manches.
move-join-table-full = Une table a au plus { $most } places.
move-in-playoff = Il ne reste que le barrage, qui se joue tel quel jusqu’au bout.

## Aiming a Skip

move-aim-not-a-skip = Seul un passe-tour peut viser quelqu’un.
move-aim-needed = Choisissez qui passe son tour.
move-aim-self = Vous ne pouvez pas vous viser vous-même.
move-aim-empty-seat = Personne ne joue à cette place.
move-aim-already-skipped = Cet adversaire doit déjà passer son tour.
move-aim-next-only = À cette table, un passe-tour vise toujours le joueur suivant.
