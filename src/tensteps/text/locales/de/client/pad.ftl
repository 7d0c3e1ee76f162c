pad-title = Punkteblock
pad-subtitle = Ihr habt die Karten. Wir zählen die Punkte.
pad-unfinished = Laufende Spiele
pad-last-used = Zuletzt benutzt: { $ago }
pad-has-unsent = Eine Runde auf diesem Gerät ist noch nicht gespeichert
pad-who-plays = Wer spielt mit?
pad-seating-order = Im Uhrzeigersinn, so wie ihr sitzt und gebt.
pad-club = Zählt für
pad-no-club = Keinen Club
pad-members = Mitglieder
pad-name-label = Person { $number }
pad-remove-person = { $name } entfernen
pad-deals-first = Gibt zuerst
pad-seat-name = { $number }. { $name }
pad-head-starts = Vorsprung
pad-head-starts-summary =
    { $count ->
        [0] Alle starten gleich
        [one] Für { $count } Person
       *[other] Für { $count } Personen
    }
pad-head-start =
    { $count ->
        [0] Keiner
        [one] { $count } Phase
       *[other] { $count } Phasen
    }
pad-needs-names = Gib mindestens zwei Namen an.
pad-start = Los geht’s
pad-club-title = Mit echten Karten
pad-club-start = Neuer Punkteblock

pad-loading = Punkteblock wird geöffnet …
pad-missing = Kein Punkteblock hat diesen Code
pad-missing-note = Prüfe den Link. Vielleicht wurde der Block auch gelöscht.
pad-hand = Runde { $hand }
pad-playoff = Stechen
pad-deals = { $name } gibt.
pad-behind = Das ist der Stand vor Runde { $hand }.
pad-last-hand = Dies ist die letzte Runde.
pad-playoff-explained = Wer fertig wird, gewinnt.
pad-players = Am Tisch
pad-dealer = Gibt
pad-phase = Phase { $phase } · { $text }
pad-any-phase = Darf jede Phase wählen
pad-any-phase-but = Darf jede Phase außer { $phases } wählen
pad-phases-left = Darf Phase { $phases } wählen
pad-enter-hand = Runde { $hand } eintragen
pad-correct-hand = Runde { $hand } ändern
pad-tap-to-correct = Tippe auf eine Runde, um sie zu ändern.
pad-row-unused = Zählt nicht
pad-row-waiting = Wartet
pad-following = Du verfolgst dieses Spiel. Es aktualisiert sich von selbst.
pad-play-again = Neues Spiel
pad-next-game = Zum nächsten Spiel
pad-misfit = Runde { $hand } passt nicht mehr, darum endet die Zählung davor. { $why } Nichts geht verloren: Ist sie korrigiert, wird weitergezählt.
pad-ended-sooner =
    { $count ->
        [one] Nach einer Korrektur endete das Spiel eine Runde früher. Diese Runde bleibt erhalten, zählt aber nicht.
       *[other] Nach einer Korrektur endete das Spiel { $count } Runden früher. Diese Runden bleiben erhalten, zählen aber nicht.
    }

pad-went-out = Fertig
pad-went-out-label = { $name } ist fertig geworden
pad-laid = Liegt
pad-laid-label = Die Phase von { $name } liegt
pad-points-label = Punkte für { $name }
pad-points-placeholder = Pkt.
pad-phase-label = Die Phase, die { $name } ausgelegt hat
pad-which-phase = Welche Phase?
pad-count-for = Karten von { $name } zählen
pad-begin = Wer ist alle Karten los? Tippe beim Namen auf „Fertig“.
pad-cards-left =
    { $count ->
        [0] Tippe an, was { $name } übrig hat
        [one] { $name } hat { $count } Karte übrig
       *[other] { $name } hat { $count } Karten übrig
    }
