notice-turn = Du bist dran
notice-nudge = { $name } wartet auf deinen Zug
notice-turn-table = Runde { $hand } deines Spiels mit { $others }.
notice-ended = Das Spiel ist vorbei
notice-ended-table = Sieh nach, wie dein Spiel mit { $others } ausgegangen ist.

refused-push-service = Diese Website kann über den Push-Dienst dieses Browsers keine Mitteilungen senden.
refused-push-keys = Die Schlüssel des Abonnements müssen ein öffentlicher P-256-Schlüssel und ein Geheimnis von 16 Bytes sein, beide in base64url.
