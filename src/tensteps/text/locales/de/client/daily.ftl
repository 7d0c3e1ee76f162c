daily-title = Tagesspiel
daily-rival = Du gegen { $name }, eine KI
daily-phases = Die Phasen
daily-explained = So geht es
daily-explained-same = <b>Alle bekommen dieselben Karten</b> und denselben Gegner.
daily-explained-hands =
    { $hands ->
        [one] <b>Eine Runde, ca. 5 Minuten.</b> Wer die wenigsten Punkte hat, gewinnt.
       *[other] <b>{ $hands } Runden, ca. 5 Minuten.</b> Wer die wenigsten Punkte hat, gewinnt.
    }
daily-explained-par = <b>Schlägst du die Vorgabe?</b> So gut ist unser Profi mit deinen Karten.

daily-one-try = <b>Ein Versuch, keine Tipps.</b> Gehst du endgültig, ist er verbraucht.
daily-counts-until = Es zählt, wenn du es bis { $time } beendest.
daily-counts-for-nothing = Dieser Tag ist vorbei, ein Spiel ist jetzt nur Übung.
daily-play =
    { $today ->
        [true] Tagesspiel starten
       *[false] Dieses Spiel starten
    }
daily-learn = Neu hier? Erst das Spiel lernen
daily-continue = Fortsetzen
daily-practise = Üben
daily-see-game = Spiel ansehen
daily-next = Um Mitternacht gibt es neue Karten.

daily-tile-unplayed =
    { $next ->
        [1] Ca. 5 Minuten
       *[other] Tag { $next } in Folge?
    }
daily-tile-playing = Zu Ende spielen
daily-tile-left = Morgen wieder

daily-margin =
    { $sign ->
        [ahead] Um { $points } Pkt. gewonnen
        [behind] Um { $points } Pkt. verloren
       *[level] Unentschieden
    }
daily-against-par =
    { $sign ->
        [ahead] { $points } besser als die Vorgabe
        [behind] Vorgabe um { $points } verfehlt
       *[level] Vorgabe erreicht
    }
daily-par = Vorgabe
daily-par-note = Unser Profi mit deinen Karten
daily-par-unknown = Noch offen
daily-left = Du hast das Spiel verlassen
daily-left-note = Dein Versuch ist damit verbraucht, ohne Ergebnis.
daily-late-note = Der Tag war schon überall vorbei, als dein Spiel endete. Es zählt darum nicht.
daily-was-practice = Das war eine Übung und zählt nicht.
daily-others-none =
    { $over ->
        [true] Niemand sonst hat es rechtzeitig zu Ende gespielt.
       *[false] Bisher hat es niemand sonst zu Ende gespielt.
    }
daily-others-one =
    { $sign ->
        [ahead] Nur eine andere Person hat zu Ende gespielt, und du warst besser.
        [behind] Eine andere Person hat zu Ende gespielt und war besser.
       *[level] Nur eine andere Person hat zu Ende gespielt, und ihr liegt gleichauf.
    }
daily-others =
    { $all ->
        [true] Du warst besser als alle { $others } anderen, die zu Ende gespielt haben.
       *[false]
            { $worse ->
                [0] { $others } andere haben zu Ende gespielt, und niemand war schlechter.
               *[other] Du warst besser als { $worse } der { $others } anderen, die zu Ende gespielt haben.
            }
    }
daily-others-level =
    { $count ->
        [one] Eine Person liegt mit dir gleichauf.
       *[other] { $count } liegen mit dir gleichauf.
    }
daily-club-mates = In deinen Clubs
daily-streak =
    { $days ->
        [0] Gerade keine Serie
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-streak-best =
    { $days ->
        [one] Dein Rekord: 1 Tag
       *[other] Dein Rekord: { $days } Tage
    }

daily-share = Ergebnis teilen
daily-share-note = Es verrät keine Karten.
daily-share-line =
    { $sign ->
        [ahead] Tagesspiel bei { site-name }, { $date }: { $points } besser als die Vorgabe!
        [behind] Tagesspiel bei { site-name }, { $date }: Vorgabe um { $points } verfehlt.
        [level] Tagesspiel bei { site-name }, { $date }: Vorgabe erreicht!
       *[unknown] Ich habe bei { site-name } das Tagesspiel vom { $date } gespielt.
    } { $streak ->
        [0] { $link }
        [one] { $link }
       *[other] { $streak } Tage in Folge. { $link }
    }

daily-earlier = Frühere Tage
daily-day-unplayed =
    { $over ->
        [true] Zur Übung spielen
       *[false] Nicht gespielt, zählt aber noch
    }
daily-day-status =
    { $status ->
        [playing] Nicht beendet
        [left] Vorzeitig verlassen
        [late] Zu spät beendet, zählt nicht
       *[finished] Geübt
    }
