scores-hand = Runde { $hand }
scores-name-left = { $name } (weg)
scores-progress =
    { $result ->
        [playoff] Stechen gespielt
        [climbed] Phase { $phase } geschafft
        [moved-on] Phase { $phase } verpasst, rückt aber vor
        [laid] Phase { $phase } ausgelegt, muss sie aber wiederholen
        [uncounted] Phase { $phase } ausgelegt, zählt aber nicht
        [missed] Phase { $phase } verpasst
       *[none] Keine Phase gewählt
    }
scores-progress-and-out = { scores-progress }, Runde beendet
scores-total = { $points } gesamt

places-label = Platzierungen
places-left-early = Früher gegangen. Eine KI hat zu Ende gespielt
places-phases-done =
    { $count ->
        [one] { $count } Phase geschafft
       *[other] { $count } Phasen geschafft
    }
places-phases-laid =
    { $count ->
        [one] { $count } Phase ausgelegt
       *[other] { $count } Phasen ausgelegt
    }
# Its full stop also ends a sentence.
places-points = { $points } Pkt.

score-sheet = Punktetabelle
score-sheet-hand = Runde
score-sheet-playoff = Stechen
score-sheet-joined = Einstieg
score-sheet-climbed = und aufgestiegen
score-sheet-empty = Noch wurde keine Runde gewertet.
score-sheet-total = Summe
standings-title = Stand an diesem Tisch
standings-player = Name
standings-wins = Siege
standings-games = Spiele
standings-chips = Chips

outcome-everyone-left = Alle sind gegangen
outcome-winner =
    { $past ->
        [true] { subject.has } gewonnen
       *[false]
            { $you ->
                [true] Du hast gewonnen!
               *[false] { $name } gewinnt
            }
    }
outcome-shared = Geteilter Sieg: { $names }
outcome-stand-ins =
    { $count ->
        [one]
            { $alone ->
                [true] Eine KI
               *[false] eine KI
            }
       *[other] mehrere KIs
    }
outcome-came-first =
    { $count ->
        [one] { subject.is } auf Platz 1
       *[other] Auf Platz 1: { subject }
    }
outcome-no-win-took-over = Ein übernommener Sitzplatz bringt keinen Sieg.
outcome-no-win-stopped-alone = Wer das Spiel allein vorzeitig beendet, bekommt keinen Sieg.
outcome-ended-by-stop =
    { $hands ->
        [one] Das Spiel wurde nach { $hands } Runde vorzeitig beendet.
       *[other] Das Spiel wurde nach { $hands } Runden vorzeitig beendet.
    }
outcome-ended-by-hands =
    { $hands ->
        [one] Das Spiel ging über { $hands } Runde.
       *[other] Das Spiel ging über { $hands } Runden.
    }
outcome-everyone-moved-on = Nach jeder Runde rückten alle vor, also entschieden die Punkte.
outcome-aside = { $name }: { $notes }
outcome-left = Vor dem Ende gegangen: { $names }.
outcome-you-left = Du bist vor dem Ende gegangen.
outcome-your-place = Du bist auf Platz { $place }.
outcome-decided-by-points = Die niedrigere Punktzahl gab den Ausschlag.
outcome-decided-by-lowest-score = Wer die wenigsten Punkte hat, gewinnt.
outcome-decided-by-most-phases = Wer die meisten Phasen geschafft hat, gewinnt.
outcome-decided-by-fewest-points = Gleich viele Phasen, also entschieden die Punkte.
outcome-decided-by-playoff = Ein Stechen hat entschieden.
outcome-finished-first = { subject.is } zuerst ins Ziel gekommen.
outcome-took =
    { $hands ->
        [one] Das Spiel dauerte { $hands } Runde.
       *[other] Das Spiel dauerte { $hands } Runden.
    }
outcome-stopped =
    { $hands ->
        [0] Das Spiel endete in der ersten Runde.
        [one] Das Spiel endete nach { $hands } Runde.
       *[other] Das Spiel endete nach { $hands } Runden.
    }
