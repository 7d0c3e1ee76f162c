verbatim = { $text }

## Cards and phases

notation-not-a-card = { $text } no es una carta. Las cartas se escriben así: R5, B12, W y S
notation-not-a-group = { $text } no es un grupo, como { "'set 3'" } o { "'run 4'" }
notation-not-a-kind = { $text } no es un tipo de grupo: usa { $kinds }
notation-group-count = una fase tiene de 1 a { $most } grupos
notation-small-group = un grupo tiene al menos 2 cartas
notation-large-phase = una fase tiene { $most } cartas como máximo, y esta tiene { NUMBER($cards, useGrouping: 0) }

## A field of some JSON

field-fault = { $field }: { $cause }
field-not-rules = se esperaba un objeto, como { $example }
field-not-unicode = un nombre o un valor no es Unicode válido
field-choose-from = elige entre { $values }
field-clash = { $value } no es compatible con { $other }: { $theirs }
field-clash-head-start = always no es compatible con una ventaja
field-head-start-too-long = { $most } como máximo, para que quede una fase por hacer
field-no-such-seat = solo hay { $seats } asientos
field-unknown = El objeto tiene un campo desconocido, { $name }
field-wrong-type = Se esperaba { $type } y llegó { $given }
field-out-of-range = Se esperaba { $type } { $bound }
field-wrong-length = Se esperaba { $type } de longitud { $bound }
field-missing = Al objeto le falta el campo obligatorio { $name }
field-wrong-value = El valor { $value } no está entre los permitidos
field-wrong-pattern = Se esperaba { $type } con el patrón { $pattern }
field-number-too-large = El número está fuera de rango

## Why a request is not JSON

json-cut-short = termina antes de tiempo
json-malformed = hay un error en el byte { NUMBER($byte, useGrouping: 0) }
