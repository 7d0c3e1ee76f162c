## The page

replay-title = Revoir la partie { $game }
replay-game = Partie { $game }
replay-loading = Recherche de la partie…
replay-failed = Impossible d’afficher cette partie
replay-go-to-table = Aller à la table
replay-back = Retour à la table
replay-contents = À propos de cette partie
replay-review = Analyse
replay-luck = Chance
replay-proof = Donne honnête
replay-games = Parties de cette table

## Stepping through a hand

replay-hand-of = Manche { $hand } sur { $last }
replay-move-of = Coup { $move } sur { $last }
replay-hand = Manche
replay-playoff = Barrage
replay-the-deal = La donne
replay-move = Coup
replay-play = Dérouler la manche
replay-pause = Pause
replay-previous = Coup précédent
replay-next = Coup suivant
replay-keys = <kbd>←</kbd> <kbd>→</kbd> font défiler les coups. Avec <kbd>Maj</kbd>, les manches.

## For screen readers

replay-seats = Places
replay-held =
    { $you ->
        [true] Dans votre main : { $cards }
       *[false] Dans la main { of-name } : { $cards }
    }
replay-held-nothing =
    { $you ->
        [true] Dans votre main : rien
       *[false] Dans la main { of-name } : rien
    }
replay-deck =
    { $deck ->
        [one] La pioche a { $deck } carte.
       *[other] La pioche a { $deck } cartes.
    }
replay-piles = { replay-deck } La défausse montre le { $card }.
replay-piles-no-discard = { replay-deck } La défausse est vide.

## What has just happened

replay-dealt = { subject.has } distribué.
replay-dealt-and-turned-up = { subject.has } distribué, et retourné le { $card }.
replay-drew = { subject.has } pioché le { $card }.
replay-laid = { subject.has } posé { $groups }.

## What came between the moves

replay-joined = { subject.has } rejoint la partie à une nouvelle place
replay-stop-after = La table a décidé que cette manche serait la dernière
replay-stop-here = La table a décidé d’arrêter la partie ici

## At the end of a hand

replay-end-out = C’était la dernière carte.
replay-end-called-off = La manche était bloquée, et s’est arrêtée.
replay-end-left = Tout le monde est parti à ce moment-là.
replay-end-rules-changed = Les règles ont changé depuis : impossible d’afficher la fin de cette manche.
