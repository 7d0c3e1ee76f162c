check-page-title = Karten eines Spiels prüfen · Ten Steps
check-description = Prüfe anhand des Protokolls, ob die Karten einer Partie Ten Steps fair gegeben wurden. Geht auch offline.
check-title = Karten eines Spiels prüfen
check-intro = Diese Seite teilt die Karten einer Partie Ten Steps anhand des Protokolls noch einmal aus und vergleicht jede einzelne. Sie sendet nichts. Das Protokoll findest du im Rückblick des Spiels unter „Fairness“.
check-home = Ten Steps
check-no-script = Die Prüfseite braucht JavaScript.
check-paste = Füge ein Protokoll ein oder eine ganze E-Mail, die eines enthält
check-button = Karten prüfen
check-choose-file = Oder Datei wählen
check-keep-title = Kopie behalten
check-keep = Diese Seite ist eine einzige Datei. Eine gespeicherte Kopie geht ohne Verbindung, mit Protokollen von jeder Website.
check-download = Prüfseite herunterladen
check-pasted = Dein eingefügter Text
check-nothing = Noch gibt es nichts zu prüfen.
check-nothing-detail = Füge ein Protokoll ein oder wähle eine Datei.
check-unreadable = Diese Datei ist nicht lesbar.
check-unreadable-detail = Wähle sie noch einmal oder füge ihren Text ein.
check-source = Der Quellcode liegt unter { $url }

check-deals = Die ausgeteilten Karten
check-deal = Runde { $hand }: { $name }
check-numbers = Der Fingerabdruck und die Zahlen
check-commitment = Fingerabdruck des Geheimnisses (Commitment)
check-secret = Das Geheimnis des Servers
check-nonce = Zufallszahl (Nonce): { $name }

check-passed = Die Karten stimmen.
check-passed-detail = Tisch { $code }, Spiel { $game }, beendet: { $ended }.
check-secret-matches = Das Geheimnis passt zu seinem Fingerabdruck.
check-secret-matches-detail = Den zeigt ein Tisch, bevor das Spiel beginnt.
check-secret-matches-detail-matched = Den zeigt ein Tisch ab dem ersten Geben.
check-shuffles = Jedes Mischen folgt aus dem Geheimnis.
check-shuffles-detail =
    { $count ->
        [one] { $count } Person hat eine Zufallszahl beigesteuert. Auch wer zuerst gibt, folgt daraus.
       *[other] { $count } Personen haben eine Zufallszahl beigesteuert. Auch wer zuerst gibt, folgt daraus.
    }
check-no-nonces = Niemand hat eine Zufallszahl beigesteuert.
check-no-nonces-detail = Wie gemischt wird und wer zuerst gibt, folgt aus dem Geheimnis. Aber das hat der Server allein gewählt.
check-matched = Gezogen wurde von entgegengesetzten Enden des Stapels.
check-matched-detail = In jedem solchen Spiel, das mit demselben Fingerabdruck besteht, bekommt also jeder Platz dieselben Karten und zieht auch dieselben, solange der Stapel reicht.
check-latecomers =
    { $count ->
        [one] { $names } kam später und hat keine Zufallszahl beigesteuert.
       *[other] { $names } kamen später und haben keine Zufallszahlen beigesteuert.
    }
check-latecomers-detail = Das Mischen stand vor dem ersten Geben fest. Nachzügler verlassen sich auf die, die schon da waren.
check-cards = Jede Karte stammt aus diesem Mischen.
check-cards-detail = Wir haben { $followed } geprüft. Niemand hat eine Karte gespielt, ohne sie zu haben, und die Punkte stimmen.
check-count-deals =
    { $count ->
        [one] das Geben in { $count } Runde
       *[other] das Geben in { $count } Runden
    }
check-count-draws =
    { $count ->
        [one] { $count } Karte vom Stapel
       *[other] { $count } Karten vom Stapel
    }
check-count-reshuffles =
    { $count ->
        [one] { $count } neu gemischten Stapel
       *[other] { $count } neu gemischte Stapel
    }
