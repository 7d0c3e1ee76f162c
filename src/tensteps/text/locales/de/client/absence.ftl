clock-label = Restzeit
clock-length =
    { $unit ->
        [day] { $count } Tage
        [hour] { $count } Std
       *[minute] { $count } Min
    }
clock-nearly-up = Deine Zeit ist fast um.
stand-in-back = Bin zurück
stand-in-go-on = Weiter ohne { $names }
stand-in-go-on-briefly = Nicht mehr warten

unseated-sign-in = Anmelden
unseated-asking = Der Platz ist besetzt. Wer dort spielt, wird gefragt.
unseated-moved = Dein Platz ist auf ein anderes Gerät umgezogen.
unseated-removed = Die Spielleitung hat dich entfernt. Du hast hier keinen Platz mehr.
unseated-signed-out = Du wurdest abgemeldet.

seat-link = Platz-Link
seat-link-for = Platz-Link für { $name }
seat-link-purpose = Mit einem Platz-Link spielt man auf einem anderen Handy weiter.
seat-link-warning = Zeig oder schick das nur { $name }. Wer es zuerst öffnet, übernimmt den Platz und sieht die Karten dort. Ist dort noch jemand verbunden, wird vorher gefragt.
seat-link-warning-slow = Zeig oder schick das nur { $name }. Wer es zuerst öffnet, bittet um den Platz. Er zieht um, wenn die Person dort zustimmt oder eine KI sie vertritt.
seat-link-qr = Der Link als QR-Code
seat-link-asking = Platz wird angefragt
seat-link-owner-away = Dort ist niemand mehr, der Platz kann also ohne Antwort umziehen.
seat-link-owner-asked = Er ist auf einem anderen Gerät offen, darum wird dort gefragt. Antworte dort oder schließ dort das Spiel.
seat-link-owner-asked-slow = Wer dort spielt, wird gefragt. Antworte auf dem anderen Gerät oder komm wieder, sobald eine KI einspringt.
seat-link-take = Platz übernehmen
seat-link-refused = Der Platz wurde nicht übergeben.
seat-link-question = Auf ein anderes Gerät umziehen?
seat-link-question-detail = Jemand hat einen Link zu deinem Platz geöffnet. Stimm nur zu, wenn du das bist: Die Person sieht deine Karten und spielt an deiner Stelle.
seat-link-keep = Hier bleiben
seat-link-agree = Ja, umziehen
seat-link-moved = Der Platz von { $name } ist auf ein anderes Gerät umgezogen.
