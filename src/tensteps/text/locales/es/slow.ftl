refused-bad-clock = El reloj da de 5 segundos a 10 minutos por turno o, en una mesa privada, de una hora a 3 días.
refused-slow-and-public = El reloj de una mesa pública da 10 minutos como máximo. Elige uno más corto o deja la mesa privada.
refused-cover-at-slow-table = En una partida de varios días no se puede seguir sin alguien. Tiene hasta que se acabe su tiempo.
refused-host-has-time = En una partida de varios días, el anfitrión tiene tanto tiempo para empezar como para un turno.
refused-nudge-not-slow = Solo se puede dar un toque en una partida de varios días.
refused-nudged-already = Ya le dieron un toque en este turno.
