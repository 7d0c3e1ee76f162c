terms-stake =
    { $stake ->
        [0] Kein Einsatz
        [one] { $stake } Chip Einsatz
       *[other] { $stake } Chips Einsatz
    }
terms-stake-explained =
    { $stake ->
        [0] Es geht nicht um Chips.
        [one] Du zahlst je { $stake } Chip an alle, die am Ende vor dir liegen.
       *[other] Du zahlst je { $stake } Chips an alle, die am Ende vor dir liegen.
    }
terms-no-clock = Kein Zeitlimit
terms-clock = { $length } pro Zug

terms-title = Einsatz, Zeit und mehr
terms-title-alone = Chips
terms-stake-title = Einsatz
terms-stake-note = Chips sind nur zum Spaß: Man kann sie weder kaufen noch verkaufen.
terms-stake-limits = Mit Einsatz gibt es keinen Vorsprung, keine Nachzügler und keine Pausen. Vorzeitig beenden geht ab Runde { $hand }, wenn auf jedem Platz ein Mensch zustimmt.
terms-stake-limits-alone = Mit Einsatz lässt sich ein Spiel gegen die KI nicht vorzeitig beenden.
terms-clock-title = Zeitlimit
terms-clock-note = Läuft die Zeit ab, macht eine KI den Zug.
terms-public = Offen für alle
terms-private = Privat
terms-public-title = Offener Tisch
terms-public-note = Öffentlich gelistet, alle können mitspielen.
terms-hints = Tipps
terms-hints-note = Alle dürfen sich einen Zug vorschlagen lassen und sehen, welche Karten ihre Phase bilden.

terms-phases =
    { $count ->
        [one] { $count } Phase
       *[other] { $count } Phasen
    }
terms-heading = Tischregeln
terms-standard-rules = Standardregeln
terms-hints-allowed = Tipps erlaubt
terms-new = Neu
terms-differences = Was an den Regeln anders ist
terms-guide = Phasen und Regeln
terms-change = Regeln ändern
terms-choices = Die Auswahl
terms-unsaved = Deine Änderungen sind noch nicht gespeichert.
terms-forget = Verwerfen
terms-save = Regeln speichern
