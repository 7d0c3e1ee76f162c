notice-turn = Tu turno
notice-nudge = { $name } espera tu jugada
notice-turn-table = Ronda { $hand } de tu partida con { $others }.
notice-ended = Fin de la partida
notice-ended-table = Mira cómo terminó tu partida con { $others }.

refused-push-service = Este sitio no puede enviar notificaciones por el servicio que usa este navegador.
refused-push-keys = Las claves de la suscripción deben ser una clave pública P-256 y un secreto de 16 bytes, ambos en base64url.
