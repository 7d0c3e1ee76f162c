## The table

refused-player-gone = Alguien que iba a tener un asiento eliminó su cuenta.
refused-not-seated = No tienes asiento en esta mesa.
refused-not-host = Solo el anfitrión puede hacer eso.
refused-bad-seat = No hay ningún invitado en ese asiento.
refused-bad-stake = Para apostar hacen falta al menos { $fewest } fases.
refused-stake-few-hands = Para apostar hacen falta al menos { $fewest } rondas.
refused-stake-head-start = Nadie puede tener ventaja en una partida con apuesta.
refused-hints-for-no-seat = hints_for: los asientos van del 0 al { $last }.
refused-seats-too-few-humans = seats: el mínimo de asientos para personas es { $humans }.
refused-seats-need-host = seats: uno debe ser para una persona, porque lo ocupa el anfitrión.
refused-removed = El anfitrión te quitó de esta mesa.
refused-table-full = Todos los asientos de esta mesa están ocupados.
refused-terms-changed = El anfitrión acaba de cambiar las reglas. Míralas otra vez.
refused-stale-commitment = Esa huella no es la de la próxima partida.
refused-seats-free = Aún queda un asiento libre. Espera, o dáselo a una IA.
refused-not-agreed = Para jugar falta el sí de { $names }.
refused-stale-move = La partida avanzó desde que enviaste eso.
refused-not-your-turn = No es tu turno.
refused-costs-more =
    { $chips ->
        [one] Salir ahora cuesta { $chips } ficha.
       *[other] Salir ahora cuesta { $chips } fichas.
    }
refused-host-is-here = El anfitrión sigue aquí.
refused-nobody-awaited = La partida no está esperando a nadie más.
refused-clock-is-running = Tiene hasta que se acabe su tiempo.
refused-too-soon-to-cover = Dale antes dos minutos.
refused-moved-too-often = Un asiento se puede trasladar { $most } veces por partida.
refused-bad-link = Ese enlace ya se usó o se cambió. Pide otro al anfitrión.
refused-not-asked = Ya nadie pide tu asiento.
refused-seated = Ya tuviste un asiento en esta partida.
refused-not-friendly = Un asiento solo se puede trasladar en una mesa privada y sin apuesta.
refused-stop-staked-with-ai = Una partida con apuesta solo se puede parar si en cada asiento hay una persona que lo acepte.
refused-stop-staked-too-soon = Una partida con apuesta solo se puede parar a partir de la ronda { $hand }.
refused-stop-asked-too-often = Ya lo pediste bastantes veces en esta ronda. Vuelve a pedirlo en la siguiente.
refused-no-pause = Solo se puede pausar una mesa privada con reloj y sin apuesta.
refused-paused = La partida está en pausa. Cualquiera de los que juegan puede reanudarla.
refused-no-latecomers = Solo se puede entrar con la partida empezada en una mesa privada y sin apuesta.
refused-too-many-asking = Ya hay { $most } personas pidiendo jugar. Inténtalo cuando el anfitrión haya respondido.
refused-asked-too-often = Puedes pedir jugar { $most } veces por partida.
refused-no-more-deals = Es la última ronda, así que no se pueden añadir asientos.
refused-not-asking = Esa persona ya no pide jugar.
refused-not-an-ai-seat = Quien llega tarde solo puede ocupar el asiento de una IA que siga jugando.
refused-no-hints = En esta mesa no tienes pistas.
refused-hint-out-of-turn = Pide la pista en tu turno.
refused-table-busy = Están pasando demasiadas cosas a la vez en esta mesa. Inténtalo de nuevo.
refused-no-such-table = No hay ninguna mesa con ese código.
refused-halted = El servidor no puede continuar esta mesa. Ya no retiene ninguna ficha.
refused-not-started = La partida aún no ha empezado.
refused-started = La partida ya empezó.
refused-over = La partida terminó.
refused-too-new = Esta mesa necesita una versión de Ten Steps más nueva que la de este servidor. No se ha perdido nada.
refused-bad-reaction = Las reacciones posibles son: { $reactions }.
refused-deal-by-hand = La siguiente ronda se reparte cuando todos están listos.
refused-arrange-when-down = Ya bajaste tu fase.
refused-arrange-no-phase = Ahora mismo no tienes una fase que bajar.
refused-arrange-not-in-hand = No todas esas cartas están en tu mano.
refused-too-many-tables = Tienes { $most } mesas sin terminar, que es el límite. Sal antes de alguna.
refused-too-few-chips =
    { $needed ->
        [one] En esta mesa podrías perder { $needed } ficha, y dispones de { $free }.
       *[other] En esta mesa podrías perder { $needed } fichas, y dispones de { $free }.
    }
refused-guest-has-too-few-chips =
    { $needed ->
        [one] { $name } necesita { $needed } ficha disponible para esta partida. Baja la apuesta o juega con menos gente.
       *[other] { $name } necesita { $needed } fichas disponibles para esta partida. Baja la apuesta o juega con menos gente.
    }

## Players

