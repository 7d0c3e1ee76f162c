action-hint = Tipp
action-lay = Auslegen
action-lay-selected = { $count } Karten auslegen
action-add-all = Alles anlegen
action-swap-and-add = Tauschen, anlegen
action-discard = Abwerfen
action-too-soon = Warte, bis du dran bist.

question-cancel = Zurück
question-lay = Phase auslegen?
question-lay-confirm = So auslegen
question-lay-run-as = Folge auslegen als
question-throw = { CAPITAL(FORM($card, "acc")) } abwerfen?
question-throw-confirm = Abwerfen
question-throw-doubt =
    { $why ->
       *[phase] Du hast deine Phase auf der Hand und noch nicht ausgelegt.
        [fits] Die Karte passt an eine Gruppe auf dem Tisch.
        [wild] Ein Joker steht für jede Karte, und wer nach dir dran ist, darf ihn nehmen.
    }
question-end = An welches Ende?
question-end-answer =
    { $end ->
        [low] Unten <small>als { $number }</small>
       *[high] Oben <small>als { $number }</small>
    }
question-swap = Anlegen oder tauschen?
question-swap-answer =
    { $swaps ->
        [true] Tauschen <small>und Joker nehmen</small>
       *[false] Anlegen <small>und Joker lassen</small>
    }
question-target = Wer setzt aus?
question-target-facts =
    { $phase ->
        [0] Keine Phase, <unbroken>{ question-target-cards }</unbroken>
       *[other] Phase { $phase }, <unbroken>{ question-target-cards }</unbroken>
    }
question-target-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
question-phase = Wähle deine Phase
question-phase-answer = Phase { $phase }

advice-choose = Wähle Phase { $phase }.
advice-take = Nimm { FORM($card, "acc") }.
advice-draw = Zieh vom Stapel.
advice-lay = Leg deine Phase aus.
advice-add =
    { $end ->
        [low] Leg { FORM($card, "acc") } { advice-group } am unteren Ende an.
        [high] Leg { FORM($card, "acc") } { advice-group } am oberen Ende an.
       *[either] Leg { FORM($card, "acc") } { advice-group } an.
    }
advice-swap = Tausche { FORM($card, "acc") } gegen den Joker { advice-group }.
advice-group =
    { $you ->
        [true] bei dir
       *[false] bei { $name }
    }{ $named ->
        [true] { " " }({ $label })
       *[false] { "" }
    }
advice-throw =
    { $later ->
        [true] Leg später aus: Wirf { FORM($card, "acc") } ab.
       *[false] Wirf { FORM($card, "acc") } ab.
    }
advice-skip =
    { $later ->
        [true] Leg später aus: Lass { $name } aussetzen.
       *[false] Lass { $name } aussetzen.
    }
