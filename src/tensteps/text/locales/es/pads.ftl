pad-former-player = Cuenta eliminada

## A hand that cannot be

pad-wrong-seat-count = seats: esta libreta tiene { $seats }. Pon null para quien no jugó la ronda.
pad-seat-missing = { $name } sigue jugando. Indica si bajó y cuántos puntos le quedaron.
pad-out-without-laying = { $name } tiene 0 puntos, así que cerró. Nadie puede cerrar sin bajar su fase.
pad-two-went-out = Tanto { $one } como { $other } tienen 0 puntos, pero solo puede cerrar una persona.
pad-phase-missing = Indica qué fase bajó { $name }.
pad-phase-is-fixed = { $name } estaba en la fase { $phase } en esta ronda.
pad-no-such-phase = { $name } no pudo jugar la fase { $phase }: esta partida no la tiene.
pad-phase-done = { $name } ya había completado la fase { $phase }.

## Other refusals

pad-not-found = No hay ninguna libreta con ese código.
pad-no-such-hand = Las rondas se numeran desde el 1.
pad-not-scorer = Solo pueden cambiar esta libreta quien la creó y los miembros del club que juegan en ella.
pad-not-maker = Solo puede eliminar esta libreta quien la creó o quien administra su club.
pad-not-linked = Ningún nombre de esta libreta está vinculado a ti.
pad-game-over = La partida terminó antes de esta ronda.
pad-not-over = Esta partida aún no ha terminado.
pad-not-next = Anota primero la ronda { $hand }.
pad-not-last = Solo se puede borrar la última ronda, la { $hand }.
pad-misfit-first = Corrige primero la ronda { $hand }. Ya no cuadra con las anteriores.
pad-hand-changed = La ronda { $hand } se cambió en otro dispositivo.
pad-full = En una libreta caben { $most } rondas. Termina aquí la partida.
pad-no-hands = Aún no hay ninguna ronda anotada.
pad-playoff-due = Solo queda el desempate. Para compartir el primer puesto, anótalo sin que nadie cierre.
pad-too-many = Tienes { $most } libretas sin terminar. Termina o elimina alguna primero.
pad-bad-dealer = dealer: los asientos van del 0 al { $last }.
pad-player-twice = En el asiento { $seat } hay alguien que ya tiene otro asiento.
pad-player-not-member = Quien ocupa el asiento { $seat } no es miembro de este club.
pad-player-needs-club = El asiento { $seat } solo se puede vincular a otra persona en la libreta de un club.
