refused-player-gone = Jemand, der einen Platz bekommen sollte, hat das eigene Konto gelöscht.
refused-not-seated = Du hast keinen Platz an diesem Tisch.
refused-not-host = Das kann nur die Spielleitung.
refused-bad-seat = Auf diesem Platz sitzt kein Gast.
refused-bad-stake = Für einen Einsatz braucht es mindestens { $fewest } Phasen.
refused-stake-few-hands = Für einen Einsatz braucht es mindestens { $fewest } Runden.
refused-stake-head-start = In einem Spiel mit Einsatz kann niemand einen Vorsprung haben.
refused-hints-for-no-seat = hints_for: Die Plätze sind 0 bis { $last }.
refused-seats-too-few-humans = seats: Mindestens { $humans } müssen für Menschen sein.
refused-seats-need-host = seats: Einer muss für einen Menschen sein, denn dort sitzt die Spielleitung.
refused-removed = Die Spielleitung hat dich von diesem Tisch entfernt.
refused-table-full = An diesem Tisch sind alle Plätze besetzt.
refused-terms-changed = Die Spielleitung hat gerade die Regeln geändert. Sieh sie dir noch einmal an.
refused-stale-commitment = Dieser Fingerabdruck gehört nicht zum kommenden Spiel.
refused-seats-free = Ein Platz ist noch frei. Warte oder gib ihn einer KI.
refused-not-agreed = Es fehlt noch die Zustimmung von { $names }.
refused-stale-move = Das Spiel ist inzwischen weitergegangen.
refused-not-your-turn = Du bist nicht dran.
refused-costs-more = Jetzt zu gehen kostet { $chips } Chips.
refused-host-is-here = Die Spielleitung ist noch da.
refused-nobody-awaited = Das Spiel wartet auf niemanden sonst.
refused-clock-is-running = Die Zeit ist noch nicht abgelaufen.
refused-too-soon-to-cover = Warte erst zwei Minuten.
refused-moved-too-often = Ein Platz kann in einem Spiel { $most }-mal umziehen.
refused-bad-link = Dieser Link wurde schon benutzt oder ersetzt. Bitte die Spielleitung um einen neuen.
refused-not-asked = Niemand fragt mehr nach deinem Platz.
refused-seated = Du hattest in diesem Spiel schon einen Platz.
refused-not-friendly = Ein Platz lässt sich nur an einem privaten Tisch ohne Einsatz weitergeben.
refused-stop-staked-with-ai = Ein Spiel mit Einsatz lässt sich nur vorzeitig beenden, wenn auf jedem Platz ein Mensch zustimmen kann.
refused-stop-staked-too-soon = Ein Spiel mit Einsatz lässt sich erst ab Runde { $hand } vorzeitig beenden.
refused-stop-asked-too-often = Du hast in dieser Runde oft genug gefragt. Frag in der nächsten wieder.
refused-no-pause = Pausieren geht nur an einem privaten Tisch mit Zeitlimit und ohne Einsatz.
refused-paused = Das Spiel ist pausiert. Wer mitspielt, kann es fortsetzen.
refused-no-latecomers = Nachzügler können nur an einem privaten Tisch ohne Einsatz einsteigen.
refused-too-many-asking = Es wollen schon { $most } Personen mitspielen. Versuch es wieder, wenn die Spielleitung geantwortet hat.
refused-asked-too-often = Du kannst in einem Spiel { $most }-mal fragen, ob du mitspielen darfst.
refused-no-more-deals = Dies ist die letzte Runde, es kommt also kein Platz mehr dazu.
refused-not-asking = Diese Person fragt nicht mehr, ob sie mitspielen darf.
refused-not-an-ai-seat = Nachzügler können nur den Platz einer KI übernehmen, die noch spielt.
refused-no-hints = An diesem Tisch bekommst du keine Tipps.
refused-hint-out-of-turn = Hol dir einen Tipp, wenn du dran bist.
refused-table-busy = An diesem Tisch passiert gerade zu viel auf einmal. Versuch es noch einmal.
refused-no-such-table = Es gibt keinen Tisch mit diesem Code.
refused-halted = Der Server kann diesen Tisch nicht fortsetzen. Dort sind keine Chips mehr reserviert.
refused-not-started = Das Spiel hat noch nicht begonnen.
refused-started = Das Spiel hat schon begonnen.
refused-over = Das Spiel ist vorbei.
refused-too-new = Dieser Tisch braucht ein neueres Ten Steps, als auf diesem Server läuft. Nichts geht verloren.
refused-bad-reaction = Als Reaktion gibt es: { $reactions }.
refused-deal-by-hand = Die nächste Runde beginnt, wenn alle bereit sind.
refused-arrange-when-down = Deine Phase liegt schon.
refused-arrange-no-phase = Du hast gerade keine Phase zum Auslegen.
refused-arrange-not-in-hand = Du hast nicht alle diese Karten auf der Hand.
refused-too-many-tables = Du hast { $most } laufende Tische. Mehr geht nicht, verlass also zuerst einen.
refused-too-few-chips = Du könntest an diesem Tisch { $needed } Chips verlieren und hast { $free } frei.
refused-guest-has-too-few-chips = { $name } braucht für dieses Spiel { $needed } freie Chips. Senke den Einsatz oder spiel mit weniger Leuten.

