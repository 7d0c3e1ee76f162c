new-title = Neuer Tisch
new-who-plays = Wer spielt
new-with-people = Mit Leuten
new-against-ai = Gegen KI
new-make = Tisch eröffnen
new-start = Spiel starten
new-rules-loading = Die Regeln werden noch gelesen.
new-link-cut-short = Dieser Link ist unvollständig, darum gelten die Standardregeln. Lass ihn dir noch einmal schicken.
