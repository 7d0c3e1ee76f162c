screen-title = { $title } · { site-name }
screen-try-again = Neuer Versuch
screen-profile = Profil
screen-sign-in = Anmelden
screen-your-name = Dein Name

rivals-number = Gegner
rivals-level = Stärke
rivals-level-easy = Leicht
rivals-level-normal = Normal
rivals-level-expert = Profi
rivals-length = Dauer
rivals-minutes = { $minutes } Min.

unfinished-label = Deine Tische
unfinished-title = Laufende Spiele
unfinished-more = +{ $count } weitere
unfinished-waiting = Zurück zu Tisch { $code }
unfinished-step-start = Du kannst starten
unfinished-step-agree = Wartet auf dein Ja
unfinished-playing = Runde { $hand } fortsetzen
unfinished-paused = Pause in Runde { $hand }
unfinished-your-turn =
    { $slow ->
        [true] Du bist dran
       *[false] Du bist dran in Runde { $hand }
    }
unfinished-nudged = Du bist dran: { $name } stupst dich an
unfinished-their-turn = Warten auf { $name }
unfinished-covered = Eine KI vertritt dich
unfinished-ended =
    { $won ->
        [true] Vorbei: Du hast gewonnen
       *[false] Vorbei: Platz { $place } für dich
    }
unfinished-with-more =
    { $count ->
        [one] Mit { $name } und noch { $count } Person
       *[other] Mit { $name } und { $count } anderen
    }
unfinished-with = Mit { $names }
unfinished-with-count =
    { $count ->
        [0] Noch niemand sonst
        [one] Mit { $count } Person
       *[other] Mit { $count } anderen
    }
unfinished-stake = Einsatz { $stake }
