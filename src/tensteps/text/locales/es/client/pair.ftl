pair-title = Tus otros dispositivos
pair-title-stranger = Entrar con un código
pair-subtitle = El mismo nombre, fichas y partidas en cada dispositivo, sin contraseña.
pair-show-title = Entrar en otro dispositivo
pair-show = Mostrar un código
pair-bring-title = Entrar en este dispositivo
pair-bring-how = En el dispositivo donde ya juegas, abre tu perfil, toca «{ profile-pair }» y luego «{ pair-show }».
pair-bring-label = Código de tu otro dispositivo
pair-bring = Usar este código
pair-cancel = Cancelar
pair-ended = Este código venció, se canceló o se cambió por otro.

## On the device that shows the code

pair-code-title = Escanéalo o escríbelo
pair-qr-code = Código QR para entrar en otro dispositivo
pair-code-how = Apunta a la imagen con la cámara del otro dispositivo. O abre allí <b>{ $address }</b> y escribe el código.
pair-code-how-in-app = En una app de la pantalla de inicio, toca «{ screen-sign-in }» y luego «{ profile-use-code }». Si ya tiene un jugador, empieza por «{ profile-other-account }» en su perfil.
pair-code-life =
    Es solo para ti y sirve una vez, durante { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }.
pair-ask-title = ¿Tu otro dispositivo muestra este número?
pair-ask-caution = Está pidiendo entrar. Di que sí solo si es tuyo y lo tienes delante. Quien lo tenga podrá jugar como { $name }, leer tus chats y gastar tus fichas.
pair-ask-yes = Sí, muestra { $number }
pair-ask-no = No, que no entre
pair-unknown-device = Un dispositivo desconocido
pair-confirmed = Ahora termina en tu otro dispositivo
pair-confirmed-note = Está preguntando si quieres entrar como { $name }. Di que sí también allí.
pair-done = Ya entraste en tu otro dispositivo
pair-done-note = Eres { $name } en los dos. Puedes cerrar esa sesión desde tu perfil.
pair-lapsed = Ese código ya no sirve
pair-show-again = Mostrar otro código

## On the device that brings it

pair-join-title = ¿Entrar como { $name }?
pair-join-number = También muestra este número.
pair-join-caution = Solo si eres tú. Si alguien te envió aquí, cancela.
pair-join-whose = El dispositivo que creó el código muestra el mismo número. Los dos serán { $name }, con las mismas partidas, chats y fichas.
pair-join-replaces =
    Este dispositivo dejará de ser { $name }, que tiene { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }.
pair-join-agree = Entrar como { $name }
pair-join-agree-guest = Dejarlo todo y entrar
pair-join-waiting = Ahora di que sí en tu otro dispositivo
pair-join-next = Entonces este entrará como { $name }.
