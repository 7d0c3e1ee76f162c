replay-title = Rückblick auf Spiel { $game }
replay-game = Spiel { $game }
replay-loading = Spiel wird gesucht …
replay-failed = Dieses Spiel lässt sich nicht zeigen
replay-go-to-table = Zum Tisch
replay-back = Zurück zum Tisch
replay-contents = Über dieses Spiel
replay-review = Analyse
replay-luck = Glück
replay-proof = Fairness
replay-games = Spiele an diesem Tisch

replay-hand-of = Runde { $hand } von { $last }
replay-move-of = Zug { $move } von { $last }
replay-hand = Runde
replay-playoff = Stechen
replay-the-deal = Das Geben
replay-move = Zug
replay-play = Runde abspielen
replay-pause = Pause
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-keys = <kbd>←</kbd> <kbd>→</kbd> gehen durch die Züge, mit <kbd>Umschalt</kbd> durch die Runden.

replay-seats = Plätze
replay-held =
    { $you ->
        [true] Auf deiner Hand: { $cards }
       *[false] Auf der Hand von { $name }: { $cards }
    }
replay-held-nothing =
    { $you ->
        [true] Auf deiner Hand: nichts
       *[false] Auf der Hand von { $name }: nichts
    }
replay-deck =
    { $deck ->
        [one] Der Stapel hat { $deck } Karte.
       *[other] Der Stapel hat { $deck } Karten.
    }
replay-piles = { replay-deck } Auf der Ablage liegt { FORM($card, "nom") }.
replay-piles-no-discard = { replay-deck } Die Ablage ist leer.

replay-dealt = { subject.has } gegeben.
replay-dealt-and-turned-up = { subject.has } gegeben und { FORM($card, "acc") } aufgedeckt.
replay-drew = { subject.has } { FORM($card, "acc") } vom Stapel gezogen.
replay-laid = { subject.has } { $groups } ausgelegt.

replay-joined = { subject.is } auf einem neuen Platz eingestiegen
replay-stop-after = Der Tisch hat diese Runde zur letzten erklärt
replay-stop-here = Der Tisch hat beschlossen, hier aufzuhören

replay-end-out = Das war die letzte Karte.
replay-end-called-off = Die Runde wurde abgebrochen.
replay-end-left = Hier sind alle gegangen.
replay-end-rules-changed = Die Regeln haben sich seitdem geändert, darum lässt sich der Rest dieser Runde nicht zeigen.
