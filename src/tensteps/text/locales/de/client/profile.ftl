profile-sign-in = Anmelden
profile-login = Anmeldename
profile-password = Passwort
profile-sign-in-subtitle = Hol Namen, Chips und Spiele von einem anderen Gerät.
profile-no-account = Neu hier? Zum Spielen brauchst du kein Konto. Einen Anmeldenamen kannst du später festlegen.
profile-use-code = Code vom anderen Gerät nutzen
profile-back-to-table = Zurück zum Tisch
profile-play-as-guest = Als Gast spielen

profile-signed-in = Angemeldet als { $login }
profile-guest = Dieser Browser erkennt dich wieder
profile-keep-chips = Chips auf jedem Gerät behalten
profile-games =
    { $count ->
        [one] <b>{ $count }</b> Spiel
       *[other] <b>{ $count }</b> Spiele
    }
profile-wins =
    { $count ->
        [one] <b>{ $count }</b> Sieg
       *[other] <b>{ $count }</b> Siege
    }
profile-chips =
    { $count ->
        [one] <b>{ $count }</b> Chip
       *[other] <b>{ $count }</b> Chips
    }
profile-reserved = { $count } an Tischen reserviert
profile-top-up = Auf { $chips } Chips auffüllen
profile-next-top-up = Nächstes kostenloses Auffüllen: { $time }.

profile-past-games = Frühere Spiele
profile-left-early = Vorzeitig verlassen
profile-against = Gegen { $names }
profile-against-more =
    { $count ->
        [one] Gegen { $names } und noch { $count } Person
       *[other] Gegen { $names } und { $count } weitere
    }
profile-daily = Tagesspiel
profile-daily-practice = Tagesspiel, zur Übung
profile-challenge = Mission { $number }
profile-accuracy = <b>{ $accuracy }</b> Genauigkeit
profile-accuracy-label = { $accuracy } Genauigkeit: Analyse des Spiels vom { $time }
profile-show-more = Mehr zeigen
profile-ledger = Chip-Verlauf
profile-ledger-grant = Startgeschenk
profile-ledger-top-up = Tägliches Auffüllen
profile-ledger-place = Nach Platzierung
profile-ledger-leave = Jemand ging früher
profile-ledger-close = Konto gelöscht
profile-place = Platz { $place } von { $seats }
profile-place-took-over = Platz { $place } von { $seats }, kein Sieg: Sitzplatz übernommen
profile-place-stopped-alone = Platz { $place } von { $seats }, kein Sieg: allein beendet
profile-time-and-table = { $time } · Tisch { $code }

profile-account = Konto
profile-save = Speichern
profile-add-login = Anmeldenamen festlegen
profile-add-login-note = Diesen Namen siehst nur du. Wir fragen nach keiner E-Mail-Adresse, also notiere das Passwort an einem sicheren Ort.
profile-change-password = Passwort ändern
profile-change-password-note = Deine anderen Geräte werden abgemeldet.
profile-old-password = Aktuelles Passwort
profile-new-password = Neues Passwort, ab { $count } Zeichen
profile-first-password = Passwort, ab { $count } Zeichen
profile-change-name = Namen ändern
profile-name = Der Name, den andere sehen
profile-other-account = Mit anderem Konto anmelden
profile-guest-warning = Du hast keinen Anmeldenamen. An deine Chips und Spiele hier kämst du also nie wieder heran.
profile-guest-warning-paired = Du hast keinen Anmeldenamen. An deine Chips und Spiele hier kämst du nur noch mit einem Code von einem anderen Gerät, das noch angemeldet ist.
profile-guest-keep = Behalten: Anmeldenamen festlegen
profile-sign-out = Abmelden
profile-sign-out-confirm = Auf diesem Gerät abmelden
profile-sign-out-confirm-guest = Abmelden und alles verlieren
profile-sign-out-note = Deine Chips und Spiele warten auf dich. Melde dich wieder als { $login } an.
profile-pair = Gerät hinzufügen
profile-pair-note = Mit Code, ohne Passwort
profile-sign-out-others = Andere Geräte abmelden
profile-other-devices =
    { $count ->
        [0] Kein anderes Gerät ist angemeldet
        [one] Ein weiteres ist angemeldet
       *[other] { $count } weitere sind angemeldet
    }
profile-sign-out-others-note = Nur dieses Gerät bleibt angemeldet. Unbenutzte Codes und Platz-Links gelten nicht mehr.
profile-sign-out-others-password = Wer dein Passwort kennt, kann sich wieder anmelden, bis du es änderst.
profile-sign-out-others-confirm = Geräte abmelden
profile-delete = Konto löschen
profile-delete-warning = Du verlässt jeden Tisch, und deine Chips und früheren Spiele werden gelöscht. Das lässt sich nicht rückgängig machen.
profile-delete-confirm = Endgültig löschen
