challenges-title = Missionen
challenges-progress =
    { $won ->
        [0] { $count } kurze Spiele. Jeder Sieg öffnet das nächste.
       *[other] { $won } von { $count } gewonnen · { $stars } von { $most } Sternen
    }
challenges-all-won =
    { $missing ->
        [0] Alle { $count } gewonnen, mit allen Sternen. Gut gespielt!
        [one] Alle { $count } gewonnen! Ein Stern ist noch zu holen.
       *[other] Alle { $count } gewonnen! { $missing } Sterne sind noch zu holen.
    }
challenges-path = Alle Missionen
challenges-numbered = { $number }. { $title }
challenges-stop =
    { $status ->
        [locked] { challenges-numbered }, gesperrt
       *[open] { challenges-numbered }, als Nächstes dran
        [won] { challenges-numbered }, gewonnen, { challenges-stars }
    }
challenges-stars = { $stars } von { $most } Sternen
challenges-rival =
    { $level ->
        [easy] { $name } (leicht)
       *[normal] { $name } (normal)
        [expert] { $name } (Profi)
    }
challenges-against = Gegen { $rivals } · ca. { $minutes } Min.
challenges-stake =
    { $rivals ->
        [1] Du gewinnst oder verlierst { $stake } Chips.
       *[other] { $stake } Chips pro Gegner: Du gewinnst oder verlierst bis zu { $total }.
    }
challenges-no-stake =
    { $why ->
        [rules] Wegen des Vorsprungs geht es nicht um Chips.
        [won] Schon gewonnen, darum geht es nicht um Chips.
       *[short] Dir fehlen Chips, darum geht es um keine.
    }
challenges-how-stars = Ein Sieg bringt einen Stern, mit einer Genauigkeit von { $second } zwei und mit { $third } drei. Ein Zug mit Tipp bringt keine Genauigkeit.
challenges-best = Beste Genauigkeit: { $accuracy }.
challenges-locked = Gewinne Mission { $before }, um diese zu öffnen.
challenges-play = Mission { $number } spielen
challenges-play-again = Noch mal spielen
challenges-continue = Mission { $number } fortsetzen
challenges-show-next = Mission { $number } zeigen

challenges-tile-next = Nächste: { $number } von { $count }
challenges-tile-playing = Weiter mit Nr. { $number }
challenges-tile-all-won = { $stars } von { $most } Sternen

challenges-counting = Sterne werden gezählt …
challenges-earned =
    { $needed ->
        [0] Genauigkeit { $accuracy }. Alle Sterne!
       *[other] Genauigkeit { $accuracy }. Den nächsten Stern gibt es ab { $needed }.
    }
challenges-kept = Genauigkeit { $accuracy }. Du behältst deine { $stars } Sterne.
challenges-another =
    { $rivals ->
        [1] Beim nächsten Versuch geht es um { $total } Chips.
       *[other] Beim nächsten Versuch geht es um bis zu { $total } Chips.
    }
challenges-another-no-stake =
    { $why ->
        [short] Dir fehlen Chips, darum geht es beim nächsten Versuch um keine.
       *[other] Beim nächsten Versuch geht es nicht um Chips.
    }
challenges-won = Mission { $number } gewonnen.
challenges-next = Nächste Mission
challenges-try-again = Noch mal