check-not-rules = Nicht geprüft: die Spielregeln.
check-not-rules-detail = Also wer dran war, ob Phasen richtig ausgelegt wurden und wer gewonnen hat.
check-not-hand = Nicht geprüft: was du auf deiner Hand gesehen hast.
check-not-hand-detail = Vergleiche die Karten unten mit denen, an die du dich erinnerst.
check-not-signed = Nicht geprüft: ob dies das Spiel ist, das du gespielt hast.
check-not-signed-detail = Auch ein erfundenes Spiel kann die Prüfung bestehen. Vergleiche den Fingerabdruck unten mit dem, den dein Browser vor dem Spiel notiert hat (er steht im Rückblick), und such deine eigene Zufallszahl.
check-not-signed-detail-matched = Auch ein erfundenes Spiel kann die Prüfung bestehen. Vergleiche den Fingerabdruck unten mit dem, den dein Browser notiert hat (er steht im Rückblick), und mit denen der anderen, die an dem Tag gespielt haben.

check-failed = Die Prüfung ist nicht bestanden.
check-other-game = Das Protokoll vom Server gehört nicht zum Spiel auf dieser Seite.
check-against-note = Das Protokoll ist in sich stimmig, passt aber nicht zu dem, was dieser Browser notiert hat.
check-too-large = Zu groß: Ein Protokoll hat höchstens { $bytes } Bytes, und dieses hat mehr.
check-fault-at = Zeile { $line }: { $fault }.

## Each fault follows that colon as a whole sentence, so it has a capital.

check-not-a-record = Das ist kein Protokoll, denn das beginnt mit „{ $title }“
check-newer = Dieses Protokoll hat Version { $version }, und diese Prüfseite liest nur bis Version { $newest }: Hol dir eine neuere von der Website
check-empty = Die Datei ist leer, also kein Protokoll oder abgeschnitten
check-cut-after = Das Protokoll ist nach dieser Zeile abgeschnitten
check-cut-within = Das Protokoll ist in dieser Zeile abgeschnitten oder verändert
check-second-record = Hier beginnt ein zweites Protokoll: Prüfe sie einzeln
check-added-after = Diese Zeile wurde nach dem Ende des Protokolls angefügt
check-added-before = Diese Zeile wurde über dem Titel des Protokolls eingefügt oder dorthin verschoben

check-damage-altered = Diese Zeile wurde verändert, oder Zeilen davor wurden entfernt oder verschoben
check-damage-altered-name = { check-damage-altered }. Hatte der Name Umlaute, Akzente oder Emojis, sind sie vielleicht beim Umkodieren verloren gegangen
check-damage-restyled = Ein Mailprogramm oder Editor hat hier Satzzeichen umgestaltet, etwa gerade Anführungszeichen zu typografischen. { check-damage-advice }
check-damage-invisible = Ein Mailprogramm oder Editor hat hier unsichtbare Zeichen eingefügt. { check-damage-advice }
check-damage-encoding = Hier sind wohl Zeichen durch eine andere Kodierung als UTF-8 verloren gegangen. { check-damage-advice }
check-damage-advice = Lass dir das Protokoll als Anhang schicken
check-damage-raw-mail = Das ist der Quelltext einer E-Mail in der Kodierung Quoted-Printable. Kopiere den Text der E-Mail

