## Every page

site-name = Ten Steps
page-number = { $number }
preview-picture = Diez cartas que suben diez peldaños sobre una mesa verde

## Link previews

screen-headline =
    { $screen ->
        [table] Ven a jugar a { site-name }
        [replay] Una partida de { site-name }, jugada a jugada
        [club] Únete a nuestro club en { site-name }
       *[other] { site-name }
    }
screen-description =
    { $screen ->
        [table] Abre este enlace para sentarte o mirar. Gratis, sin registro y sin anuncios.
        [replay] Mira la repetición, descubre quién tuvo suerte y verifica los repartos.
        [club] Abre este enlace para unirte: un solo lugar para nuestras partidas, nuestra clasificación y nuestro chat. Gratis, sin registro y sin anuncios.
       *[other] Un rummy gratis de diez fases. Juega con amigos o contra la IA, sin registro y sin anuncios.
    }

## For a browser that cannot run the game

no-script = { site-name } necesita JavaScript para repartir las cartas. Estas páginas funcionan sin él:
old-browser = Este navegador es demasiado antiguo para { site-name }
old-browser-ios = En un iPhone o iPad, actualiza a iOS 16.2 o posterior: abre Ajustes (o Configuración), luego General y luego Actualización de software.
old-browser-others = En otros dispositivos, usa Chrome o Edge 111, Firefox 121, Safari 16.2 o algo más nuevo.
old-browser-rules = Leer cómo se juega

## The home page, in the same words as client/home.ftl

home-profile = Perfil
home-sign-in = Entrar
home-links = Sobre el juego
home-pitch = Reúne tríos y escaleras. Supera las fases. Llega primero a la cima.
home-play = Jugar ahora
home-game = 2 rivales IA, nivel normal, unos 10 min
home-learn = Aprender en 3 minutos
home-friends = Jugar con amigos
home-free = Gratis, sin registro y sin anuncios.
home-more = Más
home-code = Código de mesa
home-pad = Libreta
home-new-club = Crear un club
home-lobby = Mesas públicas
home-lesson = Lección
home-no-script = Activa JavaScript para jugar.

## The pages that teach the game

page-rules-label = Reglas
page-rules-title = Cómo se juega
page-rules-summary = Del primer reparto al último peldaño.
page-card-label = Fases
page-card-title = Hoja de fases
page-card-summary = Una hoja para imprimir y tener en la mesa.
page-faq-label = Dudas
page-faq-title = Preguntas
page-faq-summary = Respuestas rápidas y discusiones resueltas.
page-strategy-label = Estrategia
page-strategy-title = Cómo ganar
page-strategy-summary = Cinco buenas costumbres y las probabilidades.
page-history-label = Historia
page-history-title = Historia
page-history-summary = De dónde viene el juego.

## The frame around those pages

frame-title = { $page } · { site-name }
frame-title-with-rules = { $page } · { $rules } · { site-name }
frame-description = { site-name }, un rummy gratis de diez fases. { $title }: { $summary }
frame-to-table = A la mesa
frame-play = Jugar
frame-trademark = { site-name } es un juego gratuito e independiente de la familia de Phase 10. Phase 10 es una marca de Mattel, que no tiene nada que ver con él.

## Which rules a page describes

shown-choice = Qué reglas
shown-table = Mesa { $code }
shown-preset = Reglas «{ $preset }»
shown-house-rules = Reglas de la casa

## Around an article

article-table = En esta mesa
article-changes = Qué cambia
article-stake =
    { $chips ->
        [0] No se apuestan fichas.
        [one] La apuesta es de { $chips } ficha.
       *[other] La apuesta es de { $chips } fichas.
    }
article-slow-clock =
    Es una partida de varios días. Tienes { $unit ->
        [day]
            { $count ->
                [one] un día
               *[other] { $count } días
            }
        [hour]
            { $count ->
                [one] una hora
               *[other] { $count } horas
            }
       *[minute] { $count } minutos
    } para cada turno.
article-clock = Si juegan dos personas o más, una IA juega tu turno pasados { $seconds } segundos.
article-pause = Cualquiera de los que juegan puede pausar la partida o reanudarla.
article-hints-for =
    { $count ->
        [one] Un jugador puede pedir pistas.
       *[other] { $count } jugadores pueden pedir pistas.
    }
article-no-changes = Se juega con las reglas estándar.
article-contents = En esta página
article-to-table = Volver a la mesa
article-play-these = Jugar con estas reglas
article-play = Jugar una partida
article-print = Imprimir las fases

