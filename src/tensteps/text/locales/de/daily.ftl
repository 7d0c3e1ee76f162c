refused-daily-bad-date = Das ist kein Datum. Gib Jahr, Monat und Tag an, etwa { $example }.
refused-daily-not-yet = Dieser Tag hat noch nirgends begonnen: Das neueste Tagesspiel ist vom { $latest }. Prüfe das Datum auf deinem Gerät.
refused-daily-too-old = Für diesen Tag gibt es kein Tagesspiel: Das erste ist vom { $first }.
refused-daily-no-practice-yet = Alle haben bei diesem Tagesspiel einen Versuch. Üben kannst du es, sobald der Tag überall vorbei ist.
