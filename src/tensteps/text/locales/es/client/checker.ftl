## The page

check-page-title = Verifica los repartos de una partida · Ten Steps
check-description = Verifica con su registro que las cartas de una partida de Ten Steps se repartieron limpiamente. Funciona sin conexión.
check-title = Verifica los repartos de una partida
check-intro = Esta página vuelve a repartir una partida de Ten Steps a partir de su registro y compara cada carta. No envía nada a ningún lado. El registro está en la repetición de la partida, en «Reparto limpio».
check-home = Ten Steps
check-no-script = El verificador necesita JavaScript.
check-paste = Pega un registro, o un correo entero que lo contenga
check-button = Verificar los repartos
check-choose-file = O elige un archivo
check-keep-title = Guarda una copia
check-keep = Esta página es un solo archivo. Una copia guardada funciona sin conexión, con los registros de cualquier sitio.
check-download = Descargar el verificador
check-pasted = Lo que pegaste
check-nothing = Aún no hay nada que verificar.
check-nothing-detail = Pega un registro o elige un archivo.
check-unreadable = No se puede leer este archivo.
check-unreadable-detail = Elígelo otra vez o pega su texto.
check-source = El código fuente está en { $url }

## The deals and the numbers that they follow from

check-deals = Las cartas que se repartieron
check-deal = Ronda { $hand }: { $name }
check-numbers = La huella y los números
check-commitment = Huella del secreto (commitment)
check-secret = El secreto del servidor
check-nonce = Número al azar (nonce): { $name }

## Findings

check-passed = Los repartos son correctos.
check-passed-detail = Mesa { $code }, partida { $game }. Final: { $ended }.
check-secret-matches = El secreto coincide con su huella.
check-secret-matches-detail = La mesa la muestra antes de empezar la partida.
check-secret-matches-detail-matched = La mesa la muestra desde el primer reparto.
check-shuffles = Cada mezcla de las cartas sale del secreto.
check-shuffles-detail =
    { $count ->
        [one] { $count } jugador le añadió un número al azar. De ahí sale también quién reparte primero.
       *[other] { $count } jugadores le añadieron un número al azar. De ahí sale también quién reparte primero.
    }
check-no-nonces = Nadie añadió un número al azar.
check-no-nonces-detail = Quién reparte primero y cada mezcla salen del secreto, pero el servidor lo eligió por su cuenta.
check-matched = Los jugadores robaron de extremos opuestos del mazo.
check-matched-detail = Así, toda partida como esta que pase con la misma huella da a cada asiento los mismos repartos, y las mismas cartas al robar, salvo que se acabe el mazo.
check-latecomers =
    { $count ->
        [one] { $names } llegó tarde y no añadió un número al azar.
       *[other] { $names } llegaron tarde y no añadieron números al azar.
    }
check-latecomers-detail = Las mezclas quedaron fijadas antes del primer reparto, y quien llega tarde depende de quienes ya estaban.
check-cards = Todas las cartas salieron de esas mezclas.
check-cards-detail = Revisamos { $followed }. Nadie jugó una carta que no tuviera, y los puntos cuadran.
check-count-deals =
    { $count ->
        [one] { $count } reparto
       *[other] { $count } repartos
    }
check-count-draws =
    { $count ->
        [one] { $count } carta robada del mazo
       *[other] { $count } cartas robadas del mazo
    }
check-count-reshuffles =
    { $count ->
        [one] { $count } mezcla del pozo
       *[other] { $count } mezclas del pozo
    }
check-not-rules = Sin verificar: las reglas del juego.
check-not-rules-detail = Es decir, a quién le tocaba, si las fases se bajaron bien y quién ganó.
check-not-hand = Sin verificar: lo que viste en tu mano.
check-not-hand-detail = Compara las cartas de abajo con las que recuerdas.
check-not-signed = Sin verificar: que esta sea la partida que jugaste.
check-not-signed-detail = Cualquiera podría inventar una partida que pase. Compara la huella de abajo con la que anotó tu navegador antes de la partida, que aparece en su repetición, y busca tu propio número al azar.
check-not-signed-detail-matched = Cualquiera podría inventar una partida que pase. Compara la huella de abajo con la que anotó tu navegador, que aparece en la repetición, y con las de los demás jugadores del día.

## A failed check

check-failed = No pasó la verificación.
check-other-game = El registro que envió el servidor no es de la partida de esta página.
check-against-note = El registro es coherente, pero no coincide con lo que anotó este navegador.
check-too-large = Demasiado grande: un registro tiene { $bytes } bytes como máximo, y esto tiene más.
check-fault-at = Línea { $line }: { $fault }.

## Faults of the file

check-not-a-record = esto no es un registro, que empieza con «{ $title }»
check-newer = este registro es de la versión { $version }, y este verificador lee hasta la { $newest }: descarga uno más nuevo del sitio
check-empty = el archivo está vacío, así que no es un registro o llegó cortado
check-cut-after = el registro está cortado después de esta línea
check-cut-within = el registro está cortado, o alterado, en esta línea
check-second-record = aquí empieza un segundo registro: verifícalos de uno en uno
check-added-after = esta línea se añadió después del final del registro
check-added-before = esta línea se añadió o se movió por encima del título del registro

