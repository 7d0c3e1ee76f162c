push-title = Mitteilungen
push-offer-turn = Bescheid bekommen, wenn du dran bist?
push-offer-club = Bescheid bei neuen Spielen und Nachrichten?
push-offer-accept = Ja, gern
push-offer-how = So geht’s
push-offer-close = Nicht mehr zeigen
push-offer-done = Mitteilungen sind an. Welche, wählst du im Profil.

push-summary = Dein Zug, neue Spiele und Nachrichten
push-switch = Auf diesem Gerät
push-switch-note = Auch wenn das Spiel geschlossen ist
push-kind-turn = Wenn ich dran bin
push-kind-club_game = Neues Spiel in meinen Clubs
push-kind-message = Nachrichten

push-asking = Wähle „Erlauben“ oder „Zulassen“, wenn dein Browser fragt.
push-subscribing = Mitteilungen werden eingeschaltet …
push-not-allowed = Dein Browser hat Mitteilungen nicht erlaubt, sie sind also aus.
push-failed = Dein Browser konnte Mitteilungen nicht einrichten. Versuch es später oder in einem anderen Browser.
push-service-refused = Diese Website kann diesem Browser keine Mitteilungen senden. Versuch einen anderen.

push-obstacle-plain-http = Über einfaches HTTP gibt es keine Mitteilungen. Alles andere geht.
push-obstacle-unsupported = Dieser Browser kennt keine Mitteilungen. Alles andere geht.
push-obstacle-blocked = Mitteilungen sind blockiert. Du kannst sie in den Einstellungen deines Browsers oder Geräts erlauben.
push-obstacle-home-screen = Auf iPhone und iPad brauchen Mitteilungen { site-name } auf dem Home-Bildschirm und iOS 16.4 oder neuer.
push-step-add = Tippe im Browser auf <b>Teilen</b>, dann auf <b>Zum Home-Bildschirm</b>.
push-step-code = Die neue App kennt dich vielleicht noch nicht. Wähle hier im Profil <link>{ profile-pair }</link>, dann <b>{ pair-show }</b>.
push-step-pair = Öffne die App, tippe auf <b>{ screen-sign-in }</b>, dann auf <b>{ profile-use-code }</b>. Gib den Code ein und bestätige ihn hier.
push-step-turn-on = Schalte in der App die Mitteilungen in deinem Profil ein.
