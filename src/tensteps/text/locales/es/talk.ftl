refused-talk-in-public = Una mesa pública no tiene chat, solo las frases fijas.
refused-talk-busy = No se pudo guardar ahora mismo. Inténtalo de nuevo.
refused-message-empty = Primero escribe algo.
refused-message-too-long = Un mensaje puede tener { $most } caracteres como máximo.
refused-message-lines = Un mensaje puede tener { $most } líneas como máximo.
refused-message-controls = Un mensaje no puede tener caracteres de control.
refused-no-such-message = Ese no es el número de un mensaje.
refused-not-author = Solo puedes eliminar tus propios mensajes.
refused-link-not-owner = Solo quien administra el club puede fijar un enlace.
refused-link-too-long = Un enlace puede tener { $most } caracteres como máximo.
refused-link-not-https = Pega un enlace como https://meet.example.com/familia, sin espacios, usuario ni contraseña.

## Push notices

notice-message-in-club = { $name } en { $club }
notice-message-at-table = { $name } en tu mesa
