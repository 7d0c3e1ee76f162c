## The button that pictures the reader's phase

goal-title = Phases et règles
goal-spoken = Votre but est la phase { $number } : { $phase }.
goal-spoken-stake = La mise est de { chips }.
goal-number =
    { $of ->
        [playoff] Barrage
        [phase] Phase
       *[hand] Manche
    }
goal-of = /{ $phases }

## The sheet that it opens

guide-done = réussie
guide-on-this-phase = À cette phase : { $names }
guide-rules = Les règles de cette table
guide-house-rule = <b>Règle maison : </b>{ $rule }
guide-clock =
    { $slow ->
        [true] Après { $length }, une IA joue votre tour. Après trois tours d’affilée, elle vous remplace jusqu’à votre retour.
       *[false] Après { $length }, une IA joue votre tour.
    }
guide-hints-on = Les conseils sont permis.
guide-hints-off = Pas de conseils.
guide-ai-is-fair = Les IA ne voient pas les cartes cachées.
guide-step-draw = <b>Piochez</b> une carte
guide-step-lay = <b>Posez</b> votre phase, si possible
guide-step-add =
    { $hit ->
        [next-turn] <b>Ajoutez</b> des cartes aux groupes, si vous avez posé à un tour précédent
       *[other] <b>Ajoutez</b> des cartes aux groupes, après avoir posé
    }
guide-step-discard = <b>Jetez</b> une carte
guide-climbing =
    { $advance ->
        [always] Tout le monde monte une marche après chaque manche. Poser votre phase vous débarrasse de cartes.
       *[other]
            { $finish ->
                [go-out] Poser votre phase fait monter une marche, mais pour la dernière, quelqu’un qui termine doit aussi vider sa main.
               *[other] Poser votre phase fait monter une marche.
            }
    }
guide-basics = { guide-climbing } La manche s’arrête quand quelqu’un n’a plus de cartes, et les cartes restantes coûtent des points. Une <b>série</b> réunit des cartes du même numéro : 2 pour une paire, 3 pour un brelan, 4 pour un carré. Dans une <b>suite</b>, les numéros se suivent. Un <b>joker</b> remplace toute carte numérotée. Les cartes dessinées ne sont que des exemples.
