## Lists, places and times. The offline checker carries this file too.

# The locale by which browsers join a list. British English has no comma before "and".
list-locale = { "en-GB" }
# Between the items of a bare list, such as the cards of a hand.
series-separator = { ", " }
# Between short notes on one line, such as a table’s seats and its stake.
note-separator = { " · " }
place-ordinal =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# The day’s number within a date, for a language that writes some days as ordinals.
day-of-month = { $day }
time-just-now = just now
time-two-minutes = two minutes
time-length =
    { $unit ->
        [day]
            { $count ->
                [one] { $count } day
               *[other] { $count } days
            }
        [hour]
            { $count ->
                [one] { $count } hour
               *[other] { $count } hours
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[second] { $count } seconds
    }

## Sentences

# Ends a line of the log or a hint, where it is shown as a sentence.
full-stop = { $clause }.
# Between two whole sentences.
sentence-separator = { " " }
