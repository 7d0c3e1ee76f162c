results-nobody-out = Niemand wurde fertig
results-playoff = Gleichstand auf Platz 1! Eine weitere Runde entscheidet.
results-points-note = Übrige Karten kosten Punkte, weniger ist also besser.
results-standing-in = Eine KI vertritt dich.
results-next-hand = Nächste Runde
results-dealing = Es wird gegeben …
results-waiting = Warten auf { $names } …
results-went-out = { subject.is } fertig
results-finished =
    { $you ->
        [true] Du bist im Ziel: Platz { $place }!
       *[false] { $name } ist im Ziel: Platz { $place }
    }
results-stand-in-finished = Eine KI ist im Ziel: Platz { $place }
results-others-play-on = Die anderen spielen weiter.
results-finished-earlier = Du bist auf Platz { $place } im Ziel. { results-others-play-on }
results-hand-over = Runde { $hand } ist vorbei.
results-next-phase = Deine nächste Aufgabe: { $phase }.
results-same-phase = Neuer Versuch: { $phase }.

results-rematch-called = Eine Revanche steht an.
results-rematch-called-new-terms = Eine Revanche steht an, mit neuen Regeln.
results-rematch = Revanche
results-replay = Rückblick
results-review = Analyse
results-play = Selbst spielen
results-last-hand = Die letzte Runde
podium-tally =
    { $done ->
        [one] { $done } Phase, { places-points }
       *[other] { $done } Phasen, { places-points }
    }
podium-tied =
    { $count ->
        [one] { $count } Person
       *[other] { $count } gleichauf
    }

highlights-label = Höhepunkte
highlight-title =
    { $kind ->
        [comeback] Die Aufholjagd
        [close] Fotofinish
        [flawless] Makellos
        [streak] Ein guter Lauf
        [ambush] Blitzschnell
        [outs] Leere Hände
        [thrifty] Leichtes Gepäck
        [persistent] Nie aufgegeben
       *[heavy] Autsch
    }
highlight-comeback =
    { $unit ->
        [points] { subject.has } gewonnen, trotz { $behind } Punkten Rückstand nach Runde { $hand }.
       *[phases] { subject.has } gewonnen, trotz { $behind } Phasen Rückstand nach Runde { $hand }.
    }
highlight-close =
    { $margin ->
        [one] { subject.has } mit einem einzigen Punkt Abstand gewonnen.
       *[other] { subject.has } mit nur { $margin } Punkten Abstand gewonnen.
    }
highlight-flawless = { subject.has } { $hands } Phasen in { $hands } Runden geschafft.
highlight-streak = { subject.has } { $hands } Runden in Folge eine Phase geschafft.
highlight-ambush = { subject.has } Runde { $hand } beendet, bevor sonst jemand ausgelegt hatte.
highlight-outs = { subject.has } { $times } Runden beendet, mehr als alle anderen.
highlight-thrifty = { subject.has } die wenigsten Punkte von allen: { $points }.
highlight-persistent = { subject.has } Phase { $phase } nach { $tries } Versuchen geschafft.
highlight-heavy = { subject.has } in Runde { $hand } ganze { $points } Punkte kassiert. Mehr gab es in keiner Runde.

share-title = Spiel teilen
share-picture = Ein Bild vom Siegerpodest
share-save = Bild sichern
share-copy = Text kopieren
share-replay = Link zum Rückblick
share-replay-note = Wer den Link hat, kann auch an diesem Tisch zuschauen und bei einer Revanche mitspielen, wenn ein Platz frei ist.
share-headline = { site-name }: { $headline }