refused-login-taken = Dieser Anmeldename ist vergeben. Versuch einen anderen.
refused-wrong-old-password = Das ist nicht dein aktuelles Passwort.
refused-wrong-password = Anmeldename und Passwort passen nicht zusammen.
refused-no-top-up = Auffüllen geht einmal am Tag, wenn du weniger als { $chips } Chips hast.
refused-just-seated = Du hast gerade an einem Tisch Platz genommen. Versuch es noch einmal.
refused-signed-out = Du wurdest gerade abgemeldet.
refused-no-such-login = Niemand hat den Anmeldenamen { $login }.
refused-nothing-to-change = Gib einen Namen, ein Gesicht oder eine Sprache an.
refused-name-too-long = Ein Name hat höchstens { $most } Zeichen.
refused-bad-token = Dieses Token ist unbekannt oder wurde abgemeldet.
refused-no-player = Gib zuerst einen Namen an oder melde dich an.
refused-bad-origin = Diese Anfrage kam von der Seite einer anderen Website.
refused-name-controls = Ein Name darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.
refused-name-invisible = Ein Name braucht mindestens ein sichtbares Zeichen.
refused-login-length = Ein Anmeldename hat { $fewest } bis { $most } Zeichen.
refused-login-controls = Ein Anmeldename darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.
refused-login-invisible = Ein Anmeldename braucht mindestens ein sichtbares Zeichen.
refused-password-length = Ein Passwort hat { $fewest } bis { $most } Zeichen.

refused-no-such-hand = In diesem Spiel gab es keine Runde mit dieser Nummer.
refused-no-such-game = An diesem Tisch gab es kein Spiel mit dieser Nummer.
refused-not-over = Dieses Spiel ist noch nicht vorbei, seine Karten sind also noch geheim.
refused-bad-game-number = Es gibt kein Spiel mit dieser Nummer.
refused-bad-hand-number = Es gibt keine Runde mit dieser Nummer.

