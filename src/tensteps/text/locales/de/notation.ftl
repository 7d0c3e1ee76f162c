verbatim = { $text }

notation-not-a-card = { $text } ist keine Karte. Karten sehen so aus: R5, B12, W und S
notation-not-a-group = { $text } ist keine Gruppe wie { "'set 3'" } oder { "'run 4'" }
notation-not-a-kind = { $text } ist keine Art von Gruppe: Nimm { $kinds }
notation-group-count = eine Phase hat 1 bis { $most } Gruppen
notation-small-group = eine Gruppe hat mindestens 2 Karten
notation-large-phase = eine Phase hat höchstens { $most } Karten, und diese hat { NUMBER($cards, useGrouping: 0) }

field-fault = { $field }: { $cause }
field-not-rules = erwartet wird ein Objekt wie { $example }
field-not-unicode = ein Name oder ein Wert ist kein gültiges Unicode
field-choose-from = zur Wahl stehen { $values }
field-clash = { $value } passt nicht zu { $other }: { $theirs }
field-clash-head-start = always passt nicht zu einem Vorsprung
field-head-start-too-long = höchstens { $most }, damit eine Phase übrig bleibt
field-no-such-seat = es gibt nur { $seats } Plätze
field-unknown = Das Objekt enthält das unbekannte Feld { $name }
field-wrong-type = Erwartet wird { $type }, nicht { $given }
field-out-of-range = Erwartet wird { $type } { $bound }
field-wrong-length = Erwartet wird { $type } der Länge { $bound }
field-missing = Dem Objekt fehlt das Pflichtfeld { $name }
field-wrong-value = Der Wert { $value } steht nicht zur Wahl
field-wrong-pattern = Erwartet wird { $type } nach dem Muster { $pattern }
field-number-too-large = Die Zahl liegt außerhalb des Wertebereichs

json-cut-short = es endet zu früh
json-malformed = bei Byte { NUMBER($byte, useGrouping: 0) } ist ein Fehler
