terms-stake =
    { $stake ->
        [0] Sin apuesta
        [one] Apuesta: { $stake } ficha
       *[other] Apuesta: { $stake } fichas
    }
terms-stake-explained =
    { $stake ->
        [0] No se apuestan fichas.
        [one] Pagas { $stake } ficha a cada jugador que quede por delante de ti.
       *[other] Pagas { $stake } fichas a cada jugador que quede por delante de ti.
    }
terms-no-clock = Sin reloj
terms-clock = { $length } por turno

## Choosing them

terms-title = Apuesta, reloj y más
terms-title-alone = Fichas
terms-stake-title = Apuesta
terms-stake-note = Las fichas son solo por diversión: ni se compran ni se venden.
terms-stake-limits = Con apuesta no hay ventajas ni pausas, y nadie entra tarde. La partida solo se puede parar a partir de la ronda { $hand }, si en cada asiento hay una persona y todas aceptan.
terms-stake-limits-alone = Con apuesta, una partida contra la IA no se puede terminar antes.
terms-clock-title = Reloj
terms-clock-note = Si se acaba el tiempo, una IA juega ese turno.
terms-public = Pública
terms-private = Privada
terms-public-title = Mesa pública
terms-public-note = Sale en la lista, y cualquiera puede unirse.
terms-hints = Pistas
terms-hints-note = Cualquiera puede pedir una jugada y ver qué cartas forman su fase.

## Showing them in the waiting room

terms-phases =
    { $count ->
        [one] { $count } fase
       *[other] { $count } fases
    }
terms-heading = Reglas de la mesa
terms-standard-rules = Reglas estándar
terms-hints-allowed = Con pistas
terms-new = Nuevo
terms-differences = Qué cambia en las reglas
terms-guide = Fases y reglas
terms-change = Cambiar las reglas
terms-choices = Las opciones
terms-unsaved = Tus cambios aún no están guardados.
terms-forget = Deshacerlos
terms-save = Guardar las reglas
