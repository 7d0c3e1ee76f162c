refused-pairing-wrong-code = Dieser Code ist falsch oder abgelaufen. Prüfe ihn oder lass dir auf dem anderen Gerät einen neuen zeigen.
refused-pairing-code-size = Ein Code von einem anderen Gerät hat { $length } Buchstaben und Ziffern.
refused-pairing-code-or-key = Sende entweder einen Code oder einen Schlüssel.
refused-pairing-code-used = Dieser Code wurde schon benutzt. Warst du das nicht, lehne auf deinem anderen Gerät ab. Lass dir dann einen neuen zeigen.
refused-pairing-guesses =
    Auf dieser Website wurden zu viele falsche Codes probiert. Scanne den QR-Code oder versuch es in { $minutes ->
        [one] einer Minute
       *[other] { $minutes } Minuten
    } noch einmal.
refused-pairing-same-player = Dieses Gerät ist schon als { $name } angemeldet. Der Code ist für ein anderes.
refused-pairing-not-claimed = Noch hat kein Gerät diesen Code eingegeben.
refused-pairing-not-confirmed = Das Gerät, das den Code zeigt, hat noch nicht zugestimmt.
refused-pairing-ended = Dieser Code ist abgelaufen, widerrufen oder schon benutzt.
