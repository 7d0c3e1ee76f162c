refused-talk-in-public = An einem offenen Tisch gibt es keinen Chat, nur die festen Sprüche.
refused-talk-busy = Das ließ sich gerade nicht speichern. Versuch es noch einmal.
refused-message-empty = Schreib zuerst etwas.
refused-message-too-long = Eine Nachricht darf höchstens { $most } Zeichen haben.
refused-message-lines = Eine Nachricht darf höchstens { $most } Zeilen haben.
refused-message-controls = Eine Nachricht darf keine Steuerzeichen enthalten.
refused-no-such-message = Das ist nicht die Nummer einer Nachricht.
refused-not-author = Du kannst nur deine eigenen Nachrichten löschen.
refused-link-not-owner = Nur die Clubleitung kann einen Link anheften.
refused-link-too-long = Ein Link darf höchstens { $most } Zeichen haben.
refused-link-not-https = Füge einen Link wie https://meet.example.com/familie ein, ohne Leerzeichen, Benutzernamen oder Passwort.

notice-message-in-club = { $name } in { $club }
notice-message-at-table = { $name } an deinem Tisch
