## The clock, and AI players that stand in

clock-label = Tiempo restante
clock-length =
    { $unit ->
        [day] { $count }d
        [hour] { $count }h
       *[minute] { $count }m
    }
clock-nearly-up = Se te acaba el tiempo.
stand-in-back = Ya volví
stand-in-go-on = Seguir sin { $names }
stand-in-go-on-briefly = Seguir sin esperar

## For one who has no seat

unseated-sign-in = Iniciar sesión
unseated-asking = Ese asiento está en uso, así que le estamos preguntando a quien lo ocupa.
unseated-moved = Tu asiento pasó a otro dispositivo.
unseated-removed = El anfitrión te quitó de esta mesa, y ya no tienes asiento.
unseated-signed-out = Tu sesión se cerró.

## A link that moves a seat to another device

seat-link = Enlace de asiento
seat-link-for = Enlace de asiento para { $name }
seat-link-purpose = Un enlace de asiento permite seguir jugando desde otro teléfono.
seat-link-warning = Muéstraselo o envíaselo solo a { $name }. Quien lo abra primero se queda con ese asiento y ve sus cartas. Si quien lo ocupa sigue en línea, antes se le pregunta.
seat-link-warning-slow = Muéstraselo o envíaselo solo a { $name }. Quien lo abra primero pide ese asiento. Se traslada si quien lo ocupa acepta, o cuando una IA esté jugando en su lugar.
seat-link-qr = El enlace como código QR
seat-link-asking = Pidiendo el asiento
seat-link-owner-away = Quien lo ocupa no está, así que el asiento se puede trasladar sin su respuesta.
seat-link-owner-asked = Está abierto en otro dispositivo, así que le estamos preguntando a quien lo ocupa. Responde allí, o cierra allí el juego.
seat-link-owner-asked-slow = Le estamos preguntando a quien lo ocupa. Responde en el otro dispositivo, o vuelve cuando una IA esté jugando en su lugar.
seat-link-take = Ocupar el asiento
seat-link-refused = No te cedieron ese asiento.
seat-link-question = ¿Pasar tu asiento a otro dispositivo?
seat-link-question-detail = Alguien abrió un enlace a tu asiento. Di que sí solo si eres tú: verá tus cartas y jugará en tu lugar.
seat-link-keep = Dejar mi asiento aquí
seat-link-agree = Sí, pasar mi asiento
seat-link-moved = El asiento de { $name } pasó a otro dispositivo.
