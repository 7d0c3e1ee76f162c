notices-label = Neues am Tisch
stop-propose =
    { $between ->
        [true] Hier aufhören
       *[false] Nach dieser Runde aufhören
    }
stop-explained =
    { $between ->
        [true] Das Spiel endet jetzt, und der Spielstand entscheidet über die Platzierungen.
       *[false] Das Spiel endet nach dieser Runde. Dann entscheidet der Spielstand über die Platzierungen.
    }
stop-earns-no-win = Auf allen anderen Plätzen spielt die KI. Liegst du beim Aufhören vorn, zählt das nicht als Sieg.
stop-others-asked = Die anderen werden vorher gefragt.
stop-not-with-stake = Mit Einsatz lässt sich ein Spiel erst ab Runde { $hand } vorzeitig beenden, und nur mit einem Menschen auf jedem Platz.
stop-too-late = Hier gibt es nichts mehr zu entscheiden.
stop-proposed =
    { $between ->
        [true] { subject.wants } hier aufhören.
       *[false] { subject.wants } nach dieser Runde aufhören.
    }
stop-awaiting = Warten auf { $names }
stop-awaiting-briefly = Warten auf { $names }, höchstens { $length }
stop-more = { $count } weitere
stop-answer-soon = Keine Antwort in { FORM($length, "dat") } gilt als Ja.
stop-pays-chips = Die Chips werden dann nach Platzierung gezahlt.
stop-agree = Ja
stop-decline = Weiterspielen
stop-withdraw = Doch nicht
stop-declined =
    { $you ->
        [true] Du willst weiterspielen.
       *[false] { $name } will weiterspielen.
    }
stop-lapsed = Nicht alle wollten aufhören, das Spiel geht also weiter.
stop-last-hand = Letzte Runde
stop-hand-of =
    { $last ->
        [true] Letzte Runde: { $hand } von { $hands }
       *[false] Runde { $hand } von { $hands }
    }

pause-begin = Pause
pause-resume = Weiter
pause-by = { subject.has } das Spiel pausiert.