## Why a line fails its check value

check-damage-altered = esta línea se alteró, o se quitaron o movieron líneas anteriores
check-damage-altered-name = { check-damage-altered }. Si el nombre tenía tildes o emojis, una codificación pudo perderlos
check-damage-restyled = un programa de correo o un editor cambió aquí la puntuación, por ejemplo comillas rectas por curvas. { check-damage-advice }
check-damage-invisible = un programa de correo o un editor puso aquí caracteres invisibles. { check-damage-advice }
check-damage-encoding = parece que aquí se perdieron caracteres por una codificación distinta de UTF-8. { check-damage-advice }
check-damage-advice = Pide el registro como archivo adjunto
check-damage-raw-mail = esto es el código fuente de un correo, en la codificación quoted-printable. Copia el texto del correo

## A line that is not of the kind that should come next

check-expected-code = se esperaba el código de la mesa
check-expected-game = se esperaba el número de la partida
check-expected-ended = se esperaba la hora a la que terminó la partida
check-expected-dealing = se esperaba «dealing: matched»
check-expected-commitment = se esperaba la huella
check-expected-secret = se esperaba el secreto, en 64 cifras hexadecimales
check-expected-phase = se esperaba una fase
check-expected-rule = se esperaba una opción con su valor
check-expected-deal = se esperaba el siguiente reparto
check-expected-result = se esperaba el resultado
check-expected-end = se esperaba «end of record»
check-expected-move = se esperaba una jugada
check-expected-stop = se esperaba «stop»
check-expected-head-start = se esperaba una ventaja por asiento, como [0, 2]
check-expected-latecomer = se esperaba un asiento, con la persona que llegó tarde a él
check-expected-seat = se esperaba el asiento { $seat }
check-expected-nonce = se esperaba el número al azar del asiento { $seat }
check-expected-cards = se esperaban las cartas del asiento { $seat }
check-expected-score = se esperaban los puntos del asiento { $seat }
check-expected-total = se esperaba que el asiento { $seat } terminara con un total de { NUMBER($total, useGrouping: 0) }

## A line that disagrees with the game as it was dealt again

check-against-shuffle = según la mezcla, esta línea debería ser «{ $text }»
check-card-not-held = según la mezcla, este jugador no tenía ningún { $card }
check-against-moves = según las jugadas, esta línea debería ser «{ $text }»
check-wrong-points = según las jugadas, los puntos de las cartas que quedaron en esta mano suman { $points }
check-wrong-total = según las jugadas, este total debería ser { $total }
check-wrong-secret = el secreto no coincide con su huella
check-rule-repeated = esta regla ya apareció antes
check-ai-nonce = una IA tiene un número al azar, así que el servidor pudo elegir los repartos
check-wrong-phase = según las reglas y las jugadas, aquí debería decir «{ $text }»
check-wrong-dealer = debería repartir el siguiente jugador por la izquierda
check-wrong-turn = un turno empieza robando una carta y termina descartando una
check-no-card = ahí no había ninguna carta que robar
check-no-swaps = las reglas de esta partida no permiten cambiar comodines
check-no-wild-to-swap = ahí no había ningún comodín que llevarse

## What cannot have happened

check-not-in-version-1 =
    { $what ->
       *[rule] un registro de la versión 1 no puede tener esta regla
        [seats] un registro de la versión 1 no puede tener más de 6 asientos
        [stop] un registro de la versión 1 no puede tener un final anticipado
        [latecomer] un registro de la versión 1 no puede tener a alguien que llegó tarde
        [matched] un registro de la versión 1 no puede tener un reparto común
    }
check-too-many-seats = una partida tiene { $most } asientos como máximo
check-matched-seats = un reparto común solo tiene { $most } asientos
check-matched-nonce = un reparto común no tiene números al azar
check-head-start-no-seat = no hay un asiento { $seat } al que dar ventaja
check-join-in-hand = solo se puede añadir un asiento entre rondas
check-join-wrong-seat = el asiento nuevo debería ser el { $seat }
check-takeover-not-in-play = el asiento { $seat } no está en juego, así que nadie puede ocuparlo
check-takeover-of-person = una persona sigue en el asiento { $seat }, así que nadie puede ocuparlo
check-latecomer-nonce = quien llega tarde no añade un número al azar
check-not-a-seats-move = «{ $text }» no es la jugada de un asiento
check-stopped-already = ya se había decidido terminar la partida
check-stop-too-late = la última ronda ya terminó, así que no hay nada que detener
check-not-over = nada puso fin a la partida: nadie terminó, no se detuvo y no llegó a un límite de rondas
check-in-playoff = un desempate no se puede detener ni admite a nadie más
