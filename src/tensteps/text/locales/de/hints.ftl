## A group is accusative, to follow "an". Its form .in is "in" with the dative.

hint-the-run = die Folge { $label }
    .in = in der Folge { $label }
# Not "9er-Satz", which reads as nine cards.
hint-the-set = den Satz mit der { $number }
    .in = im Satz mit der { $number }
hint-the-colour-group = die Gruppe der { $colour }en Karten
    .in = in der Gruppe der { $colour }en Karten
hint-the-parity-group = die Gruppe der { parity }n Karten
    .in = in der Gruppe der { parity }n Karten
hint-the-colour-parity-group = die Gruppe der { parity }n { $colour }en Karten
    .in = in der Gruppe der { parity }n { $colour }en Karten

## Counts. Two of them hold the verb, which agrees with the number.

hint-cards-short =
    { $short ->
        [one] fehlt dir { $short } Karte
       *[other] fehlen dir { $short } Karten
    }
    .still =
        { $short ->
            [one] fehlt dir weiterhin { $short } Karte
           *[other] fehlen dir weiterhin { $short } Karten
        }
hint-cards-left =
    { $left ->
        [one] { $left } Karte
       *[other] { $left } Karten
    }
hint-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
hint-unseen-help =
    { $unseen ->
        [0] Keine der verdeckten Karten hilft
        [one] { $unseen } der verdeckten Karten hilft
       *[other] { $unseen } der verdeckten Karten helfen
    }

## The hints

hint-deal = Diese Runde ist vorbei, die nächste kann beginnen.
hint-choose-held = Du hast Phase { $number } schon auf der Hand: { $phase }.
hint-choose-short = Für Phase { $number } ({ $phase }) { hint-cards-short }.

hint-take-completes = { CAPITAL(FORM($card, "nom")) } macht deine Phase komplett.
hint-take-nearer =
    { $after ->
        [one] Mit { FORM($card, "dat") } fehlt dir nur noch { $after } Karte statt { $before }.
       *[other] Mit { FORM($card, "dat") } fehlen dir nur noch { $after } Karten statt { $before }.
    }
hint-take-wild = Ein Joker kann für jede Karte stehen.
hint-take-fits = { CAPITAL(FORM($card, "nom")) } passt an { $group }.
hint-take-fits-on-laying = { CAPITAL(FORM($card, "nom")) } passt an { $group }, sobald deine Phase ausliegt.
hint-take-fits-after-laying = { CAPITAL(FORM($card, "nom")) } passt an { $group }, ab dem Zug nach dem Auslegen.
hint-take-to-swap = Du kannst sie gegen einen Joker { FORM($group, "in") } tauschen.
hint-take-before-a-swap = { CAPITAL(FORM($card, "nom")) } bringt deine Phase voran, sobald du eine andere Karte gegen einen Joker tauschst.
hint-take-empty-deck = Der Stapel ist leer, du kannst also nur diese Karte nehmen.
hint-take-links = Deine anderen Karten können { FORM($card, "acc") } mit einer Folge verbinden.
hint-take-more-on-laying = Mit { FORM($card, "dat") } bringst du beim Auslegen mehr Karten auf den Tisch.
hint-take-more-after-laying = Mit { FORM($card, "dat") } kannst du im Zug nach dem Auslegen mehr anlegen.
hint-take-more-help =
    { $unseen ->
        [one] Mit { FORM($card, "dat") } hilft dir { $unseen } der verdeckten Karten statt { $before }.
       *[other] Mit { FORM($card, "dat") } helfen dir { $unseen } der verdeckten Karten statt { $before }.
    }
hint-take-preferred = { CAPITAL(FORM($card, "nom")) } bringt deine Phase nicht voran, ist dem Profi aber lieber als eine unbekannte Karte.

