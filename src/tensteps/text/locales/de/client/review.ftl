review-title = Die Analyse des Coachs
review-loading = Der Coach geht das Spiel durch …
review-slow = Das dauert etwas. Die Analyse öffnet sich von selbst.
review-failed = Dieses Spiel lässt sich nicht analysieren

review-summary = Deine Genauigkeit: { $accuracy }
review-summary-waiting = Deine Züge werden geprüft …
review-summary-all = Sieh, wie gut alle gespielt haben
review-summary-mistakes =
    { $count ->
        [0] Keine Fehler zu zeigen
        [one] Ein Zug zum Lernen
       *[other] { $count } Züge zum Lernen
    }

review-accuracy =
    { $you ->
        [true] Deine Genauigkeit: { $accuracy } von 100
       *[false] Genauigkeit von { $name }: { $accuracy } von 100
    }
review-no-accuracy =
    { $you ->
        [true] Für dich gibt es keine Wertung
       *[false] Für { $name } gibt es keine Wertung
    }
review-nothing-decided = Es gab keine Entscheidungen zu bewerten.
review-mistakes =
    { $count ->
        [0]
            { $high ->
                [true] Keine nennenswerten Fehler. Gut gespielt!
               *[false] Kein Zug war ein klarer Fehler.
            }
        [one] Ein Zug lohnt einen zweiten Blick.
       *[other] { $count } Züge lohnen einen zweiten Blick.
    }
review-hinted =
    { $count ->
        [one] Eine Entscheidung fiel mit Tipp und brachte keine Genauigkeit.
       *[other] { $count } Entscheidungen fielen mit Tipp und brachten keine Genauigkeit.
    }
review-sealed = Diese Züge bleiben verborgen, bis der Tag überall vorbei ist.
review-everyone = Genauigkeit
review-none = –
review-list-mistakes = Züge zum Lernen
review-list-finds = Gut gesehen
review-list-tips = Ein Rat
review-hand = Runde { $hand }
review-how = Der Coach bewertet jede Entscheidung nur danach, was vom jeweiligen Platz aus zu sehen war.
review-replay = Rückblick ansehen
review-leave = Zurück
review-begin = Zeig mal

review-setting-up = Tisch wird aufgebaut …
review-progress = Fortschritt der Analyse
review-heading =
    { $kind ->
        [finds] Runde { $hand }: gut gesehen
        [tips] Runde { $hand }: ein Rat
       *[mistakes] Runde { $hand }: Das ging besser
    }
review-heading-of =
    { $kind ->
        [finds] Runde { $hand } aus Sicht von { $name }: gut gesehen
        [tips] Runde { $hand } aus Sicht von { $name }: ein Rat
       *[mistakes] Runde { $hand } aus Sicht von { $name }
    }
review-played = Gespielt
review-tried = Probiert
review-other =
    { $kind ->
        [finds] Lag nahe
        [tips] Idee
       *[mistakes] Besser
    }
review-try = Probieren
review-next = Weiter
review-done = Fertig
review-show = Zug des Coachs zeigen
review-close = Zurück zur Analyse
review-your-move = Was würdest du spielen?
review-what-now =
    { $step ->
        [draw] Stapel oder Ablage? Tippe an, wo du ziehen würdest.
        [choose] Wähle eine Phase.
       *[other] Mach einen Zug, genau wie im Spiel.
    }
review-refused = Das ging nicht
review-grade =
    { $grade ->
        [best] Genau so!
        [as-good] Das geht auch
       *[worse] Es geht noch besser
    }
