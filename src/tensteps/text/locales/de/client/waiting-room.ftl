room-loading = Tisch wird gesucht …
room-loading-results = Ergebnis wird gesucht …
room-reconnecting = Verbindet neu …
room-missing = Kein Tisch hat diesen Code
room-missing-note = Prüfe den Link oder lass ihn dir noch einmal schicken.
room-unavailable = Dieser Tisch lässt sich gerade nicht öffnen
room-broken = Dieses Spiel kann nicht weitergehen
room-go-home = Zur Startseite
room-closed = Dieser Tisch ist geschlossen
room-closed-note = Alle sind gegangen, oder es kam zu lange kein Spiel zustande.
room-make-new = Neuen Tisch eröffnen

room-tagline = Jede geschaffte Phase bringt dich eine Stufe höher.
room-title-full = Dieser Tisch ist voll
room-title-complete = Alle Plätze besetzt
room-title-private = Lade Freunde ein
room-title-public =
    { $count ->
        [one] { $count } Person gesucht
       *[other] { $count } Personen gesucht
    }
room-title-invited = { $host } lädt dich ein
room-title-guest = Du bist bei { $host } am Tisch
room-title-removed = Tisch von { $host }
room-title-rematch = Spiel { $game } an diesem Tisch

room-code = Tischcode
room-qr-code = QR-Code des Einladungslinks
room-link = Einladungslink
room-fair-deal = Fairness
room-fair-deal-title = Mischen zum Nachprüfen
room-shuffling = Es wird gemischt …

room-seats = Am Tisch
room-add-seat = Platz hinzufügen
room-drop-seat = Freien Platz entfernen
room-add-ai = KI hinzufügen
room-remove-note = Der Platz wird für jemand anderen frei.
room-remove-confirm = Vom Tisch entfernen
room-remove = { $name } entfernen
room-remove-title = { $name } entfernen?
room-level = Stärke von { $name }
room-free-seats =
    { $count ->
        [0] Kein Platz frei
        [one] { $count } Platz frei
       *[other] { $count } Plätze frei
    }

room-seat-ai = KI
room-seat-ai-level =
    { $level ->
        [easy] KI, leicht
       *[normal] KI, normal
        [expert] KI, Profi
    }
room-seat-you = du
room-seat-host = Leitung
room-seat-away = weg
room-seat-busy = in der Nähe
room-seat-ready = bereit
room-seat-deciding = überlegt

room-join = Platz nehmen
room-seat-lost = Du hast an diesem Tisch keinen Platz mehr.
room-watch = Bleib hier, um zuzuschauen, wenn das Spiel beginnt.
room-find-another = Anderen Tisch suchen
room-agree-rematch = Noch ein Spiel nach diesen Regeln?
room-agree-changed = Die Spielleitung hat die Regeln geändert.
room-agree = Ich bin dabei
room-take-over = Leitung übernehmen
room-host-may-be-replaced = Nach { FORM($length, "dat") } kann ein Gast die Leitung übernehmen.
room-start-with-ai = Mit KI auffüllen und starten
room-awaiting-players = Warten auf Mitspieler …
room-take-over-later = Nach { FORM($length, "dat") } kannst du die Leitung übernehmen.
room-host-away = { $name } ist gerade weg.
room-host-busy = { $name } ist in der Nähe und wird zurückgerufen.
room-awaiting-host = Warten, bis { $name } das Spiel startet …
room-awaiting-slow-host = { $name } wird das Spiel starten. Dein Platz bleibt dir, du kannst also später wiederkommen.
room-awaiting-agreement =
    { $count ->
        [1] Warten, bis { $name } zustimmt …
       *[other] Warten, bis { $count } Personen zustimmen …
    }
room-start =
    { $count ->
        [2] Zu zweit starten
        [3] Zu dritt starten
        [4] Zu viert starten
        [5] Zu fünft starten
        [6] Zu sechst starten
        [7] Zu siebt starten
        [8] Zu acht starten
       *[other] Mit { $count } Personen starten
    }

room-last-game = Das letzte Spiel
room-last-place = { place-ordinal } { room-last-score }
room-last-score =
    { $left ->
        [true] { $name } (weg), { NUMBER($score, useGrouping: 0) } Pkt.
       *[false] { $name }, { NUMBER($score, useGrouping: 0) } Pkt.
    }