pad-cards-of-ten = { $name } hat nicht ausgelegt: { $count } von { $all } Karten
pad-card-span = { $from }–{ $to }
pad-add-card =
    { $points ->
        [one] { $card }, { $points } Punkt
       *[other] { $card }, { $points } Punkte
    }
pad-undo-card = Rückgängig
pad-fill =
    { $all ->
        [true] Alle { $count } sind { $cards }
       *[false]
            { $count ->
                [0] Das sind alle zehn
                [one] Die letzte ist { $cards }
               *[other] Die übrigen { $count } sind { $cards }
            }
    }
pad-save = Speichern
pad-save-called-off = Niemand fertig: speichern
pad-needs-points = Zähle die Karten von { $name } oder tippe auf „Fertig“.
pad-too-many-points = { $name } kann in einer Runde höchstens { $most } Punkte haben.
pad-needs-phase = Wähle die Phase, die { $name } ausgelegt hat.
pad-changed-meanwhile = Diese Runde wurde inzwischen auf einem anderen Gerät gespeichert. Speichere deine, um beide zu vergleichen.
pad-not-yet-saved = Diese Korrektur hast du früher begonnen. Sie ist noch nicht gespeichert.
pad-undo-changes = Verwerfen
pad-show-theirs = Andere nehmen

pad-waiting =
    { $count ->
        [one] Eine Runde wartet auf diesem Gerät. Sie wird gesendet, sobald diese Website offen ist und du Empfang hast.
       *[other] { $count } Runden warten auf diesem Gerät. Sie werden gesendet, sobald diese Website offen ist und du Empfang hast.
    }
pad-not-saved = Deine Runde { $hand } ist nicht gespeichert
pad-theirs = Auf dem Block
pad-mine = Deine
pad-taken-back = Sie wurde zurückgenommen.
pad-entry-seat =
    { $laid ->
        [true]
            { $phase ->
                [0] { $name } { $points }, ausgelegt
               *[other] { $name } { $points }, Phase { $phase } ausgelegt
            }
       *[false] { $name } { $points }
    }
pad-keep-theirs = Block so lassen
pad-use-mine = Meine nehmen
pad-keep-both = Meine als Runde { $hand }
pad-change-mine = Ändern
pad-discard-mine = Verwerfen

pad-menu = Dieses Spiel
pad-share = Andere mitlesen lassen
pad-share-note = Auf dem Handy oder Fernseher
pad-share-explained = Wer diesen Link hat, sieht Namen und Punkte. Mit dem Link allein lässt sich nichts ändern.
pad-qr-code = QR-Code des Links zu diesem Block
pad-code = Code
pad-link = Link zu diesem Block
pad-rules = Phasen und Regeln
pad-counts-in-club = Ein beendetes Spiel zählt in diesem Club
pad-start-another = Neuen Block beginnen
pad-take-back = Runde { $hand } zurücknehmen
pad-deed-stop = Spiel hier beenden
pad-deed-resume = Weiterspielen
pad-deed-unlink = Aus meiner Bilanz nehmen
pad-deed-delete = Block löschen
pad-explained-take-back = Die Runde wird für alle vom Block gelöscht. Willst du sie nur ändern, tippe sie in der Punktetabelle an.
pad-explained-stop = Platziert wird nach dem jetzigen Stand. Ihr könnt danach trotzdem weiterspielen.
pad-explained-resume = Die Platzierungen werden zurückgenommen, und das Spiel geht weiter, wo es aufgehört hat.
pad-explained-unlink = Dein Name und deine Punkte bleiben auf dem Block, aber das Ergebnis zählt nicht mehr für dich. Hast du den Block nicht erstellt, kannst du dann nur noch mitlesen. Das lässt sich nicht rückgängig machen.
pad-explained-delete = Der Block und alle seine Runden werden für alle gelöscht. Das lässt sich nicht rückgängig machen.
pad-result-leaves-club = Sein Ergebnis zählt dann nicht mehr im Club.
