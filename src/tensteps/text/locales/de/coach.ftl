coach-best = So würde auch der Coach spielen.
coach-as-good = Das ist etwa so gut wie die Wahl des Coachs.
coach-not-judged = Der Coach hat hier keinen Favoriten.
coach-lay-is-fine = Eine komplette Phase auszulegen ist nie ein Fehler.
coach-prefers-another = Der Coach verspricht sich von einem anderen Zug mehr.

coach-take-completes = { CAPITAL(FORM($card, "nom")) } auf der Ablage macht die Phase komplett.
coach-take-wild = Auf der Ablage liegt ein Joker, und der kann für jede Karte stehen.
coach-take-nearer = Mit { FORM($card, "dat") } von der Ablage sinkt die Zahl der fehlenden Karten von { $before } auf { $after }.
coach-take-fits = { CAPITAL(FORM($card, "nom")) } auf der Ablage lässt sich sofort an { $group } anlegen.
coach-take-fits-later = Die Phase ist komplett, und { FORM($card, "nom") } auf der Ablage passt an { $group }.
coach-take-to-swap = { CAPITAL(FORM($card, "nom")) } auf der Ablage lässt sich gegen einen Joker { FORM($group, "in") } tauschen.
coach-take-longer = Die Phase ist komplett, und { FORM($card, "nom") } auf der Ablage lässt sich mit auslegen.

coach-deck-may-help = { CAPITAL(FORM($card, "nom")) } bringt die Phase nicht voran. Der Stapel vielleicht schon: { $unseen } der verdeckten Karten { $unseen ->
        [one] würde
       *[other] würden
    } helfen.
coach-deck-may-fit = { CAPITAL(FORM($card, "nom")) } lässt sich nirgends anlegen. Der Stapel bietet vielleicht mehr: { $unseen } der verdeckten Karten { $unseen ->
        [one] ließe
       *[other] ließen
    } sich spielen.

coach-keep-wild = Ein Joker kann für jede Karte stehen und ist darum mehr wert als { FORM($other, "nom") }.
coach-keep-phase = Wer { FORM($card, "acc") } abwirft, zerstört eine komplette Phase. { CAPITAL(FORM($other, "nom")) } wird dafür nicht gebraucht.
coach-keep-needed = Ohne { FORM($card, "acc") } fehlen der Phase { $short } Karten, ohne { FORM($other, "acc") } nur { $least }.
coach-keep-to-swap = { CAPITAL(FORM($card, "nom")) } lässt sich gegen einen Joker { FORM($group, "in") } tauschen, { FORM($other, "nom") } nicht.
coach-keep-fits = { CAPITAL(FORM($card, "nom")) } passt an { $group }, { FORM($other, "nom") } lässt sich dagegen nirgends anlegen.
coach-keep-fits-later = Sobald die Phase ausliegt, passt { FORM($card, "nom") } an { $group }. Für { FORM($other, "acc") } gibt es keinen solchen Platz.
coach-keep-chances = Ohne { FORM($other, "acc") } { $more ->
        [one] hilft der Phase noch { $more } verdeckte Karte
       *[other] helfen der Phase noch { $more } verdeckte Karten
    }, ohne { FORM($card, "acc") } nur { $fewer }.
coach-keep-near-run = Nur eine Karte fehlt, dann passt { FORM($card, "nom") } an { $group }. { CAPITAL(FORM($other, "nom")) } ist keiner Folge so nah, an die angelegt werden darf.
coach-feeds-hit = Wer als Nächstes dran ist, kann { FORM($card, "acc") } nehmen und an { $group } anlegen, hat aber keinen Platz für { FORM($other, "acc") }.
coach-feeds-set = Wer als Nächstes dran ist, braucht einen Satz und hat schon dieselbe Zahl wie { FORM($card, "acc") } genommen. { CAPITAL(FORM($other, "nom")) } ist sicherer.
coach-feeds-colour = Wer als Nächstes dran ist, braucht Karten einer Farbe und hat schon dieselbe Farbe wie { FORM($card, "acc") } genommen. { CAPITAL(FORM($other, "nom")) } ist sicherer.
coach-shed-points = Jemand anderes hat schon ausgelegt. Auf der Hand kostet { FORM($other, "nom") } am Ende { $more } Punkte, { FORM($card, "nom") } nur { $points }.

coach-play-skip = Eine Aussetzen-Karte nützt in keiner Phase, und wer sie abwirft, lässt jemanden aussetzen.
coach-aim-fewer-cards =
    { $left ->
        [one] Besser setzt aus, wer nur noch { $left } Karte hat. Die andere Person hat { $more }.
       *[other] Besser setzt aus, wer nur noch { $left } Karten hat. Die andere Person hat { $more }.
    }
coach-aim-not-down = Besser setzt aus, wer noch nicht ausgelegt hat: Ein verlorener Zug kann das Auslegen verhindern. Die andere Person hat schon ausgelegt, und daran ändert kein Aussetzen etwas.
coach-aim-ahead =
    { $done ->
        [one] Besser setzt aus, wer weiter vorn liegt: { $done } geschaffte Phase gegenüber { $fewer }.
       *[other] Besser setzt aus, wer weiter vorn liegt: { $done } geschaffte Phasen gegenüber { $fewer }.
    }

coach-go-out = In diesem Zug lassen sich alle Karten spielen, und die Runde ist beendet.
coach-lay = Die Phase lässt sich auslegen. Das sind auf einen Schlag { $laid } Karten weniger auf der Hand.
coach-lay-not-break = Die Phase lässt sich auslegen, und wer { FORM($card, "acc") } abwirft, zerstört sie.
coach-use-wild = Ein Joker kann für jede Karte stehen und ist zum Abwerfen zu schade.
coach-add =
    { $count ->
        [1] { CAPITAL(FORM($card, "nom")) } lässt sich vor dem Abwerfen an { $group } anlegen. Das ist eine Karte weniger auf der Hand.
       *[other] { CAPITAL(FORM($card, "nom")) } lässt sich vor dem Abwerfen an { $group } anlegen, und insgesamt können { $count } Karten auf den Tisch.
    }
coach-add-wild = Der Joker lässt sich an { $group } anlegen. Bleibt er auf der Hand, kostet er { $points } Punkte.
coach-swap = Für { FORM($card, "acc") } gibt es { FORM($group, "in") } einen Joker, und der kann für jede Karte stehen.
coach-opens-the-way = Kommt { FORM($card, "nom") } an { $group }, passt danach auch { FORM($follower, "nom") }.
coach-shed-more =
    { $more ->
        [one] Der bessere Zug bringt jetzt { $more } Karte mehr auf den Tisch.
       *[other] Der bessere Zug bringt jetzt { $more } Karten mehr auf den Tisch.
    }
coach-wait = Die Phase kann bis zu einem späteren Zug warten. Solange sie auf der Hand bleibt, kann niemand daran anlegen.
