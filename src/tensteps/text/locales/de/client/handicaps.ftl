handicap-phases =
    { $count ->
        [one] { $count } Phase
       *[other] { $count } Phasen
    }
handicap-head-start = { subject.has } { handicap-phases } Vorsprung.
handicap-no-head-start = Niemand hat einen Vorsprung.
handicap-hints =
    { $you ->
        [true] Du bekommst Tipps.
       *[false] { $name } bekommt Tipps.
    }
handicap-head-start-note = { handicap-phases } Vorsprung
handicap-hints-note = Bekommt Tipps

even-title = Chancen ausgleichen
even-explained = Mit einem Vorsprung gelten die ersten Phasen als geschafft. Alle sehen, was du vergibst.
even-head-start = Vorsprung
even-phases =
    { $count ->
        [0] Keiner
       *[other] { handicap-phases }
    }
even-hints-for-all = Alle Menschen hier bekommen schon Tipps.
even-not-with-stake = In einem Spiel mit Einsatz gibt es keinen Vorsprung.
even-not-moving-on = An diesem Tisch rücken alle zusammen vor, darum gibt es keinen Vorsprung.
even-not-one-phase = Bei nur einer Phase ist kein Vorsprung möglich.
