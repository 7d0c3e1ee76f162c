## Games over days

slow-title = Jouer en différé
slow-note = Sur plusieurs jours : chacun joue son tour quand il peut.
slow-clock-title = Temps par tour
slow-clock-note = S’il est écoulé, une IA joue ce tour-là.
slow-clock = { $length } par tour
slow-needs-private = Une partie en différé est toujours privée.

## While it is someone else's turn

slow-time-left = Il reste { $length } à { $name }.
slow-no-need-to-wait = Vous pouvez revenir plus tard.
slow-nudge = Relancer
slow-nudge-sent = { subject.has } envoyé une relance.
slow-next-game = Partie suivante

## What has happened since one's last turn

slow-nudged-you = { $name } vous relance.
slow-missed =
    { $count ->
        [one] Le temps s’est écoulé : une IA a joué votre tour.
       *[other] Le temps s’est écoulé { $count } fois : une IA a joué vos tours.
    }
slow-went-out = { subject.went-out } à la manche { $hand }.
slow-nobody-out = Personne n’a vidé sa main à la manche { $hand }.
slow-points = { $name } +{ $points }
slow-see-all = Tout voir
slow-recap-title = Depuis votre dernier tour
slow-recap-hand = Manche { $hand }
