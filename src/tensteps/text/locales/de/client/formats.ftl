list-locale = { "de" }
series-separator = { ", " }
note-separator = { " · " }
place-ordinal = { $place }.
day-of-month = { $day }
time-just-now = gerade eben
time-two-minutes = zwei Minuten
time-length =
    { $unit ->
        [day]
            { $count ->
                [one] { $count } Tag
               *[other] { $count } Tage
            }
        [hour]
            { $count ->
                [one] { $count } Stunde
               *[other] { $count } Stunden
            }
        [minute]
            { $count ->
                [one] { $count } Minute
               *[other] { $count } Minuten
            }
       *[second] { $count } Sekunden
    }
    .dat =
        { $unit ->
            [day]
                { $count ->
                    [one] { time-length }
                   *[other] { time-length }n
                }
           *[other] { time-length }
        }

full-stop = { $clause }.
sentence-separator = { " " }
