### Why cards, phases and rules cannot be read. Notation, and the names of fields, types and
### values, are the same in every language.

# Text that a program gave in place of a message.
verbatim = { $text }

## Cards and phases. Each is the end of a sentence, so it has no capital and no full stop.

notation-not-a-card = { $text } is not a card. Cards look like R5, B12, W and S
notation-not-a-group = { $text } is not a group, such as { "'set 3'" } or { "'run 4'" }
notation-not-a-kind = { $text } is not a kind of group: use { $kinds }
notation-group-count = a phase has 1 to { $most } groups
notation-small-group = a group has at least 2 cards
notation-large-phase = a phase has at most { $most } cards, and this one has { NUMBER($cards, useGrouping: 0) }

## A $field of some JSON, such as "rules.places", and the $cause: one of those above or below

field-fault = { $field }: { $cause }
field-not-rules = expected an object, such as { $example }
field-not-unicode = a name or a value is not valid Unicode
field-choose-from = choose from { $values }
field-clash = { $value } cannot go with { $other }: { $theirs }
field-clash-head-start = always cannot go with a head start
field-head-start-too-long = at most { $most }, so that a phase is left to do
field-no-such-seat = there are only { $seats } seats
field-unknown = Object contains unknown field { $name }
field-wrong-type = Expected { $type }, got { $given }
# $bound is as in ">= 1".
field-out-of-range = Expected { $type } { $bound }
field-wrong-length = Expected { $type } of length { $bound }
field-missing = Object missing required field { $name }
field-wrong-value = Invalid enum value { $value }
field-wrong-pattern = Expected { $type } matching regex { $pattern }
field-number-too-large = Number out of range

## Why a request is not JSON. Each is the $cause of refused-bad-json.

json-cut-short = it ends too soon
json-malformed = it is malformed at byte { NUMBER($byte, useGrouping: 0) }
