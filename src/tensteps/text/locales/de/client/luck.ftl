luck-title = War es Glück?
luck-loading = Karten werden gezählt …
luck-nothing-unusual = Niemand hatte ungewöhnliche Karten.
luck-unusual =
    { $you ->
        [true] Du hattest ungewöhnlich viel { luck-unusual-how } { luck-unusual-what }.
       *[false] { $name } hatte ungewöhnlich viel { luck-unusual-how } { luck-unusual-what }.
    }
luck-unusual-how =
    { $verdict ->
        [lucky] Glück
       *[unlucky] Pech
    }
luck-unusual-what =
    { $what ->
        [wilds] mit den Jokern
       *[deals] mit den Startkarten
    }
luck-method = Wir zählen bei allen die Joker und wie nah die Startkarten an der Phase waren. Das ergibt { $count } Werte, und selbst bei fairen Karten ist etwa 1 von 20 ungewöhnlich.

luck-last-holders = Wurde ein Platz übernommen, zählt nur, wer zuletzt dort saß.
luck-from-hand = Kam später, darum zählt es ab Runde { $hand }.
luck-no-hands = Kam nach der letzten Runde, es gibt also nichts zu zählen.

luck-wilds = Joker
luck-got = Erhalten
luck-expected = Erwartet
luck-in-all = Insgesamt
luck-in-deals =
    { $count ->
        [one] Beim Geben in { $count } Runde
       *[other] Beim Geben in { $count } Runden
    }
luck-in-draws =
    { $count ->
        [one] Bei { $count } Karte vom Stapel
       *[other] Bei { $count } Karten vom Stapel
    }

luck-short = Karten, die zur Phase fehlten
luck-short-of-nearest = Karten, die zur nächstliegenden Phase fehlten
luck-short-dealt = { $mean } pro Runde
luck-short-usual = üblich: { $mean }
luck-short-in-hand = Runde { $hand }: { $short } zu wenig, üblich: { $usual }

luck-gauge-low = Pech
luck-gauge-high = Glück
luck-verdict-usual = Nichts Ungewöhnliches.
luck-verdict-lucky = Ungewöhnlich viel Glück.
luck-verdict-unlucky = Ungewöhnlich viel Pech.
luck-average = Etwa Durchschnitt.
luck-wilds-better = Mehr Joker als in { luck-percent } der fairen Spiele.
luck-wilds-worse = Weniger Joker als in { luck-percent } der fairen Spiele.
luck-deals-better = Näher dran als in { luck-percent } der fairen Spiele.
luck-deals-worse = Weiter weg als in { luck-percent } der fairen Spiele.
luck-percent =
    { $percent ->
        [100] über 99 %
       *[other] { $percent } %
    }

luck-chart-axis = Runde
luck-chart-phases = Der Aufstieg: geschaffte Phasen
luck-chart-laid = Ausgelegte Phasen
luck-chart-points = Punkte: weniger ist besser
luck-legend = Platzierungen
luck-legend-hint = Hebt diese Linie in den Diagrammen hervor
luck-legend-place = Platz { $place } · { luck-legend-score }
luck-legend-score =
    { $done ->
        [one] { $done } Phase · { NUMBER($score, useGrouping: 0) } Pkt.
       *[other] { $done } Phasen · { NUMBER($score, useGrouping: 0) } Pkt.
    }

luck-chart-phases-summary = Geschaffte Phasen nach jeder Runde. { $lines }
luck-chart-laid-summary = Ausgelegte Phasen nach jeder Runde. { $lines }
luck-chart-points-summary = Gesamtpunkte nach jeder Runde. { $lines }
luck-chart-line = { $name }: { $values }.
luck-chart-line-from = { $name }, ab Runde { $hand }: { $values }.
