offline-page-title = { offline-title } · { site-name }
offline-title = Sin conexión
offline-note = No tienes conexión, o el sitio no responde por un momento. Tus partidas están guardadas, y esta página volverá sola.
