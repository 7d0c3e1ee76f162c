typed-examples = «2 tríos», «escalera de 7» o «7 cartas de un color»

## The list as a whole

typed-empty = escribe una fase en cada línea, como { typed-examples }
typed-only-comments = una línea que empieza con # es un comentario. Escribe las fases sin ese signo
typed-too-many-phases = una partida tiene { $most } fases como máximo
typed-too-long = una lista tiene como máximo { $lines } líneas y { $words } palabras y signos

## Where a phase begins and ends

typed-one-phase-a-line = pon cada fase en su propia línea, con + entre sus grupos
typed-too-much = es demasiado para una sola fase. Pon cada fase en su propia línea
typed-new-or-continued = puede ser una fase nueva o parte de la anterior. Empiézala como las demás fases, o une las dos con +
typed-new-or-same-paragraph = puede ser una fase nueva o parte de la anterior. Deja una línea en blanco entre las dos, o únelas con +
typed-comment-or-phase = puede ser un comentario o una fase. Quita el #, o pon // en su lugar
typed-label-alone = este número no tiene fase. Escribe una o borra la línea
typed-label-or-count = el { $number } puede numerar la línea o contar grupos. Escribe «{ $number }.» para numerar la línea, o «{ $number } x» para contar
typed-may-be-a-note = { $fault }. Si esta línea es un título o una nota, ponle # delante

## Groups and their numbers

typed-not-understood = no se entiende «{ $word }». Prueba con { typed-examples }
typed-unknown-word = no se entiende «{ $word }». Prueba con { typed-examples }. Las fases se pueden escribir en { $languages }
typed-language = { LANGUAGE($tag) }
typed-set-or-run = «{ $word }» puede referirse a cartas iguales o a una escalera. Escribe «cuarteto» o «escalera de 4»
typed-what-kind = indica qué tipo de grupo es, como en { typed-examples }
typed-how-many = indica cuántos grupos y de cuántas cartas, como en «2 escaleras de 4»
typed-group-missing = falta un grupo al final. Añádelo, o termina antes la línea
typed-count-first = pon cada cantidad delante de su grupo, como en «2 tríos»
typed-count-each-group = dale a cada grupo su cantidad, como en «2 tríos + 2 escaleras de 2»
typed-any-what = indica qué puede ser cualquiera, como en «escalera de 4 de cualquier color»
typed-any-colour-run = escribe «escalera de 4» si da igual el color, o «escalera de color de 4» si es de uno solo

## Remarks on a group

typed-numbers-differ = «{ $first }» no coincide con «{ $second }». Deja solo uno
typed-card-count = eso suma { NUMBER($cards, useGrouping: 0) } cartas, no { $typed }. Corrige uno de los números
typed-said-twice = puede que diga lo mismo dos veces. Pon + entre los grupos, o deja solo uno
typed-two-parts = tiene dos partes que pueden ser dos grupos o uno. Pon + entre los grupos, o deja solo una
typed-say-of-each = dilo de cada grupo al que se refiera, como en «escalera de 3 de un color + …»
typed-example = quita el ejemplo

## What no phase can ask for

typed-no-such-group = ningún grupo es todo eso a la vez. Pon + entre los grupos, como en «trío + escalera de 4»
typed-named-parity = quien juega elige entre pares e impares, así que escríbelo como en «8 pares o impares»
typed-named-colour = quien juega elige el color, así que escríbelo como en «7 cartas de un color»
typed-mixed-colours = un grupo es de un solo color o de cualquiera, así que escribe «escalera de color de 4» o «escalera de 4»
typed-counted-colours = un grupo es de un solo color o de cualquiera. Para dos, escribe «2 escaleras de color de 4»
typed-wilds = una fase no puede pedir ni prohibir comodines o Saltos, así que quita eso
typed-choice = una fase no puede dar a elegir, así que deja solo un lado de la «o»