refused-login-taken = Alguien ya tiene ese usuario. Prueba con otro.
refused-wrong-old-password = Esa no es tu contraseña actual.
refused-wrong-password = El usuario y la contraseña no coinciden.
refused-no-top-up = Puedes recargar una vez al día, si tienes menos de { $chips } fichas.
refused-just-seated = Acabas de sentarte a una mesa. Inténtalo de nuevo.
refused-signed-out = Tu sesión se acaba de cerrar.
refused-no-such-login = Nadie tiene el usuario { $login }.
refused-nothing-to-change = Indica un nombre, una cara o un idioma.
refused-name-too-long = Un nombre tiene { $most } caracteres como máximo.
refused-bad-token = Ese token es desconocido, o su sesión se cerró.
refused-no-player = Primero escribe un nombre o inicia sesión.
refused-bad-origin = Esa solicitud vino de una página de otro sitio.
refused-name-controls = Un nombre no puede tener saltos de línea ni otros caracteres de control.
refused-name-invisible = Un nombre necesita al menos un carácter visible.
refused-login-length = Un usuario tiene de { $fewest } a { $most } caracteres.
refused-login-controls = Un usuario no puede tener saltos de línea ni otros caracteres de control.
refused-login-invisible = Un usuario necesita al menos un carácter visible.
refused-password-length = Una contraseña tiene de { $fewest } a { $most } caracteres.

## Past games

refused-no-such-hand = Esa partida no tuvo ninguna ronda con ese número.
refused-no-such-game = En esta mesa no se jugó ninguna partida con ese número.
refused-not-over = Esta partida aún no ha terminado, así que sus cartas siguen siendo secretas.
refused-bad-game-number = No hay ninguna partida con ese número.
refused-bad-hand-number = No hay ninguna ronda con ese número.

## Requests

refused-bad-json = Eso no es JSON en UTF-8 ({ $cause }).
refused-json-too-deep = Ese JSON tiene demasiados niveles de anidación.
refused-body-too-large = El cuerpo de una solicitud tiene { NUMBER($most, useGrouping: 0) } bytes como máximo.
refused-too-slow = El cuerpo de la solicitud no llegó en { $seconds } s.
refused-bad-host = Una cabecera Host es un nombre o una dirección y un puerto, en { $most } caracteres como máximo.
refused-bad-frame = Una trama lleva seq y move, o es un ready o un ping.
refused-seats-in-all = humans y ai: de { $fewest } a { $most } en total.
refused-ai-busy = Las IA están ocupadas. Vuelve a pedirlo en un momento.
refused-server-busy = El servidor está ocupado. Vuelve a pedirlo en un momento.
refused-bad-field = { $field }: { $cause }.
refused-bad-request = { $cause }.
refused-not-found = No hay nada en esta dirección.
refused-wrong-method = Esta dirección no admite ese método.
refused-head-too-large = La dirección y las cabeceras tienen { NUMBER($most, useGrouping: 0) } bytes como máximo.
refused-path-too-long = Una dirección tiene como máximo { NUMBER($most, useGrouping: 0) } bytes antes de sus parámetros.
refused-too-many-headers = Una solicitud tiene como máximo { NUMBER($most, useGrouping: 0) } cabeceras, elementos de lista y parámetros en total.
refused-unavailable = El servidor no puede usar su base de datos ahora mismo. No se ha perdido nada: inténtalo dentro de un rato.
refused-stopping = El servidor se está deteniendo. Inténtalo de nuevo.
refused-server-error = El servidor tuvo un problema. Inténtalo de nuevo.
refused-rate =
    { $rate ->
        [moves] Demasiadas jugadas.
        [reactions] Demasiadas reacciones.
        [hints] Demasiadas pistas.
        [previews] Demasiadas vistas previas de reglas.
        [replays] Demasiados registros y repeticiones.
        [luck] Demasiados cálculos de suerte.
        [reviews] Demasiados análisis.
        [progress] Demasiadas consultas de resultados.
        [tables] Demasiadas mesas nuevas.
        [sign-ups] Demasiados jugadores nuevos.
        [passwords] Demasiados intentos de contraseña.
        [sign-ins] Demasiados intentos con este usuario.
        [account-changes] Demasiados cambios en una cuenta.
        [guesses] Demasiados códigos incorrectos.
        [pages] Demasiadas páginas.
        [clubs] Demasiados clubes nuevos.
        [club-changes] Demasiados cambios en clubes.
        [messages] Demasiados mensajes.
        [messages-of-address] Demasiados mensajes desde esta dirección.
        [pads] Demasiadas libretas nuevas.
        [pad-entries] Demasiadas anotaciones en libretas.
        [subscriptions] Demasiados cambios en las notificaciones.
        [pairings] Demasiados códigos para otro dispositivo.
        [pairing-codes] Demasiados intentos con un código de otro dispositivo.
        [at-once] Demasiadas solicitudes de las que no esperan turno.
       *[calls] Demasiadas solicitudes.
    } Inténtalo de nuevo en { $seconds } s.
refused-quota =
    { $quota ->
        [sockets-of-address] El límite es de { $most } sockets desde una misma dirección.
        [sockets-of-player] El límite es de { $most } sockets por jugador.
        [hashes] El límite es de { $most } contraseñas comprobándose a la vez.
        [watchers] El límite es de { $most } espectadores por mesa.
        [followers] El límite es de { $most } páginas abiertas de un mismo club o libreta.
       *[connections] El límite es de { $most } conexiones HTTP desde una misma dirección.
    }

## For the operator

refused-deserted = Todos sus jugadores eliminaron sus cuentas.
refused-resumed-already = Otra persona acaba de reanudarla.
refused-no-halted-table = Ninguna mesa detenida tiene ese código.
refused-damaged = Lo que guardó está dañado: { $cause }.
refused-seat-has-too-few-chips =
    { $needed ->
        [one] El asiento { $seat } necesita { $needed } ficha disponible para sus apuestas.
       *[other] El asiento { $seat } necesita { $needed } fichas disponibles para sus apuestas.
    }
