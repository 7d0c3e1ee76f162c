prompt-hand-over = Die Runde ist vorbei.
prompt-went-out = { subject.is } fertig!
prompt-their-turn = { $name } ist dran.
prompt-your-turn = Du bist dran.
prompt-reconnecting = Verbindet neu …
prompt-discard = Wirf eine Karte ab.
prompt-discard-spare = Wirf eine Karte ab, etwa { FORM($card, "acc") }.
prompt-discard-last = Wirf { FORM($card, "acc") } ab.
prompt-swaps =
    { $fits ->
        [true] Anlegen oder gegen Joker tauschen.
       *[false] Tausch sie gegen einen Joker.
    }

prompt-swap-by-pick = Wähle eine markierte Gruppe.
prompt-swap-by-drop = Leg sie auf eine markierte Gruppe.
prompt-seat-safe = Dein Platz und deine Karten sind sicher.
prompt-choose-phase = Wähle eine Phase für diese Runde.
prompt-draw = Zieh vom Stapel.
prompt-draw-or-take = Zieh vom Stapel oder nimm { FORM($card, "acc") }.
prompt-take-completes = Nimm { FORM($card, "acc") }, dann hast du deine Phase!
prompt-last-card = Es ist deine letzte Karte, dann bist du fertig.
prompt-add-next-turn = Anlegen darfst du ab dem nächsten Zug.
prompt-paused = Das Spiel ist pausiert.
prompt-watching = Du schaust zu.
prompt-finished = Du bist im Ziel: Platz { $place }.
prompt-finished-watching =
    { $playoff ->
        [true] Du bist auf Platz { $place } und schaust beim Stechen zu.
       *[false] Du bist auf Platz { $place } und schaust den anderen zu.
    }
prompt-skipped = Du musst beim nächsten Zug aussetzen.
prompt-phase-down = Deine Phase liegt. Werde nun den Rest los.
prompt-phase-ready = Deine Phase ist bereit zum Auslegen.
prompt-short =
    { $count ->
        [one] Zur Phase fehlt dir { $count } Karte.
       *[other] Zur Phase fehlen dir { $count } Karten.
    }
prompt-short-of =
    { $count ->
        [one] Dir fehlt { $count } Karte für { $phase }.
       *[other] Dir fehlen { $count } Karten für { $phase }.
    }

prompt-covered =
    Du warst weg.
    Eine KI vertritt dich.
prompt-asked-lay =
    Leg diese aus
    oder wähle selbst die Karten dafür.
prompt-asked-throw =
    Wirf trotzdem ab
    oder wähle eine andere Karte.
prompt-asked-target =
    Wähle einen Gegner
    oder eine andere Karte.
prompt-asked-end =
    Wähle ein Ende
    oder eine andere Karte.
prompt-asked-swap =
    Leg an, tausche
    oder wähle eine andere Karte.
prompt-can-swap =
    Für { FORM($card, "acc") } gibt es einen Joker.
    Wähle sie oder eine Karte zum Abwerfen.
prompt-selecting =
    Deine Wahl.
    Wähle alle Karten der Phase und leg sie aus.
prompt-have-phase =
    Du hast deine Phase!
    Leg sie aus.
prompt-drop-on-group =
    Die Karte passt.
    Leg sie auf eine markierte Gruppe.
prompt-drop-on-pile =
    Leg sie auf die Ablage,
    um den Zug zu beenden.
prompt-pick-group =
    Die Karte passt.
    Wähle eine markierte Gruppe.
prompt-add-cards =
    { $count ->
        [one] Du kannst eine Karte anlegen.
       *[other] Du kannst { $count } Karten anlegen.
    }
    { $out ->
        [true] Leg alles an, dann bist du fertig!
       *[false] Leg an, was passt, und wirf dann ab.
    }
prompt-swap-and-add =
    { $count ->
        [one] Mit Tauschen kannst du eine Karte anlegen.
       *[other] Mit Tauschen kannst du { $count } Karten anlegen.
    }
    { $out ->
        [true] Tausche und leg an, dann bist du fertig!
       *[false] Tausche, leg an und wirf dann ab.
    }
prompt-press-discard =
    Mit „Abwerfen“
    { $result ->
        [out] wirst du { FORM($card, "acc") } los und bist fertig.
        [called-off] wirst du { FORM($card, "acc") } los, und die Runde endet.
        [skip] lässt du jemanden aussetzen.
       *[turn-over] wirst du { FORM($card, "acc") } los, und dein Zug endet.
    }