hint-a-wild = einen Joker
hint-draw-phase-held = Du hast deine Phase schon, und jeder Zug beginnt mit Ziehen.
hint-draw-then-swap = Nach dem Ziehen kannst du { FORM($card, "acc") } gegen einen Joker tauschen.
hint-draw-nothing-fits = Wo du anlegen darfst, passt keine Karte mehr, also versuch den Stapel.
hint-draw-can-add = Anlegen kannst du { $wanted }. { hint-unseen-help }.
hint-draw-can-shed = Loswerden kannst du { $wanted }. { hint-unseen-help }.
hint-draw-to-shed = Du musst noch { hint-cards-left } loswerden. { hint-unseen-help }.
hint-draw-short = Es { hint-cards-short }. { hint-unseen-help }.
hint-draw-can-use =
    { $short ->
        [1] Du brauchst { $wanted }. { hint-unseen-help }.
       *[other] Es { hint-cards-short }. Brauchen kannst du { $wanted }. { hint-unseen-help }.
    }

hint-lay-out = So legst du deine Phase aus und beendest die Runde.
hint-lay = So legst du deine Phase mit { $laid } Karten aus und behältst { $left } auf der Hand.
hint-hit-out = { CAPITAL(FORM($card, "nom")) } passt an { $group }, und du bist fertig.
hint-hit-points = { CAPITAL(FORM($card, "nom")) } passt an { $group }, und du bist { hint-points } los.
hint-hit = { CAPITAL(FORM($card, "nom")) } passt an { $group }. Dann hast du noch { hint-cards-left }.

hint-swap-completes = Der Joker, den du für { FORM($card, "acc") } bekommst, macht deine Phase komplett.
hint-swap-nearer =
    { $after ->
        [one] Mit dem Joker, den du für { FORM($card, "acc") } bekommst, fehlt dir nur noch { $after } Karte statt { $before }.
       *[other] Mit dem Joker, den du für { FORM($card, "acc") } bekommst, fehlen dir nur noch { $after } Karten statt { $before }.
    }
hint-swap-to-add = { CAPITAL(FORM($card, "acc")) } kannst du nicht anlegen, wohl aber den Joker, den du dafür bekommst.
hint-swap-any-card = Der Joker, den du für { FORM($card, "acc") } bekommst, kann für jede Karte stehen.

hint-discard-out = Es ist deine letzte Karte, damit bist du fertig.
hint-discard-calls-off =
    { $points ->
        [0] Nach diesem Abwurf wird die Runde abgebrochen.
       *[other] Nach diesem Abwurf wird die Runde abgebrochen, und { FORM($card, "nom") } würde dich { hint-points } kosten.
    }
hint-discard-safe =
    { $gap ->
        [same] Ohne { FORM($card, "acc") } { hint-cards-short.still }, und wer nach dir dran ist, hat diese Zahl schon abgeworfen.
       *[wider] Ohne { FORM($card, "acc") } { hint-cards-short }, und wer nach dir dran ist, hat diese Zahl schon abgeworfen.
    }
hint-discard-short =
    { $gap ->
        [same] Ohne { FORM($card, "acc") } { hint-cards-short.still }. { hint-unseen-help }.
       *[wider] Ohne { FORM($card, "acc") } { hint-cards-short }. { hint-unseen-help }.
    }
hint-discard-fits-nothing =
    { $points ->
        [0] { CAPITAL(FORM($card, "acc")) } kannst du nirgends anlegen.
       *[other] { CAPITAL(FORM($card, "acc")) } kannst du nirgends anlegen, und die Karte würde dich { hint-points } kosten.
    }
hint-discard-costly = { CAPITAL(FORM($card, "nom")) } würde dich { hint-points } kosten, wenn die Runde jetzt endete.
hint-discard-ends-turn = Jeder Zug endet mit Abwerfen. Dann hast du noch { hint-cards-left }.

hint-wait = Deine Phase braucht { FORM($card, "acc") } nicht, und auslegen kannst du auch später noch.
hint-wait-unhittable = Deine Phase braucht { FORM($card, "acc") } nicht, und bis du auslegst, kann niemand bei dir anlegen.

hint-skip-down = So setzt jemand aus, der noch { hint-cards-left } hat.
hint-skip-not-down =
    { $done ->
        [0] So setzt jemand aus, der noch keine Phase geschafft und noch nicht ausgelegt hat.
        [one] So setzt jemand aus, der { $done } Phase geschafft und noch nicht ausgelegt hat.
       *[other] So setzt jemand aus, der { $done } Phasen geschafft und noch nicht ausgelegt hat.
    }

hint-any-legal = Diesen Zug erlauben die Regeln an diesem Tisch.
