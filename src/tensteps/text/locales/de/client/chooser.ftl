chooser-presets = Regeln
chooser-undo = Rückgängig
chooser-dropped-own-phases = deine eigenen Phasen
chooser-dropped-surprise = die Zufallsphasen
chooser-dropped-list = die Liste „{ $list }“
chooser-dropped-rule = „{ $rule }“
chooser-dropped = „{ $preset }“ hat { $rules } ausgeschaltet.
chooser-preset-changed = „{ $preset }“, aber mit den Hausregeln unten.
chooser-unplayable = Diese Regeln sind nicht spielbar, darum gelten die Standardregeln ({ $reason }).

chooser-house-rules = Hausregeln
chooser-no-house-rules = Keine
chooser-clear = Hausregeln zurücksetzen
chooser-clash = Geht nicht mit „{ $rule }“.
chooser-clash-head-start = Geht nicht mit einem Vorsprung.
chooser-other-value = { $option }: { $value }

chooser-head-starts =
    { $count ->
        [one] Eine Person hat einen Vorsprung.
       *[other] { $count } Personen haben einen Vorsprung.
    }
chooser-remove-head-starts = Entfernen
chooser-head-start-too-long = Ein Vorsprung von { $count } braucht mindestens { $fewest } Phasen. Wähle mehr oder entferne ihn.
chooser-head-start-all-move-on = Wenn nach jeder Runde alle vorrücken, kann niemand einen Vorsprung haben.
chooser-head-start-staked = In einem Spiel mit Einsatz kann niemand einen Vorsprung haben.

chooser-phase-rows = Die Phasen
chooser-phases = Phasen
chooser-which-phases = Welche Phasen
chooser-list = Liste (leichteste zuerst)
chooser-list-note = „Alle zehn“ und die kürzeren Spiele führen zurück zur Standardliste.
chooser-surprise = Zufall
chooser-own = Eigene
chooser-surprise-me = Überrasch mich
chooser-surprise-count = Wie viele Phasen
chooser-draw-again = Neu auslosen
chooser-surprise-list =
    { $count ->
        [one] Eine Zufallsphase
       *[other] { $count } Zufallsphasen
    }
chooser-write-own = Selbst schreiben
chooser-own-phases = Deine Phasen
chooser-own-phases-help = Eine Phase pro Zeile, etwa „2 Drillinge“, „Viererfolge + Vierling“, „7 Karten einer Farbe“ oder „8 gerade oder ungerade“.
chooser-minutes = ca. { $minutes } Min.
chooser-first-phases =
    { $list ->
        [standard] Die ersten { $count }
       *[other] { $title }: die ersten { $count }
    }
chooser-timed-list = { $list } · { chooser-minutes }
chooser-own-list =
    { $count ->
        [one] Eigene Liste mit { $count } Phase
       *[other] Eigene Liste mit { $count } Phasen
    }

chooser-own-list-faulty = Sieh dir Zeile { $line } deiner Liste an
chooser-line-unreadable = Zeile { $line } ist nicht lesbar
chooser-line-fault = Zeile { $line }: { $fault }.
chooser-cannot-play-line = Zeile { $line } deiner Phasen: { $fault }.
chooser-cannot-link-line = Korrigiere zuerst Zeile { $line } deiner Phasen. Sonst fehlt deine Liste im Link.

chooser-cannot-link-yet = Deine Phasen werden noch gelesen.
chooser-share = Diese Regeln teilen
chooser-share-summary = Als Link oder auf Papier
chooser-link = Link zu diesen Regeln
chooser-read-rules = Ausführlich lesen
chooser-print-card = Phasenkarte drucken
