refused-pairing-wrong-code = Ese código es incorrecto o ya venció. Revísalo, o muestra uno nuevo en tu otro dispositivo.
refused-pairing-code-size = Un código de otro dispositivo tiene { $length } letras y cifras.
refused-pairing-code-or-key = Envía un código o una clave, solo una de las dos cosas.
refused-pairing-code-used = Ese código ya se usó. Si no fuiste tú, di que no en tu otro dispositivo. Después muestra uno nuevo.
refused-pairing-guesses =
    Se han probado demasiados códigos incorrectos en este sitio. Escanea el código QR, o inténtalo de nuevo en { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }.
refused-pairing-same-player = Este dispositivo ya tiene abierta la sesión de { $name }. El código es para otro.
refused-pairing-not-claimed = Ningún dispositivo ha usado aún este código.
refused-pairing-not-confirmed = El dispositivo que mostró el código aún no ha dicho que sí.
refused-pairing-ended = Este código venció, se canceló o ya se usó.
