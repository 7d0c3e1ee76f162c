### Each follows "Zeile 3:", so a whole sentence begins with a capital. None ends in a full stop.

typed-examples = „2 Drillinge“, „Siebenerfolge“ oder „7 Karten einer Farbe“

typed-empty = Schreib in jede Zeile eine Phase, etwa { typed-examples }
typed-only-comments = Eine Zeile, die mit # beginnt, ist ein Kommentar. Schreib Phasen ohne das Zeichen
typed-too-many-phases = Ein Spiel hat höchstens { $most } Phasen
typed-too-long = Eine Liste hat höchstens { $lines } Zeilen und { $words } Wörter und Zeichen

typed-one-phase-a-line = Schreib jede Phase in eine eigene Zeile und + zwischen ihre Gruppen
typed-too-much = Das ist zu viel für eine Phase. Schreib jede Phase in eine eigene Zeile
typed-new-or-continued = Das kann eine neue Phase sein oder zur vorigen gehören. Beginne sie wie die anderen Phasen oder verbinde beide mit +
typed-new-or-same-paragraph = Das kann eine neue Phase sein oder zur vorigen gehören. Lass eine Zeile dazwischen frei oder verbinde beide mit +
typed-comment-or-phase = Das kann ein Kommentar oder eine Phase sein. Lass das # weg oder ersetze es durch //
typed-label-alone = Zu dieser Nummer fehlt die Phase. Schreib eine dazu oder lösche die Zeile
typed-label-or-count = Die { $number } kann die Zeile nummerieren oder Gruppen zählen. Schreib „{ $number }.“ als Nummer oder „{ $number } x“ als Anzahl
typed-may-be-a-note = { $fault }. Ist diese Zeile ein Titel oder eine Notiz, setz ein # davor

typed-not-understood = „{ $word }“ ist unbekannt. Versuch { typed-examples }
typed-unknown-word = „{ $word }“ ist unbekannt. Versuch { typed-examples }. Phasen kannst du auf { $languages } schreiben
typed-language = { LANGUAGE($tag) }
typed-set-or-run = „{ $word }“ kann einen Satz oder eine Folge meinen. Schreib „Vierling“ oder „Viererfolge“
typed-what-kind = Gib die Art der Gruppe an, etwa { typed-examples }
typed-how-many = Gib an, wie viele Gruppen mit wie vielen Karten, etwa „2 Drillinge“
typed-group-missing = Am Ende fehlt eine Gruppe. Ergänze sie oder beende die Zeile früher
typed-count-first = Schreib die Anzahl vor ihre Gruppe, etwa „2 Drillinge“
typed-count-each-group = Gib jeder Gruppe ihre eigene Anzahl, etwa „2 Drillinge + 2 Zweierfolgen“
typed-any-what = Gib an, was beliebig sein darf, etwa „Viererfolge in beliebigen Farben“
typed-any-colour-run = Schreib „Viererfolge“ für beliebige Farben oder „Viererfolge einer Farbe“

typed-numbers-differ = „{ $first }“ und „{ $second }“ widersprechen sich. Behalte eines davon
typed-card-count = Das ergibt { NUMBER($cards, useGrouping: 0) } Karten, nicht { $typed }. Korrigiere eine der Zahlen
typed-said-twice = Hier steht vielleicht zweimal dasselbe. Setz + zwischen Gruppen oder behalte nur eine
typed-two-parts = Diese zwei Teile können zwei Gruppen sein oder eine. Setz + zwischen Gruppen oder behalte nur einen Teil
typed-say-of-each = Schreib es zu jeder Gruppe, für die es gilt, etwa „Dreierfolge einer Farbe + …“
typed-example = Lass das Beispiel weg

typed-no-such-group = Keine Gruppe ist das alles zugleich. Setz + zwischen Gruppen, etwa „Drilling + Viererfolge“
typed-named-parity = Ob gerade oder ungerade, wählt man beim Spielen. Schreib also etwa „8 gerade oder ungerade“
typed-named-colour = Die Farbe wählt man beim Spielen. Schreib also etwa „7 Karten einer Farbe“
typed-mixed-colours = Eine Gruppe hat eine Farbe oder beliebige. Schreib also „Viererfolge einer Farbe“ oder „Viererfolge“
typed-counted-colours = Eine Gruppe hat eine Farbe oder beliebige. Für zwei schreib „2 Viererfolgen je einer Farbe“
typed-wilds = Eine Phase kann Joker und Aussetzen-Karten weder verlangen noch verbieten. Lass das also weg
typed-choice = Eine Phase kann keine Wahl lassen. Behalte also nur eine Seite des „oder“
