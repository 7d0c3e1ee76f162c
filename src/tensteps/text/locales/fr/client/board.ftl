## The table during a hand

board-heading = Ten Steps, manche { $hand }
board-ladder = La montée
board-moves = Coups joués
board-hand = Manche { $hand }
board-call-turn = À vous de jouer · { $title }
board-call-stop = On s’arrête ? · { $title }
board-call-company = Quelqu’un est à votre table · { $title }
board-call-latecomer = Quelqu’un demande à jouer · { $title }

## The deck and the discards

deck-draw = Piocher une carte
deck-count =
    { $count ->
        [one] { $count } carte dans la pioche
       *[other] { $count } cartes dans la pioche
    }
pile-take = Prendre le { $card }
pile-throw = Jeter sur la défausse, qui montre le { $card }
pile-throw-on-empty = Jeter sur la défausse vide
pile-shows = La défausse montre le { $card }
pile-is-empty = La défausse est vide
pile-completes = Prenez !
pile-empty = vide

## The reader's hand

hand-label = Votre main
hand-sort =
    { $by ->
       *[number] Trier par numéro
        [colour] Trier par couleur
    }
hand-just-drawn = vient d’arriver en main
hand-in-phase = fait partie de votre phase
hand-fits = va dans un groupe
hand-swaps = peut s’échanger contre un joker
hand-badge-new = reçu
hand-badge-fits = ajout
hand-badge-swap = troc

## Reactions

reactions-label = Réactions
reactions-open = Réagir
reactions-caption = Réagir
reaction-said = <speaker>{ $name } : </speaker>{ $phrase }
