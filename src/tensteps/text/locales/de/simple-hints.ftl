### "sie" is the phase or "die Karte". It is avoided where the card may be der Joker.

simple-choose =
    { $short ->
        [0] Du hast schon alle Karten dafür.
        [one] Dafür fehlt dir nur { $short } Karte.
       *[other] Dafür fehlen dir { $short } Karten, und keine andere Phase ist näher.
    }

simple-take-helps =
    { $short ->
        [0] Damit ist deine Phase komplett!
        [one] Das hilft deiner Phase. Danach fehlt nur noch { $short } Karte.
       *[other] Das hilft deiner Phase. Danach fehlen noch { $short } Karten.
    }
simple-take-wild = Ein Joker kann für jede Zahl stehen. Das lohnt sich.
simple-take-fits = Die Karte passt an { $group }.

simple-draw-then-lay = Jeder Zug beginnt mit Ziehen. Dann kannst du auslegen.
simple-draw-skip = Eine Aussetzen-Karte darf niemand von der Ablage nehmen.
simple-draw-no-discard = Die Ablage ist leer.
simple-draw-no-help = { CAPITAL(FORM($card, "nom")) } hilft deiner Phase nicht.
simple-draw-no-fit = { CAPITAL(FORM($card, "acc")) } könntest du nirgends anlegen.

simple-lay = Du hast alle Karten dafür. Leg sie aus, bevor jemand fertig wird.
simple-hit =
    { $left ->
        [0] Die Karte passt an { $group }, und es ist deine letzte!
       *[other] Die Karte passt an { $group }. So hast du eine weniger.
    }

simple-swap-helps =
    { $short ->
        [0] Der Joker macht deine Phase komplett!
        [one] Der Joker hilft deiner Phase. Danach fehlt nur noch { $short } Karte.
       *[other] Der Joker hilft deiner Phase. Danach fehlen noch { $short } Karten.
    }
simple-swap-to-add = Dann kannst du den Joker anlegen und wirst mehr Karten los.

simple-skip = So verliert ein Gegner einen Zug.
simple-discard-not-needed = Deine Phase braucht diese Karte nicht.
simple-discard-no-fit = Du kannst diese Karte nirgends anlegen.
simple-discard = Jeder Zug endet mit Abwerfen.
