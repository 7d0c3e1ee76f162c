log-empty = Noch hat niemand einen Zug gemacht.
log-announcements = Ansagen
log-stand-in = Deine KI-Vertretung
log-dealt = { subject.has } gegeben
log-chose = { subject.has } Phase { $phase } gewählt
log-took = { subject.has } { FORM($card, "acc") } genommen
log-drew = { subject.has } vom Stapel gezogen
log-you-drew = Du hast { FORM($card, "acc") } gezogen
log-laid = { subject.has } die Phase ausgelegt
log-moved = { subject.has } einen Zug gemacht
log-added =
    { $whose ->
        [reader] { subject.has } { FORM($card, "acc") } bei dir angelegt
        [own] { subject.has } { FORM($card, "acc") } bei sich angelegt
       *[other] { subject.has } { FORM($card, "acc") } bei { $owner } angelegt
    }
log-swapped =
    { $whose ->
        [reader] { subject.has } bei dir { FORM($card, "acc") } gegen einen Joker getauscht
        [own] { subject.has } bei sich { FORM($card, "acc") } gegen einen Joker getauscht
       *[other] { subject.has } bei { $owner } { FORM($card, "acc") } gegen einen Joker getauscht
    }
log-threw = { subject.has } { FORM($card, "acc") } abgeworfen
log-played-skip = { subject.has } eine Aussetzen-Karte gespielt
log-skipped =
    { $you ->
        [true] Du lässt { $target } aussetzen
       *[false] { $name } lässt { $target } aussetzen
    }
log-skipped-you = { $name } lässt dich aussetzen
log-turned-up-skip =
    { $you ->
        [true] Eine Aussetzen-Karte lag offen, darum hast du zu Beginn ausgesetzt
       *[false] Eine Aussetzen-Karte lag offen, darum hat { $name } zu Beginn ausgesetzt
    }
log-took-over = { subject.has } den Platz von { $former } übernommen
log-took-over-yours = { $name } hat deinen Platz übernommen
