menu-open = Menü
menu-title = Tisch { $code }
menu-page-scores = Punkte
menu-page-moves = Züge
menu-page-players = Am Tisch
menu-page-invite = Jemanden einladen
menu-page-stop = Vorzeitig beenden
menu-page-fair-deal = Fairness
menu-page-leave = Tisch verlassen
menu-home = Startseite
menu-continue-later = Später fortsetzen
menu-keys =
    <key>{ "D" }</key> zieht, <key>{ "T" }</key> nimmt, <key>{ "L" }</key> legt aus, { $swap ->
        [true] <key>{ "A" }</key> legt an, <key>{ "W" }</key> tauscht,
       *[false] <key>{ "A" }</key> legt an,
    } <key>{ "X" }</key> wirft ab, <key>{ "S" }</key> ordnet und <key>{ "H" }</key> gibt einen Tipp. Die Pfeiltasten gehen durch deine Hand, die <key>Leertaste</key> wählt eine Karte, und Pfeiltasten mit <key>Umschalt</key> verschieben sie.

settings-on = An
settings-off = Aus
settings-help = Hilfe bei der Phase
settings-hints = Tipps
settings-hints-simple = Einfach
settings-hints-expert = Profi
settings-large-print = Große Schrift
settings-sound = Ton
settings-theme = Design
settings-theme-auto = Auto
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-reactions = Reaktionen
settings-pace = KI-Tempo
settings-pace-normal = Ruhig
settings-pace-fast = Schnell

players-ai =
    { $level ->
        [easy] KI, leicht. Sieht keine verdeckten Karten
       *[normal] KI, normal. Sieht keine verdeckten Karten
        [expert] KI, Profi. Sieht keine verdeckten Karten
    }
players-left = Gegangen
players-left-early = Gegangen. Eine KI hat den Platz
players-away = Abwesend. Eine KI springt ein
players-presence =
    { $connected ->
        [true] Verbunden
       *[false] Nicht verbunden
    }
players-host = Spielleitung. { players-presence }
players-moved = { $status }. Auf ein anderes Gerät umgezogen

leave-frees-seat = Dein Platz wird für jemand anderen frei.
leave-after-game = Das Spiel ist vorbei. Bei einer Revanche hast du dann keinen Platz.
leave-ends-game = Du bist der letzte Mensch hier, das Spiel endet also.
leave-keeps-place = Du bist im Ziel und behältst deine Platzierung.
leave-to-ai = Eine KI übernimmt deinen Platz, und du bekommst ihn nicht zurück.
leave-or-stop = Zeit aufzuhören? Beendet ihr das Spiel vorzeitig, werden alle platziert.
leave-cost =
    { $chips ->
        [0] <b>Jetzt zu gehen kostet keine Chips.</b>
       *[other] <b>Jetzt zu gehen kostet { chips },</b> so viel wie der letzte Platz.
    }
leave-confirm =
    { $chips ->
        [0] Endgültig gehen
       *[other] Gehen und { chips } zahlen
    }

fair-commitment = Der Server hat vor diesem Spiel ein Geheimnis gewählt. Dies ist sein Fingerabdruck:
fair-nonces = Dann steuert jeder Browser am Tisch eine eigene Zufallszahl bei. Jedes Mischen folgt aus dem Geheimnis und diesen Zahlen, also kann niemand die Karten aussuchen.
fair-added-by = Beigesteuert von { $names }.
fair-added-so-far-by = Bisher beigesteuert von { $names }.
# Dative, after "von".
fair-you = dir
fair-secret = Das Spiel ist vorbei, hier ist das Geheimnis:
fair-limits = Nach dem Spiel kannst du im Rückblick das Geheimnis und die Karten jeder Runde mit einem Fingertipp prüfen. Der Server kennt die Karten allerdings während des Spiels. Die KI sieht keine verdeckten Karten.
fair-matched-commitment = Der Server hat ein Geheimnis für alle gewählt, die dieses Tagesspiel spielen. Deine Freunde sollten dort denselben Fingerabdruck sehen:
fair-matched-draws = Jedes Mischen folgt aus diesem Geheimnis. Ihr beide zieht von entgegengesetzten Enden des Stapels. So ändert niemand, was das Gegenüber zieht, solange der Stapel reicht.
fair-matched-limits = Ist das Spiel zu Ende und der Tag überall vorbei, kannst du im Rückblick die Karten jeder Runde prüfen. Hier steuert niemand eine Zufallszahl bei. Der Server hätte die Karten also aussuchen können, und er kennt sie während des Spiels. Die KI sieht keine verdeckten Karten.
