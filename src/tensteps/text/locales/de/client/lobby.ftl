lobby-title = Offene Tische
lobby-subtitle = Setz dich zu denen, die gerade warten. Leere Plätze kann die KI füllen.
lobby-find = Tisch finden
lobby-host = Tisch eröffnen
lobby-waiting = Warten auf Mitspieler
lobby-ask-name = Wie sollen dich die anderen nennen?
lobby-take-seat = Platz nehmen
lobby-hints-for =
    { $count ->
        [one] Tipps für { $count } Platz
       *[other] Tipps für { $count } Plätze
    }
lobby-host-away = Die Spielleitung ist weg
lobby-empty = <b>Gerade wartet niemand.</b> „{ lobby-find }“ eröffnet einen, an den andere kommen können. Bis dahin kannst du gegen die KI spielen.
lobby-table = Tisch von { $host }
lobby-free-seats = { $count } frei
lobby-standard-rules = Standardregeln.
lobby-many-rules = { $first } Und { $count } weitere Hausregeln.
lobby-playing =
    { $count ->
        [0] Gerade spielt sonst niemand.
        [one] Gerade spielt { $count } andere Person.
       *[other] Gerade spielen { $count } andere.
    }

kept-play = Solange gegen die KI spielen
kept-waiting = Dein offener Tisch wartet
kept-will-call = Wir sagen dir Bescheid.
kept-company =
    { $count ->
        [1] { $name } sitzt an deinem Tisch
       *[other] { $count } Leute sind an deinem Tisch
    }
kept-started = Dein Spiel am offenen Tisch läuft
kept-game-is-kept = Dieses Spiel bleibt erhalten.
kept-go = Zum Tisch
kept-closed = Dein offener Tisch ist geschlossen
kept-seat-lost = Du hast am offenen Tisch keinen Platz mehr
kept-dismiss = OK
