invite-explained =
    { $room ->
        [true] Wer diesen Link oder den Code { $code } hat, kann zuschauen und um einen Platz bitten.
       *[false] Wer diesen Link oder den Code { $code } hat, kann zuschauen. Gerade ist kein Platz zu vergeben.
    }

late-welcome = In diesem Spiel ist noch Platz für dich.
late-ask = Um Platz bitten
late-asking = Du hast um einen Platz gebeten. Warte auf die Antwort …
late-let-in =
    { $last ->
        [true] Dies ist jetzt die letzte Runde, du bekommst also keinen neuen Platz.
       *[false] Du bist dabei! Ab der nächsten Runde hast du einen Platz.
    }
late-may-take-over = Vielleicht bekommst du noch den einer KI.
late-withdraw = Zurückziehen
late-turned-away = Diesmal war die Antwort Nein.
late-closed = Bei diesem Spiel kannst du nur zuschauen.
late-no-room =
    { $last ->
        [true] Dies ist die letzte Runde, es kommt also kein Platz mehr dazu.
       *[false] Der Tisch ist voll.
    }

late-asks = { $name } möchte mitspielen.
late-more-asking =
    { $count ->
        [one] { $count } weitere Person auch.
       *[other] { $count } weitere auch.
    }
late-let-in-button = Ja, gern
late-say-no = Nein
late-where = Wo soll { $name } sitzen?
late-new-seat = Neuer Platz, ab nächster Runde
late-new-seat-note = Beginnt mit den wenigsten Phasen und den meisten Punkten aller, die noch spielen.
late-take-over = Platz von { $name }, sofort
late-take-over-note =
    { $phase ->
        [0] { places-phases-done }, { places-points }
       *[other] In Phase { $phase }, { places-points }
    }

late-coming =
    { $count ->
        [one] { $names } spielt ab der nächsten Runde mit.
       *[other] { $names } spielen ab der nächsten Runde mit.
    }
late-joined = { subject.is } eingestiegen.
late-joined-level = Du beginnst mit den wenigsten Phasen und den meisten Punkten aller, die noch spielen.
late-took-over = { subject.has } von { $from } übernommen.
late-joined-note = Dabei seit Runde { $hand }
late-took-over-note = In Runde { $hand } von { $name } übernommen
