## Signing in

profile-sign-in = Iniciar sesión
profile-login = Usuario
profile-password = Contraseña
profile-sign-in-subtitle = Trae tu nombre, tus fichas y tus partidas de otro dispositivo.
profile-no-account = ¿Es tu primera vez? No necesitas cuenta para jugar. Si quieres, añade un usuario más tarde.
profile-use-code = Usar un código de otro dispositivo
profile-back-to-table = Volver a la mesa
profile-play-as-guest = Jugar sin cuenta

## The profile

profile-signed-in = Sesión iniciada como { $login }
profile-guest = Este navegador te recuerda
profile-keep-chips = Tener mis fichas en todas partes
profile-games =
    { $count ->
        [one] <b>{ $count }</b> partida
       *[other] <b>{ $count }</b> partidas
    }
profile-wins =
    { $count ->
        [one] <b>{ $count }</b> victoria
       *[other] <b>{ $count }</b> victorias
    }
profile-chips =
    { $count ->
        [one] <b>{ $count }</b> ficha
       *[other] <b>{ $count }</b> fichas
    }
profile-reserved =
    { $count ->
        [one] { $count } reservada en mesas
       *[other] { $count } reservadas en mesas
    }
profile-top-up = Recargar hasta { $chips } fichas
profile-next-top-up = Tu próxima recarga gratis: { $time }.

## Past games, and chips in and out

profile-past-games = Partidas anteriores
profile-left-early = Te fuiste antes
profile-against = Contra { $names }
profile-against-more = Contra { $names } y { $count } más
profile-daily = Partida del día
profile-daily-practice = Partida del día, de práctica
profile-challenge = Reto { $number }
profile-accuracy = <b>{ $accuracy }</b> precisión
profile-accuracy-label = { $accuracy } precisión: ver el análisis de la partida ({ $time })
profile-show-more = Ver más
profile-ledger = Movimientos de fichas
profile-ledger-grant = Regalo de bienvenida
profile-ledger-top-up = Recarga diaria
profile-ledger-place = Pago por puesto
profile-ledger-leave = Alguien se fue antes
profile-ledger-close = Cuenta eliminada
profile-place = { place-ordinal } de { $seats }
profile-place-took-over = { place-ordinal } de { $seats }, sin victoria: relevaste a una IA
profile-place-stopped-alone = { place-ordinal } de { $seats }, sin victoria: la paraste a solas
profile-time-and-table = { $time } · mesa { $code }

## The account

profile-account = Cuenta
profile-save = Guardar
profile-add-login = Añadir un usuario
profile-add-login-note = Solo tú ves este nombre. No pedimos correo, así que anota la contraseña en un lugar seguro.
profile-change-password = Cambiar tu contraseña
profile-change-password-note = Se cerrará la sesión en tus otros dispositivos.
profile-old-password = Contraseña actual
profile-new-password = Contraseña nueva, de { $count } caracteres o más
profile-first-password = Contraseña, de { $count } caracteres o más
profile-change-name = Cambiar tu nombre
profile-name = El nombre que ven los demás
profile-other-account = Entrar en otra cuenta
profile-guest-warning = No tienes usuario, así que nunca podrías recuperar las fichas y las partidas que tienes aquí.
profile-guest-warning-paired = No tienes usuario. Solo un código de otro dispositivo con la sesión abierta podría devolverte las fichas y las partidas que tienes aquí.
profile-guest-keep = Conservarlas: añadir un usuario
profile-sign-out = Cerrar sesión
profile-sign-out-confirm = Cerrar sesión aquí
profile-sign-out-confirm-guest = Cerrar sesión y perderlas
profile-sign-out-note = Tus fichas y tus partidas te esperarán. Vuelve a entrar como { $login }.
profile-pair = Añadir otro dispositivo
profile-pair-note = Con un código, sin contraseña
profile-sign-out-others = Cerrar tus otras sesiones
profile-other-devices =
    { $count ->
        [0] No hay sesión en otro dispositivo
        [one] Hay sesión en otro dispositivo
       *[other] Hay sesión en otros { $count } dispositivos
    }
profile-sign-out-others-note = Solo este dispositivo seguirá con la sesión abierta. Los códigos y enlaces de asiento sin usar dejarán de funcionar.
profile-sign-out-others-password = Quien conozca tu contraseña puede volver a entrar, hasta que la cambies.
profile-sign-out-others-confirm = Cerrarlas
profile-delete = Eliminar tu cuenta
profile-delete-warning = Saldrás de todas las mesas, y se borrarán tus fichas y tus partidas anteriores. No se puede deshacer.
profile-delete-confirm = Eliminar para siempre
