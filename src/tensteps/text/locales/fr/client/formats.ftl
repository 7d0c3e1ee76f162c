## Lists, places and times

list-locale = { "fr" }
series-separator = { ", " }
note-separator = { " · " }
# Beside a player, use `.place`: the ordinal then agrees with that word, and not with the person.
place-ordinal =
    { ORDINAL($place) ->
        [one] { $place }er
       *[other] { $place }e
    }
    .place =
        { ORDINAL($place) ->
            [one] { $place }re
           *[other] { $place }e
        } place
# The first of a month is “1er janvier”, which Intl does not know.
day-of-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
time-just-now = à l’instant
time-two-minutes = deux minutes
time-length =
    { $unit ->
        [day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[second] { $count } secondes
    }

## Sentences

full-stop = { $clause }.
sentence-separator = { " " }