check-expected-code = Erwartet wurde der Tischcode
check-expected-game = Erwartet wurde die Nummer des Spiels
check-expected-ended = Erwartet wurde der Zeitpunkt des Spielendes
check-expected-dealing = Erwartet wurde „dealing: matched“
check-expected-commitment = Erwartet wurde der Fingerabdruck
check-expected-secret = Erwartet wurde das Geheimnis, als 64 Hex-Ziffern
check-expected-phase = Erwartet wurde eine Phase
check-expected-rule = Erwartet wurde eine Option mit ihrem Wert
check-expected-deal = Erwartet wurde die nächste Runde
check-expected-result = Erwartet wurde das Ergebnis
check-expected-end = Erwartet wurde „end of record“
check-expected-move = Erwartet wurde ein Zug
check-expected-stop = Erwartet wurde „stop“
check-expected-head-start = Erwartet wurde ein Vorsprung für jeden Platz, etwa [0, 2]
check-expected-latecomer = Erwartet wurde ein Platz und wer dort später eingestiegen ist
check-expected-seat = Erwartet wurde Platz { $seat }
check-expected-nonce = Erwartet wurde die Zufallszahl von Platz { $seat }
check-expected-cards = Erwartet wurden die Karten von Platz { $seat }
check-expected-score = Erwartet wurden die Punkte von Platz { $seat }
check-expected-total = Erwartet wurde, dass Platz { $seat } mit { NUMBER($total, useGrouping: 0) } Punkten endet

check-against-shuffle = Laut Mischen müsste diese Zeile „{ $text }“ lauten
check-card-not-held = Laut Mischen hatte diese Person die Karte { $card } nicht
check-against-moves = Laut den Zügen müsste diese Zeile „{ $text }“ lauten
check-wrong-points = Laut den Zügen sind die übrigen Karten dieser Hand { $points } Punkte wert
check-wrong-total = Laut den Zügen müsste diese Summe { $total } sein
check-wrong-secret = Das Geheimnis passt nicht zu seinem Fingerabdruck
check-rule-repeated = Diese Regel wurde schon angegeben
check-ai-nonce = Eine KI hat eine Zufallszahl, der Server konnte die Karten also aussuchen
check-wrong-phase = Laut Regeln und Zügen müsste hier „{ $text }“ stehen
check-wrong-dealer = Geben müsste, wer als Nächstes links sitzt
check-wrong-turn = Ein Zug beginnt mit einmal Ziehen und endet mit einmal Abwerfen
check-no-card = Dort lag keine Karte zum Ziehen
check-no-swaps = Nach den Regeln dieses Spiels wird nicht getauscht
check-no-wild-to-swap = Dort lag kein Joker zum Nehmen

check-not-in-version-1 =
    { $what ->
       *[rule] In einem Protokoll der Version 1 gibt es diese Regel nicht
        [seats] In einem Protokoll der Version 1 gibt es nicht mehr als 6 Plätze
        [stop] In einem Protokoll der Version 1 gibt es kein vorzeitiges Ende
        [latecomer] In einem Protokoll der Version 1 gibt es keine Nachzügler
        [matched] In einem Protokoll der Version 1 gibt es kein Spiel mit gleichen Karten für alle
    }
check-too-many-seats = Ein Spiel hat höchstens { $most } Plätze
check-matched-seats = Ein Spiel mit gleichen Karten für alle hat nur { $most } Plätze
check-matched-nonce = Ein Spiel mit gleichen Karten für alle hat keine Zufallszahlen
check-head-start-no-seat = Es gibt keinen Platz { $seat }, der einen Vorsprung haben könnte
check-join-in-hand = Ein Platz kann nur zwischen zwei Runden dazukommen
check-join-wrong-seat = Der neue Platz müsste Platz { $seat } sein
check-takeover-not-in-play = Platz { $seat } ist nicht im Spiel, also kann ihn niemand übernehmen
check-takeover-of-person = Auf Platz { $seat } sitzt noch ein Mensch, also kann ihn niemand übernehmen
check-latecomer-nonce = Nachzügler steuern keine Zufallszahl bei
check-not-a-seats-move = „{ $text }“ ist kein Zug eines Platzes
check-stopped-already = Das Spiel wurde schon vorzeitig beendet
check-stop-too-late = Die letzte Runde ist vorbei, es gibt also nichts mehr zu beenden
check-not-over = Nichts hat das Spiel beendet: kein Zieleinlauf, kein vorzeitiges Ende und kein Rundenlimit
check-in-playoff = Ein Stechen lässt sich nicht vorzeitig beenden, und niemand kann einsteigen
