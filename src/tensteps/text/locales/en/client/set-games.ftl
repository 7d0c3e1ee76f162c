## The daily deal and the challenges, at their tables

# $date is as in “Thu, Mar 4”.
set-game-daily =
    { $practice ->
        [true] Practice deal · { $date }
       *[false] Daily deal · { $date }
    }
set-game-challenge = Challenge { $number }
# $name is one of the two above.
unfinished-set-game = Continue: { $name }
set-game-to-daily = Go to the daily deal
set-game-left =
    { $you ->
        [true] You left early
       *[false] { $name } left early
    }
leave-uses-try = Leaving uses up your one try at this deal.
leave-by-idling = Making no move for { $length } counts as leaving.
leave-ends-practice = This practice game will end. You can start another.
leave-ends-challenge = This try will end without a win. You can try the challenge again.

## A daily deal that may not be seen yet

sealed-title = No peeking yet
sealed-note = This is someone’s daily deal. Everyone gets the same cards, so it stays hidden until that day is over all round the world.
sealed-until = Others can still play these cards, so the replay opens on { $time }.
