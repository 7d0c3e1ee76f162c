talk-title = Chat
talk-open =
    { $count ->
        [0] Chat
        [one] Chat, 1 mensaje nuevo
       *[other] Chat, { $count } mensajes nuevos
    }
talk-many = { $count }+
talk-unread = { $count } sin leer
talk-close = Cerrar el chat
talk-messages = Conversación
talk-bubbles = Lo último que se dijo
talk-empty-at-table = Solo quienes tienen asiento en esta mesa pueden leer lo que escribas aquí.
talk-empty-in-club = Saluda o planea la próxima partida. Solo los miembros pueden leer esto.
talk-new = Nuevo
talk-older = Ver mensajes anteriores
talk-field = Escribe un mensaje
talk-send = Enviar
talk-delete-open = Eliminar
talk-delete = Eliminar para todos

## A club’s pinned link

talk-call = Unirme a la llamada
talk-pin-open = Añadir videollamada
talk-pin-change = Cambiar la llamada
talk-pin-title = Tu videollamada
talk-pin-note = Pega el enlace de tu llamada. Los miembros lo ven aquí y en las mesas del club.
talk-pin-field = Enlace de la llamada
talk-pin-example = https://meet.example.com/familia
talk-pin-save = Fijar el enlace
talk-pin-remove = Quitar el enlace
