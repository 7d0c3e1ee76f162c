club-start = Club gründen
club-start-note = Ein Zuhause für alle, mit denen du spielst.
club-name = Clubname
club-name-example = Clubname, z. B. Die Meiers
club-make = Club erstellen
club-benefits = Was ein Club bietet
club-benefit-link = Ein Link, der bleibt
club-benefit-link-note = Einmal tippen, und ihr spielt nach euren Regeln.
club-benefit-standings = Eine ewige Tabelle
club-benefit-standings-note = Jedes Spiel zählt, auch mit echten Karten.
club-benefit-talk = Ein eigener Chat
club-benefit-talk-note = Nur Mitglieder lesen mit.
club-invited =
    { $count ->
        [one] Du bist in diesen Club eingeladen. Er hat { $count } Mitglied.
       *[other] Du bist in diesen Club eingeladen. Er hat { $count } Mitglieder.
    }
club-join = Club beitreten
club-already-member = Schon Mitglied auf einem anderen Gerät?
club-no-such-link = Dieser Link führt zu keinem Club
club-no-such-link-note = Vielleicht wurde er ersetzt. Frag ein Mitglied nach dem neuen.
club-no-longer-member = Du bist nicht mehr in diesem Club
club-go-home = Zur Startseite

club-yours = Deine Clubs
club-unread = { $count } ungelesen
club-games-waiting =
    { $count ->
        [one] Ein Spiel wartet auf den Start
       *[other] { $count } Spiele warten auf den Start
    }
club-of-table = Dein Club. Die Spiele an diesem Tisch zählen dort.
club-of-waiting-table = Dein Club. Mitglieder sehen dieses Spiel auf seiner Seite.
club-offer = Tisch zum Club machen
club-offer-note = Eure Tabelle bleibt, und ein Link fürs nächste Mal.
club-offer-explained = Die Leute an diesem Tisch werden seine Mitglieder. Er behält eure Tabelle und diese Regeln, und eine Revanche zählt dort mit.

club-nobody-here = Gerade ist sonst niemand da.
club-host-waits = { $host } hat ein Spiel eröffnet.
club-game-is-on = Ein Spiel läuft.
club-here =
    { $count ->
        [one] { $names } ist da.
       *[other] { $names } sind da.
    }
club-many-here = { $count } andere sind da.
club-start-game = Spiel starten
club-start-other-game = Weiteres Spiel starten
club-join-game = Bei { $host } mitspielen
club-back-to-game = Zurück zum Spiel
club-games-now = Aktuelle Spiele
club-game-waiting = Wartet auf Mitspieler
club-game-full = Beginnt gleich
club-game-rematch = Eine Revanche steht an
club-game-playing =
    { $seated ->
        [true] Runde { $hand } fortsetzen
       *[false] Läuft: Runde { $hand }
    }
club-all-time = Ewige Tabelle
club-no-games = Noch keine Spiele. Jedes, das ihr hier beendet, zählt.
club-tap-a-name = Wähle einen Namen für den direkten Vergleich.
club-kind-guest = Gast
club-kind-ai = KI
club-head-to-heads = { $name } im direkten Vergleich
club-head-to-heads-note = Wie oft { $name } am Ende vor den anderen lag und wie oft dahinter.
club-games-together =
    { $count ->
        [one] { $count } Spiel zusammen
       *[other] { $count } Spiele zusammen
    }
club-ahead-behind = { $ahead }:{ $behind }
club-won =
    { $count ->
        [0] Kein Sieg
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
club-place = { place-ordinal } { $name }
club-left-early = { $name } ging früher
club-former-player = Gelöschtes Profil
club-real-cards = Mit echten Karten

club-settings = Dieser Club
club-invite = Jemanden einladen
club-invite-explained = Mit diesem Link können alle dem Club beitreten. Schick ihn nur Leuten, die du kennst.
club-replace-link = Link ersetzen
club-replace-link-explained = Ist der Link in falsche Hände geraten? Ersetze ihn, dann gilt der alte nicht mehr. Mitglieder bleiben im Club.
club-members = Mitglieder
club-size =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
club-owner = Leitung
club-is-here = Gerade da
club-hand-on = Club übergeben
club-hand-on-explained = { $name } leitet dann den Club an deiner Stelle. Du bleibst Mitglied.
club-remove = Aus dem Club entfernen
club-remove-explained = { $name } wird aus dem Club entfernt. Der Link wird ersetzt, der alte führt also nicht zurück. Die Ergebnisse bleiben.
club-usual = Übliche Regeln
club-own-rules = Eigene Regeln
club-usual-owner-only = Die legt die Clubleitung fest. Wer ein Spiel startet, kann sie für diesen Tisch ändern.
club-rename = Club umbenennen
club-save-name = Namen speichern
club-leave = Club verlassen
club-leave-explained = Deine Ergebnisse bleiben in der ewigen Tabelle. Mit dem Link des Clubs kannst du wieder beitreten.
club-leave-as-owner = { $name } übernimmt die Leitung. { club-leave-explained }
club-leave-last = Du bist das letzte Mitglied. Der Club wird also gelöscht, samt ewiger Tabelle und Chat.
