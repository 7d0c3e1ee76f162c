## Making a club, and being invited to one

club-start = Crear un club
club-start-note = Un lugar de encuentro para la gente con la que juegas.
club-name = Nombre del club
club-name-example = Un nombre, como Los García
club-make = Crear el club
club-benefits = Qué tiene un club
club-benefit-link = Un enlace que dura
club-benefit-link-note = Abre una partida al instante, con tus reglas de siempre.
club-benefit-standings = Una clasificación general
club-benefit-standings-note = Cada partida cuenta, también con cartas de verdad.
club-benefit-talk = Su propio chat
club-benefit-talk-note = Solo lo leen los miembros.
club-invited =
    { $count ->
        [one] Te invitan a este club. Tiene { $count } miembro.
       *[other] Te invitan a este club. Tiene { $count } miembros.
    }
club-join = Unirme al club
club-already-member = ¿Ya eres miembro en otro dispositivo?
club-no-such-link = Este enlace no lleva a ningún club
club-no-such-link-note = Quizá lo cambiaron. Pide el nuevo a un miembro.
club-no-longer-member = Ya no estás en este club
club-go-home = Ir al inicio

## On the home page, and at a table

club-yours = Tus clubes
club-unread = { $count } sin leer
club-games-waiting =
    { $count ->
        [one] Hay una partida por empezar
       *[other] Hay { $count } partidas por empezar
    }
club-of-table = Tu club. Las partidas de esta mesa cuentan en él.
club-of-waiting-table = Tu club. Los miembros ven esta partida en su página.
club-offer = Hacer de esta mesa un club
club-offer-note = Guarda la clasificación y un enlace para la próxima vez.
club-offer-explained = Las personas de esta mesa serán sus miembros. El club guarda la clasificación y estas reglas, y la revancha cuenta en él.

## The club’s page

club-nobody-here = Ahora no hay nadie más.
club-host-waits = { $host } abrió una partida.
club-game-is-on = Hay una partida en marcha.
club-here =
    { $count ->
        [one] { $names } está aquí.
       *[other] { $names } están aquí.
    }
club-many-here = Hay { $count } personas más aquí.
club-start-game = Abrir una partida
club-start-other-game = Abrir otra partida
club-join-game = Jugar con { $host }
club-back-to-game = Volver a tu partida
club-games-now = Partidas abiertas
club-game-waiting = Esperando jugadores
club-game-full = A punto de empezar
club-game-rematch = Se pidió la revancha
club-game-playing =
    { $seated ->
        [true] Continuar la ronda { $hand }
       *[false] En juego: ronda { $hand }
    }
club-all-time = Clasificación general
club-no-games = Aún no hay partidas. Cada una que termine aquí contará.
club-tap-a-name = Elige un nombre para ver sus cara a cara.
club-kind-guest = Visitante
club-kind-ai = IA
club-head-to-heads = { $name }, cara a cara
club-head-to-heads-note = Cuántas veces quedó { $name } por delante de cada jugador, y cuántas por detrás.
club-games-together =
    { $count ->
        [one] { $count } partida en común
       *[other] { $count } partidas en común
    }
club-ahead-behind = { $ahead }–{ $behind }
club-won =
    { $count ->
        [0] Nadie ganó
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
club-place = { place-ordinal } { $name }
club-left-early = { $name } se fue antes
club-former-player = Alguien que ya no está
club-real-cards = Con cartas de verdad

## Running it

club-settings = Este club
club-invite = Invitar a alguien
club-invite-explained = Cualquiera con este enlace puede unirse al club, así que envíalo solo a gente que conozcas.
club-replace-link = Cambiar el enlace
club-replace-link-explained = ¿El enlace llegó a quien no debía? Cámbialo y el anterior dejará de funcionar. Los miembros siguen en el club.
club-members = Miembros
club-size =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
club-owner = Administrador/a
club-is-here = En línea
club-hand-on = Ceder el club
club-hand-on-explained = { $name } administrará el club en tu lugar. Tú sigues siendo miembro.
club-remove = Quitar del club
club-remove-explained = Quita a { $name } del club. El enlace se cambia, así que no podrá volver con el anterior. Sus resultados se conservan.
club-usual = Reglas habituales
club-own-rules = Reglas propias
club-usual-owner-only = Las fija quien administra el club. Quien abre una partida puede cambiarlas para esa mesa.
club-rename = Cambiar el nombre del club
club-save-name = Guardar el nombre
club-leave = Salir del club
club-leave-explained = Tus resultados se quedan en la clasificación general. Puedes volver con el enlace del club.
club-leave-as-owner = { $name } pasará a administrarlo. { club-leave-explained }
club-leave-last = No queda nadie más, así que el club se eliminará, con su clasificación general y su chat.
