home-tagline = Sammle Drillinge und Folgen. Schaff die Phasen. Sei zuerst oben.
home-play-now = Jetzt spielen
home-learn = In 3 Minuten lernen
home-play-with-friends = Mit Freunden spielen
home-free = Kostenlos, ohne Anmeldung und Werbung.
home-more = Mehr
home-score-pad = Punkteblock
home-start-club = Club gründen
home-public-tables = Offene Tische
home-lesson = Lektion

home-game =
    { $count ->
        [one] { $count } { home-game-level }r KI-Gegner, ca. { $minutes } Minuten
       *[other] { $count } { home-game-level } KI-Gegner, ca. { $minutes } Minuten
    }
# The plural. The singular adds an r.
home-game-level =
    { $level ->
        [easy] leichte
       *[normal] normale
        [expert] starke
    }
home-game-title = Dein Spiel
home-game-note = { $phases } Phasen dauern etwa { $minutes } Minuten. Die KI sieht keine verdeckten Karten, egal wie stark sie ist.
home-start = Spiel starten
home-other-rules = Andere Regeln wählen

home-code-title = Bei Freunden mitspielen
home-code-label = Tischcode
home-code-go = Los
home-code-missing = Gib den Code ein, der auf dem anderen Bildschirm steht.
home-code-pair = Mit Code von einem anderen Gerät anmelden
