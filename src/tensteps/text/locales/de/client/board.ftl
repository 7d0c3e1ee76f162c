board-heading = Ten Steps, Runde { $hand }
board-ladder = Der Aufstieg
board-moves = Bisherige Züge
board-hand = Runde { $hand }
board-call-turn = Du bist dran · { $title }
board-call-stop = Aufhören? · { $title }
board-call-company = Jemand ist an deinem Tisch · { $title }
board-call-latecomer = Jemand will mitspielen · { $title }

deck-draw = Vom Stapel ziehen
deck-count =
    { $count ->
        [one] { $count } Karte im Stapel
       *[other] { $count } Karten im Stapel
    }
pile-take = { CAPITAL(FORM($card, "acc")) } nehmen
pile-throw = Auf die Ablage werfen, dort liegt { FORM($card, "nom") }
pile-throw-on-empty = Auf die leere Ablage werfen
pile-shows = Auf der Ablage liegt { FORM($card, "nom") }
pile-is-empty = Die Ablage ist leer
pile-completes = Nimm!
pile-empty = leer

hand-label = Deine Hand
hand-sort =
    { $by ->
       *[number] Nach Zahl ordnen
        [colour] Nach Farbe ordnen
    }
hand-just-drawn = gerade gezogen
hand-in-phase = Teil deiner Phase
hand-fits = passt an eine Gruppe
hand-swaps = gegen einen Joker tauschbar
hand-badge-new = neu
hand-badge-fits = passt
hand-badge-swap = Tausch

reactions-label = Reaktionen
reactions-open = Etwas sagen
reactions-caption = Sagen
reaction-said = <speaker>{ $name }: </speaker>{ $phrase }
