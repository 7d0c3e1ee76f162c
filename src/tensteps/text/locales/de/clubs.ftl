refused-no-such-club = Diesen Club gibt es nicht. Falls sein Link ersetzt wurde, frag nach dem neuen.
refused-not-member = Das können nur Mitglieder dieses Clubs.
refused-not-owner = Das kann nur die Clubleitung.
refused-no-such-member = Das ist keines der anderen Mitglieder dieses Clubs.
refused-club-full = Dieser Club hat { $most } Mitglieder. Mehr geht nicht.
refused-too-many-clubs = Du bist in { $most } Clubs. Mehr geht nicht, verlass also zuerst einen.
refused-club-table-public = Der Tisch eines Clubs ist immer privat.
refused-club-from-public-table = Nur ein privater Tisch kann zum Club werden.
refused-club-before-end = Ein Tisch kann zum Club werden, sobald sein Spiel vorbei ist.
refused-club-too-new = Die üblichen Regeln dieses Clubs brauchen eine neuere Version der Website. Versuch es bald noch einmal.

notice-club-game-title = { $club }
notice-club-game-body = { $name } hat ein Spiel eröffnet. Spiel mit!
