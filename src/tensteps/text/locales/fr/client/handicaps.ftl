## Head starts, and hints for some seats

handicap-phases =
    { $count ->
        [one] { $count } phase
       *[other] { $count } phases
    }
handicap-head-start = { subject.has } { handicap-phases } d’avance.
handicap-no-head-start = Personne n’a d’avance.
handicap-hints = { subject.has } droit aux conseils.
handicap-head-start-note = { handicap-phases } d’avance
handicap-hints-note = Avec conseils

## The host gives them

even-title = Équilibrer la partie
even-explained = Avec une avance, les premières phases comptent comme réussies. Tout le monde voit ce que vous accordez.
even-head-start = Avance
even-phases =
    { $count ->
        [0] Aucune
       *[other] { handicap-phases }
    }
even-hints-for-all = Ici, tout le monde a déjà droit aux conseils.
even-not-with-stake = Pas d’avance dans une partie avec mise.
even-not-moving-on = À cette table, tout le monde progresse ensemble : pas d’avance possible.
even-not-one-phase = Pas d’avance possible dans une partie d’une seule phase.
