progress-none = Spiel eine Partie zu Ende, dann siehst du hier, wie du vorankommst.
progress-counting = Deine Spiele werden gezählt: bisher { $counted } von { $total }.
progress-practice =
    { $count ->
        [one] Ein Übungsspiel zählt nicht mit.
       *[other] { $count } Übungsspiele zählen nicht mit.
    }
progress-unreadable =
    { $count ->
        [one] Ein Spiel ist gerade nicht lesbar und fehlt in den Balken.
       *[other] { $count } Spiele sind gerade nicht lesbar und fehlen in den Balken.
    }
progress-share = { $part } von { $whole }

progress-wins = Gewonnene Spiele
progress-against-easy = Gegen leichte KI
progress-against-normal = Gegen normale KI
progress-against-expert = Gegen Profi-KI
progress-against-human = Gegen Menschen
progress-wins-note = Jedes Spiel zählt einmal, nach dem stärksten Gegner. Menschen stehen über der KI.

progress-accuracy = Genauigkeit
progress-accuracy-latest = <b>{ $accuracy }</b> zuletzt
progress-accuracy-mean = <b>{ $accuracy }</b> Schnitt aus { $count } Spielen
progress-accuracy-note = Wie gut du gespielt hast, von 0 bis 100.
progress-accuracy-coming = Der Coach geht deine letzten Spiele durch.
progress-accuracy-summary = Deine Genauigkeit in jedem Spiel, vom ältesten zum neuesten: { $values }.
progress-axis-first = Früher
progress-axis-last = Zuletzt

progress-phases = Geschaffte Phasen
progress-phases-note = Runden, in denen du die Phase ausgelegt hast, von allen, in denen du sie versucht hast.
progress-phases-most-played = Diese { $count } hast du am häufigsten gespielt.
progress-phases-more = Mehr Phasen
progress-phases-fewer = Weniger Phasen