## Sentences that more than one page has

places-of-the-rest =
    { $phases ->
        [1] Entre los demás, va delante quien tenga menos puntos.
       *[other] Entre los demás, va delante quien haya completado más fases y, después, quien tenga menos puntos.
    }
places-when-stopped =
    { $by ->
       *[phases] Entonces va delante quien haya completado más fases y, en caso de igualdad, quien tenga menos puntos.
        [points] Entonces va delante quien tenga menos puntos.
    }
stop-asks-finishers = También se pregunta a quienes ya terminaron, pero sin apuesta solo se les espera { $minutes } minutos o, en una partida de varios días, el tiempo de un turno.
stopped-after-finishing = Quien ya terminó conserva su puesto.
stopped-before-a-playoff = Si la partida se termina antes no hay desempate, y un desempate no se puede interrumpir.
leaving-a-playoff = Durante un desempate, solo quienes lo juegan tienen aún algo que pagar.

## The phase card, which is printed

paper-print = Imprimir
paper-no-script = Para imprimirla, elige Imprimir en el menú de tu navegador.
paper-players = De { $fewest } a { $most } jugadores, con { $cards } cartas cada uno.
paper-turn = Roba una carta, baja tu fase entera cuando puedas y descarta.
paper-groups = Una pareja o un trío son cartas del mismo número; una escalera, números seguidos.
paper-stop = Para terminar antes, se acuerda una última ronda.
paper-latecomer = Quien llega tarde empieza con el mínimo de fases y el máximo de puntos en juego.
paper-wilds = El comodín vale por cualquier carta menos un Salto. Ningún grupo es solo de comodines.

## Pictures of cards

picture-wild = C
picture-skip = Salto
picture-row = { $most }, { $next }
picture-allowed = Vale.
picture-not-allowed = No vale.
picture-points = Si te quedas con estas cinco cartas, sumas <b>{ $points }</b> puntos.
picture-place =
    { $place ->
        [1] Primero
        [2] Segundo
        [3] Tercero
       *[4] Cuarto
    }
picture-payouts = Cuatro jugadores, con una apuesta de { $stake }.

## The figures on the strategy page

trial-caption = Puesto a prueba
trial-question =
    { $tip ->
        [discards] ¿Y si una IA tira cartas sin mirar qué junta su rival?
        [wilds] ¿Y si una IA se guarda un comodín hasta que su rival baja?
        [shedding] ¿Y si una IA solo añade cartas a sus propios grupos?
       *[skips] ¿Y si una IA tira un Salto en cuanto lo tiene?
    }
trial-verdict =
    { $verdict ->
        [costly] Pierde mucho más a menudo.
        [harmful] Pierde más a menudo.
        [slight] Pierde un poco más a menudo.
       *[unclear] No hay una diferencia clara.
        [helpful] Sorpresa: le va mejor.
    }
trial-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } %
trial-result = Ganó el { $share } de { $games } partidas contra una gemela sin esa costumbre.
trial-interval = La línea marca la igualdad. Teniendo en cuenta la suerte, la cifra real está probablemente entre el { $low } y el { $high }.
odds-phase = Fase
odds-chance = Probabilidad
odds-percent = { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) } %
odds-one-in = 1 de cada { $deals }

## The page for a request that went wrong

error-page-title =
    { $code ->
        [not-found] Página no encontrada
        [no-such-table] Mesa no encontrada
        [bad-rules] No podemos usar esas reglas
        [too-many] Un momento, por favor
       *[other] Algo salió mal
    }
error-page-summary = Lo sentimos, este turno se salta.
error-page-advice = Si alguien te envió este enlace, pídeselo otra vez. Si estabas en una partida, la página de inicio te llevará de vuelta.
error-page-home = Ir al inicio
error-page-rules = Leer las reglas

## What is wrong with the rules in a page’s address

address-parameter = «{ $name }»
address-several-parameters = Esta dirección indica { $parameters }. Indica solo uno.
address-unknown-preset = No hay reglas llamadas «{ $name }». Prueba con { $presets }.
address-too-long = Las reglas de una dirección tienen { NUMBER($bytes, useGrouping: 0) } bytes como máximo.
address-unreadable = Este enlace llegó cortado o cambiado, así que no se pueden leer sus reglas.
address-unplayable = Ninguna mesa puede jugar con ellas ({ $reason }).
