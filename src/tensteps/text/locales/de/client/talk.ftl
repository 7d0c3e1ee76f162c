talk-title = Chat
talk-open =
    { $count ->
        [0] Chat
        [one] Chat, 1 neue Nachricht
       *[other] Chat, { $count } neue Nachrichten
    }
talk-many = { $count }+
talk-unread = { $count } neu
talk-close = Chat schließen
talk-messages = Unterhaltung
talk-bubbles = Gerade gesagt
talk-empty-at-table = Nur wer einen Platz an diesem Tisch hat, kann lesen, was du hier schreibst.
talk-empty-in-club = Sag Hallo oder plane das nächste Spiel. Nur Mitglieder lesen mit.
talk-new = Neu
talk-older = Frühere Nachrichten zeigen
talk-field = Deine Nachricht
talk-send = Senden
talk-delete-open = Löschen
talk-delete = Für alle löschen

talk-call = Zum Anruf
talk-pin-open = Videoanruf anheften
talk-pin-change = Anruf ändern
talk-pin-title = Euer Videoanruf
talk-pin-note = Füge den Link zu eurem Anruf ein. Mitglieder sehen ihn hier und an den Tischen des Clubs.
talk-pin-field = Link zum Anruf
talk-pin-example = https://meet.example.com/familie
talk-pin-save = Link anheften
talk-pin-remove = Link entfernen
