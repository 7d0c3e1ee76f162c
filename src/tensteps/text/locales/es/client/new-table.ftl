new-title = Una mesa nueva
new-who-plays = Quién juega
new-with-people = Con personas
new-against-ai = Contra la IA
new-make = Crear la mesa
new-start = Empezar la partida
new-rules-loading = Aún se están leyendo las reglas.
new-link-cut-short = Este enlace llegó cortado, así que estas son las reglas estándar. Pídelo otra vez.
