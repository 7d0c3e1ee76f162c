set-game-daily =
    { $practice ->
        [true] Übung · { $date }
       *[false] Tagesspiel · { $date }
    }
set-game-challenge = Mission { $number }
unfinished-set-game = Weiter: { $name }
set-game-to-daily = Zum Tagesspiel
set-game-left = { subject.is } früher gegangen
leave-uses-try = Wenn du gehst, ist dein einziger Versuch bei diesem Tagesspiel verbraucht.
leave-by-idling = Machst du { $length } lang keinen Zug, gilt das als Verlassen.
leave-ends-practice = Dieses Übungsspiel endet. Du kannst ein neues starten.
leave-ends-challenge = Dieser Versuch endet ohne Sieg. Du kannst die Mission noch einmal versuchen.

sealed-title = Noch nicht spicken
sealed-note = Das ist das Tagesspiel von jemand anderem. Alle bekommen dieselben Karten, darum bleibt es verborgen, bis der Tag auf der ganzen Welt vorbei ist.
sealed-until = Andere können diese Karten noch spielen. Den Rückblick gibt es darum ab dem { $time }.
