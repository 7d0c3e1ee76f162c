slow-title = Über mehrere Tage
slow-note = Alle machen ihren Zug, wenn sie Zeit haben.
slow-clock-title = Zeit pro Zug
slow-clock-note = Läuft sie ab, macht eine KI diesen einen Zug.
slow-clock = { $length } pro Zug
slow-needs-private = Ein mehrtägiges Spiel ist immer privat.

slow-time-left = { $name } hat noch { $length }.
slow-no-need-to-wait = Du kannst später wiederkommen.
slow-nudge = Stupsen
slow-nudge-sent = { subject.has } einen Stupser geschickt.
slow-next-game = Nächstes Spiel

slow-nudged-you = { $name } hat dich angestupst.
slow-missed =
    { $count ->
        [one] Die Zeit lief ab, darum hat eine KI deinen Zug gemacht.
       *[other] Die Zeit lief { $count }-mal ab, darum hat eine KI deine Züge gemacht.
    }
slow-went-out = { subject.has } Runde { $hand } beendet.
slow-nobody-out = In Runde { $hand } wurde niemand fertig.
slow-points = { $name } +{ $points }
slow-see-all = Mehr
slow-recap-title = Seit deinem letzten Zug
slow-recap-hand = Runde { $hand }
