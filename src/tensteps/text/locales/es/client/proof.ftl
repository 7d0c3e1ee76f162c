proof-title = ¿Fue limpio el reparto?
proof-intro = Tu navegador puede volver a mezclar y repartir toda la partida, y comparar cada carta.
proof-noted-commitment = La huella que anotó este navegador
proof-noted-nonce = El número al azar que envió
proof-proves-title = Qué demuestra
proof-proves = Si pasa, con la huella anotada antes de la partida y tu propio número al azar, el servidor no pudo elegir los repartos y ninguna carta se movió durante la partida.
proof-limits-title = Qué no demuestra
proof-limits = El servidor conocía las cartas durante el juego, y ninguna verificación puede mostrar a quién se las dijo. Pudo elegir los repartos si se puso de acuerdo con otro jugador. Y esta página también viene del servidor.
proof-offline-title = Verificar sin este sitio
proof-source = Lee el código fuente de este sitio.
proof-download = Descargar el registro
proof-offline = <link>El verificador</link> es un solo archivo pequeño. Lee cualquier registro, sin conexión.
proof-record-failed = El registro no llegó. Revisa tu conexión e inténtalo de nuevo.

## What this browser noted before the game

proof-no-note = Este navegador no anotó nada al empezar la partida.
proof-no-note-detail = Así que no puede responder por el registro. Abre esta página en el dispositivo con el que jugaste.
proof-came-late = Llegaste con la partida empezada.
proof-came-late-detail = Los repartos ya estaban fijados, así que dependes de quienes estuvieron desde el principio.
proof-same-commitment = La huella es la que recibió este navegador.
proof-same-commitment-detail = Se anotó antes de la partida.
proof-other-commitment = La huella no es la que recibió este navegador.
proof-other-commitment-detail = No confíes en estos repartos.
proof-nonce-found = Tu número al azar está en el registro.
proof-nonce-found-detail = Este navegador lo creó después de ver la huella.
proof-no-nonce = Este navegador no añadió un número al azar.
proof-no-nonce-detail = El tuyo vino de otro dispositivo, o dejaste tu asiento antes de empezar.
proof-nonce-missing = Tu número al azar no está en el registro.
proof-nonce-missing-detail = O llegó tarde, o el servidor lo omitió. Dependes de los números de los demás.

## The same for a daily deal

proof-matched-proves = Si pasa, con la huella que anotó tu navegador, ninguna carta se movió desde entonces. Si la partida del día de otra persona pasa con la misma huella, tuvo los mismos repartos: compárala con la de tus amigos.
proof-matched-limits = El servidor eligió el secreto por su cuenta, y pudo escogerlo por sus cartas. Conocía las cartas durante el juego, igual que quien hubiera jugado antes esta partida. Y esta página también viene del servidor.
proof-matched-no-note = Este navegador no anotó la huella de la partida.
proof-matched-same-commitment-detail = Se anotó cuando este navegador mostró la partida por primera vez.
