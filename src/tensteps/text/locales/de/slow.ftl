refused-bad-clock = Das Zeitlimit für einen Zug liegt zwischen 5 Sekunden und 10 Minuten, an einem privaten Tisch auch zwischen einer Stunde und 3 Tagen.
refused-slow-and-public = An einem offenen Tisch ist das Zeitlimit höchstens 10 Minuten. Wähle ein kürzeres oder lass den Tisch privat.
refused-cover-at-slow-table = In einem mehrtägigen Spiel wird niemand übergangen. Alle haben Zeit, bis ihr Zeitlimit abläuft.
refused-host-has-time = In einem mehrtägigen Spiel hat die Spielleitung für den Start so viel Zeit wie für einen Zug.
refused-nudge-not-slow = Anstupsen geht nur in einem mehrtägigen Spiel.
refused-nudged-already = Diese Person wurde in diesem Zug schon angestupst.
