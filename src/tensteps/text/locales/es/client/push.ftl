push-title = Notificaciones
push-offer-turn = ¿Te avisamos cuando sea tu turno?
push-offer-club = ¿Te avisamos de partidas y mensajes nuevos?
push-offer-accept = Activar
push-offer-how = Ver cómo
push-offer-close = No volver a mostrar
push-offer-done = Notificaciones activadas. Elige cuáles en tu perfil.

## Settings

push-summary = Tu turno, partidas nuevas y mensajes
push-switch = Avisar en este dispositivo
push-switch-note = Incluso con el juego cerrado
push-kind-turn = Cuando sea mi turno
push-kind-club_game = Una partida nueva en mis clubes
push-kind-message = Mensajes

## Turning them on

push-asking = Elige «Permitir» cuando tu navegador te pregunte.
push-subscribing = Activando las notificaciones…
push-not-allowed = Tu navegador no permitió las notificaciones, así que están desactivadas.
push-failed = Tu navegador no pudo activar las notificaciones. Inténtalo más tarde o en otro navegador.
push-service-refused = Este sitio no puede enviar notificaciones a este navegador. Prueba con otro.

## Why there can be none

push-obstacle-plain-http = No hay notificaciones con HTTP sin cifrar. Todo lo demás funciona.
push-obstacle-unsupported = Este navegador no tiene notificaciones. Todo lo demás funciona.
push-obstacle-blocked = Las notificaciones están bloqueadas. Puedes permitirlas en los ajustes del navegador o del dispositivo.
push-obstacle-home-screen = En un iPhone o iPad, las notificaciones necesitan { site-name } en la pantalla de inicio y iOS 16.4 o posterior.
push-step-add = Toca el botón <b>Compartir</b> de tu navegador y luego <b>Añadir a pantalla de inicio</b> (o Agregar a Inicio).
push-step-code = Puede que la nueva app aún no te conozca. Aquí, en tu perfil, elige <link>{ profile-pair }</link> y luego <b>{ pair-show }</b>.
push-step-pair = Abre la app, toca <b>{ screen-sign-in }</b> y luego <b>{ profile-use-code }</b>. Escribe el código y confírmalo aquí.
push-step-turn-on = En la app, activa las notificaciones en tu perfil.
