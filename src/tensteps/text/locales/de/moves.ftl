move-too-long = Ein Zug ist ein Text mit höchstens { $most } Zeichen.
move-unknown = Ein Zug beginnt mit einem dieser Wörter: { $verbs }.
move-miswritten = Schreib diesen Zug so: { $example }.
move-not-a-number = { $text } ist keine Zahl.
move-not-a-card = { $cause }.

move-at-step-choose = Wähle zuerst deine Phase für diese Runde.
move-at-step-draw = Zieh zuerst eine Karte.
move-at-step-play = Du hast schon gezogen. Leg aus, leg an oder wirf ab, um den Zug zu beenden.
move-at-step-discard = Wirf jetzt ab. An diesem Tisch darfst du erst ab dem nächsten Zug anlegen.
move-at-step-deal = Diese Runde ist vorbei, und die nächste hat noch nicht begonnen.
move-at-step-over = Das Spiel ist vorbei.

move-not-in-hand =
    { $count ->
        [0] Du hast { FORM($card, "none") }.
        [one] Du hast nur { FORM($card, "one") }.
       *[other] Du hast nur { $count } { FORM($card, "plural") }.
    }
# The value begins a sentence.
move-group-noun =
    { $noun ->
        [set] Dieser Satz
        [run] Diese Folge
       *[group] Diese Gruppe
    }
    .acc =
        { $noun ->
            [set] diesen Satz
            [run] diese Folge
           *[group] diese Gruppe
        }
    .dat =
        { $noun ->
            [set] diesem Satz
            [run] dieser Folge
           *[group] dieser Gruppe
        }

move-choose-done = Phase { $phase } hast du schon geschafft.
move-choose-no-such-phase = Es gibt die Phasen 1 bis { $last }.

move-draw-empty-deck = Der Stapel ist leer.
move-draw-no-discard = Die Ablage ist leer. Zieh vom Stapel.
move-draw-skip = Eine Aussetzen-Karte darfst du nicht nehmen. Zieh vom Stapel.

move-lay-already-down = Deine Phase liegt schon. Leg jetzt an die Gruppen an.
move-lay-no-phase = Du hast keine Phase gewählt.
move-lay-group-count =
    { $groups ->
        [one] Deine Phase ist „{ $phase }“. Leg alles auf einmal aus, als eine Gruppe.
       *[other] Deine Phase ist „{ $phase }“. Leg alles auf einmal aus, als { $groups } Gruppen.
    }
move-lay-incomplete = Deine Phase ist „{ $phase }“. Wähle alle Karten dafür aus.
move-lay-exact-phase = An diesem Tisch legst du deine Phase mit genau { $size } Karten aus.
move-lay-exact-group = An diesem Tisch legst du { move-group-noun.acc } mit genau { $size } Karten aus.
move-lay-no-place = { CAPITAL(FORM($card, "nom")) } hat in „{ $phase }“ keinen Platz.
move-lay-long-run = Eine Folge hat höchstens { $most } Karten.
move-lay-skip = Eine Aussetzen-Karte gehört in keine Gruppe.
move-lay-all-wild = Jede Gruppe braucht mindestens eine Karte, die kein Joker ist.
move-lay-needs = { move-group-noun } braucht { $needs }.
move-lay-needs-instead = { move-group-noun } braucht { $needs }, nicht { FORM($strays, "acc") }.

move-hit-not-down = Leg erst deine eigene Phase aus, dann darfst du anlegen.
move-hit-no-such-group = Diese Gruppe liegt nicht auf dem Tisch.
move-hit-own-groups-only =
    { $count ->
        [one] Bis du eine Phase geschafft hast, darfst du nur an deine eigenen Gruppen anlegen.
       *[other] Bis du { $count } Phasen geschafft hast, darfst du nur an deine eigenen Gruppen anlegen.
    }
move-hit-does-not-fit = { CAPITAL(FORM($card, "nom")) } passt nicht an { move-group-noun.acc } ({ $group }). Anlegen kannst du dort { $takes }.
move-hit-wrong-end =
    { $end ->
        [low] { CAPITAL(FORM($card, "nom")) } passt nicht ans untere Ende dieser Folge ({ $group }). Die Folge nimmt { $takes }.
       *[high] { CAPITAL(FORM($card, "nom")) } passt nicht ans obere Ende dieser Folge ({ $group }). Die Folge nimmt { $takes }.
    }

move-swap-not-allowed = An diesem Tisch bleibt ein ausgelegter Joker, wo er ist.
move-swap-own-groups-only =
    { $count ->
        [one] Bis du eine Phase geschafft hast, darfst du Joker nur in deinen eigenen Gruppen tauschen.
       *[other] Bis du { $count } Phasen geschafft hast, darfst du Joker nur in deinen eigenen Gruppen tauschen.
    }
move-swap-no-wild = { move-group-noun } ({ $group }) hat keinen Joker zum Tauschen.
move-swap-does-not-fit = Für einen Joker aus { move-group-noun.dat } brauchst du { $wanted }, nicht { FORM($card, "acc") }.

move-only-the-table = Über „{ $move }“ entscheidet der Tisch. Es ist kein Spielzug.
move-join-in-hand = Ein neuer Platz kommt nur zwischen zwei Runden dazu.
move-join-table-full = Ein Tisch hat höchstens { $most } Plätze.
move-in-playoff = Es bleibt nur noch das Stechen, und das wird so zu Ende gespielt, wie es ist.

move-aim-not-a-skip = Nur eine Aussetzen-Karte richtet sich gegen jemanden.
move-aim-needed = Wähle, wer aussetzt.
move-aim-self = Du kannst dich nicht selbst aussetzen lassen.
move-aim-empty-seat = Auf diesem Platz spielt niemand.
move-aim-already-skipped = Diese Person muss schon aussetzen.
move-aim-next-only = An diesem Tisch setzt immer aus, wer als Nächstes dran ist.
