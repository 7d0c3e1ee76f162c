verbatim = { $text }

## Cards and phases

notation-not-a-card = { $text } n’est pas une carte. Les cartes s’écrivent comme R5, B12, W et S
notation-not-a-group = { $text } n’est pas un groupe, comme { "'set 3'" } ou { "'run 4'" }
notation-not-a-kind = { $text } n’est pas un type de groupe : utilisez { $kinds }
notation-group-count = une phase a de 1 à { $most } groupes
notation-small-group = un groupe a au moins 2 cartes
notation-large-phase = une phase a au plus { $most } cartes, et celle-ci en a { NUMBER($cards, useGrouping: 0) }

## Fields

field-fault = { $field } : { $cause }
field-not-rules = un objet est attendu, comme { $example }
field-not-unicode = un nom ou une valeur n’est pas de l’Unicode valide
field-choose-from = choisissez parmi { $values }
field-clash = { $value } est incompatible avec { $other } : { $theirs }
field-clash-head-start = always est incompatible avec une avance
field-head-start-too-long = { $most } au plus, pour qu’il reste une phase à faire
field-no-such-seat = il n’y a que { $seats } places
field-unknown = L’objet contient un champ inconnu, { $name }
field-wrong-type = { $type } attendu, { $given } reçu
field-out-of-range = { $type } { $bound } attendu
field-wrong-length = { $type } de longueur { $bound } attendu
field-missing = Il manque à l’objet le champ obligatoire { $name }
field-wrong-value = La valeur { $value } ne fait pas partie des choix
field-wrong-pattern = { $type } conforme au motif { $pattern } attendu
field-number-too-large = Le nombre est hors limites

## Why a request is not JSON

json-cut-short = il s’arrête trop tôt
json-malformed = il y a une erreur à l’octet { NUMBER($byte, useGrouping: 0) }
