preset-ten-steps-title = Standard
preset-ten-steps-text = Das übliche Spiel: Wer zuerst alle Phasen schafft, gewinnt.
preset-face-value-title = Zahlenwert
preset-face-value-text = Karten kosten ihre Zahl. Wer die wenigsten Punkte hat, gewinnt, und bei Gleichstand gibt es ein Stechen.
preset-family-title = Familie
preset-family-text = Aussetzen trifft die nächste Person, angelegt wird erst einen Zug später, und fürs Ziel muss jemand in der letzten Phase alle Karten loswerden.
preset-masters-title = Meister
preset-masters-text = Die üblichen Regeln mit schwereren Phasen. Die Phase selbst zu wählen ist die Hausregel „Freie Phasenwahl“.

phases-gentle-title = Leicht
phases-gentle-text = Kleine Gruppen, die schnell gelingen, für Kinder und erste Spiele.
phases-odds-and-evens-title = Gerade, ungerade
phases-odds-and-evens-text = Gerade oder ungerade Karten in jeder Phase. Die Runden sind kurz, weil so viele Karten passen.
phases-colours-title = Farben
phases-colours-text = Jede Gruppe ist einfarbig.
phases-runs-title = Nur Folgen
phases-runs-text = Lauter Folgen, von vier bis zehn Karten.
phases-twenty-title = Zwanzig Stufen
phases-twenty-text = Ein langer Aufstieg in kleinen Schritten, von sehr leicht bis sehr schwer.
phases-standard-title = Standard
phases-standard-text = Die zehn Phasen, die die meisten kennen.
phases-masters-title = Meister
phases-masters-text = Schwerer als die Standardliste. Deine Phase wählst du dabei nicht selbst: Diese Regel heißt „Freie Phasenwahl“.
phases-very-hard-title = Sehr schwer
phases-very-hard-text = Große Gruppen und kaum Karten übrig. Da bleibt man schon mal hängen.
phases-sentence-whole =
    { $list ->
        [standard] Die zehn Standardphasen.
        [masters] Die zehn Meisterphasen, eine schwerere Liste.
       *[other] Die { $count } Phasen der Liste „{ $title }“.
    }
phases-sentence-first =
    { $list ->
        [standard] Die ersten { $count } der zehn Standardphasen.
       *[other] Die ersten { $count } Phasen der Liste „{ $title }“.
    }
phases-sentence-unnamed = Eine Liste mit { phase-count.dat }.
phases-summary =
    { $list ->
        [standard] { $part }
       *[other] { $title }: { LOWER($part) }
    }
# These hold no noun, so LOWER is safe.
phases-part-all =
    { $count ->
        [10] Alle zehn
        [20] Alle zwanzig
       *[other] Alle { $count }
    }
phases-part-first-five = Erste fünf
phases-part-even = Nur gerade
phases-part-odd = Nur ungerade

length-people =
    { $humans ->
        [one] eine Person
       *[other] { $humans } Personen
    }
length-players =
    { $ai ->
        [0] { length-people }
        [one] { length-people } und { $ai } KI
       *[other] { length-people } und { $ai } KIs
    }
length-method = Geschätzt für { length-players }, aus Spielen zwischen KIs und mit { $seconds } s für den Zug eines Menschen.
