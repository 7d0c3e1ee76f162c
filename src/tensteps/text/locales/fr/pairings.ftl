refused-pairing-wrong-code = Ce code est faux ou a expiré. Vérifiez-le, ou affichez-en un nouveau sur votre autre appareil.
refused-pairing-code-size = Le code d’un autre appareil compte { $length } lettres et chiffres.
refused-pairing-code-or-key = Envoyez soit un code, soit une clé.
refused-pairing-code-used = Ce code a déjà servi. Si ce n’était pas vous, répondez non sur votre autre appareil, puis affichez-en un nouveau.
refused-pairing-guesses =
    Trop de codes erronés ont été essayés sur ce site. Scannez plutôt le code QR, ou réessayez dans { $minutes ->
        [one] une minute
       *[other] { $minutes } minutes
    }.
refused-pairing-same-player = Cet appareil est déjà connecté sous le nom « { $name } ». Le code sert pour un autre appareil.
refused-pairing-not-claimed = Aucun appareil n’a encore présenté ce code.
refused-pairing-not-confirmed = L’appareil qui a affiché le code n’a pas encore dit oui.
refused-pairing-ended = Ce code a expiré, a été annulé ou a déjà servi.
