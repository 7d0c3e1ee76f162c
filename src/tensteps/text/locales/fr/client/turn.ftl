## The buttons under the hand

action-hint = Conseil
action-lay = Poser
action-lay-selected = Poser { $count } cartes
action-add-all = Tout ajouter
action-swap-and-add = Échanger et ajouter
action-discard = Jeter
action-too-soon = Attendez votre tour.

## Questions before a move. "Le" and "il" are the card, which is always masculine.

question-cancel = Annuler
question-lay = Poser votre phase ?
question-lay-confirm = Poser ces cartes
question-lay-run-as = Poser la suite ainsi
question-throw = Jeter le { $card } ?
question-throw-confirm = Le jeter
question-throw-doubt =
    { $why ->
       *[phase] Vous avez votre phase en main, et ne l’avez pas posée.
        [fits] Il va dans un groupe sur la table.
        [wild] Un joker remplace toute carte, et le joueur suivant peut le prendre.
    }
question-end = À quel bout de la suite ?
question-end-answer =
    { $end ->
        [low] Au début <small>comme un { $number }</small>
       *[high] À la fin <small>comme un { $number }</small>
    }
question-swap = L’ajouter, ou l’échanger ?
question-swap-answer =
    { $swaps ->
        [true] L’échanger <small>et prendre le joker</small>
       *[false] L’ajouter <small>et laisser le joker</small>
    }
question-target = Qui passe son tour ?
question-target-facts =
    { $phase ->
        [0] Sans phase, <unbroken>{ question-target-cards }</unbroken>
       *[other] Phase { $phase }, <unbroken>{ question-target-cards }</unbroken>
    }
question-target-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
question-phase = Choisissez votre phase
question-phase-answer = Phase { $phase }

## The move that a hint advises

advice-choose = Choisissez la phase { $phase }.
advice-take = Prenez le { $card }.
advice-draw = Piochez.
advice-lay = Posez votre phase.
advice-add =
    { $end ->
        [low] Ajoutez le { $card } { advice-group }, au début.
        [high] Ajoutez le { $card } { advice-group }, à la fin.
       *[either] Ajoutez le { $card } { advice-group }.
    }
advice-swap = Échangez le { $card } contre le joker { advice-group }.
advice-group =
    { $you ->
        [true] chez vous
       *[false] chez { $name }
    }{ $named ->
        [true] { " " }({ $label })
       *[false] { "" }
    }
advice-throw =
    { $later ->
        [true] Posez plus tard : jetez le { $card }.
       *[false] Jetez le { $card }.
    }
advice-skip =
    { $later ->
        [true] Posez plus tard : faites passer son tour à { $name }.
       *[false] Faites passer son tour à { $name }.
    }