refused-bad-json = Das ist kein JSON in UTF-8 ({ $cause }).
refused-json-too-deep = Dieses JSON ist zu tief verschachtelt.
refused-body-too-large = Der Inhalt einer Anfrage hat höchstens { NUMBER($most, useGrouping: 0) } Bytes.
refused-too-slow = Der Inhalt kam nicht innerhalb von { $seconds } s an.
refused-bad-host = Ein Host-Header ist ein Name oder eine Adresse mit Port, in höchstens { $most } Zeichen.
refused-bad-frame = Ein Frame hat seq und move oder ist ein ready oder ein ping.
refused-seats-in-all = humans und ai: zusammen { $fewest } bis { $most }.
refused-ai-busy = Die KI ist ausgelastet. Frag gleich noch einmal.
refused-server-busy = Der Server ist ausgelastet. Frag gleich noch einmal.
refused-bad-field = { $field }: { $cause }.
refused-bad-request = { $cause }.
refused-not-found = Unter dieser Adresse gibt es nichts.
refused-wrong-method = Diese Adresse nimmt diese Methode nicht an.
refused-head-too-large = Adresse und Header haben höchstens { NUMBER($most, useGrouping: 0) } Bytes.
refused-path-too-long = Eine Adresse hat vor ihren Parametern höchstens { NUMBER($most, useGrouping: 0) } Bytes.
refused-too-many-headers = Eine Anfrage hat zusammen höchstens { NUMBER($most, useGrouping: 0) } Header, Listeneinträge und Parameter.
refused-unavailable = Der Server erreicht gerade seine Datenbank nicht. Nichts geht verloren: Versuch es gleich noch einmal.
refused-stopping = Der Server fährt herunter. Versuch es noch einmal.
refused-server-error = Der Server hatte ein Problem. Versuch es noch einmal.
refused-rate =
    { $rate ->
        [moves] Zu viele Züge.
        [reactions] Zu viele Reaktionen.
        [hints] Zu viele Tipps.
        [previews] Zu viele Regelvorschauen.
        [replays] Zu viele Protokolle und Rückblicke.
        [luck] Zu viele Glücksauswertungen.
        [reviews] Zu viele Analysen.
        [progress] Zu viele Abrufe von Ergebnissen.
        [tables] Zu viele neue Tische.
        [sign-ups] Zu viele neue Profile.
        [passwords] Zu viele Passwortversuche.
        [sign-ins] Zu viele Versuche mit diesem Anmeldenamen.
        [account-changes] Zu viele Änderungen an einem Konto.
        [guesses] Zu viele falsche Codes.
        [pages] Zu viele Seiten.
        [clubs] Zu viele neue Clubs.
        [club-changes] Zu viele Änderungen an Clubs.
        [messages] Zu viele Nachrichten.
        [messages-of-address] Zu viele Nachrichten von dieser Adresse.
        [pads] Zu viele neue Punkteblöcke.
        [pad-entries] Zu viele Einträge auf Punkteblöcken.
        [subscriptions] Zu viele Änderungen an Mitteilungen.
        [pairings] Zu viele Codes für ein anderes Gerät.
        [pairing-codes] Zu viele Versuche mit einem Code von einem anderen Gerät.
        [at-once] Zu viele Anfragen, die nicht anstehen müssen.
       *[calls] Zu viele Anfragen.
    } Versuch es in { $seconds } s noch einmal.
refused-quota =
    { $quota ->
        [sockets-of-address] Erlaubt sind höchstens { $most } Sockets von einer Adresse.
        [sockets-of-player] Erlaubt sind höchstens { $most } Sockets pro Person.
        [hashes] Es werden höchstens { $most } Passwörter zugleich geprüft.
        [watchers] An einem Tisch können höchstens { $most } Personen zuschauen.
        [followers] Erlaubt sind höchstens { $most } offene Seiten eines Clubs oder Punkteblocks.
       *[connections] Erlaubt sind höchstens { $most } HTTP-Verbindungen von einer Adresse.
    }

refused-deserted = Alle, die dort spielten, haben ihr Konto gelöscht.
refused-resumed-already = Jemand anderes hat ihn gerade fortgesetzt.
refused-no-halted-table = Kein angehaltener Tisch hat diesen Code.
refused-damaged = Seine gespeicherten Daten sind beschädigt: { $cause }.
refused-seat-has-too-few-chips = Platz { $seat } braucht { $needed } freie Chips für seine Einsätze.
