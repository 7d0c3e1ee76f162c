## The page of challenges

challenges-title = Challenges
challenges-progress =
    { $won ->
        [0] { $count } short games. Each win opens the next.
       *[other] { $won } of { $count } won · { $stars } of { $most } stars
    }
challenges-all-won =
    { $missing ->
        [0] All { $count } won, with every star. Well played!
        [one] All { $count } won! One star is still to earn.
       *[other] All { $count } won! { $missing } stars are still to earn.
    }
challenges-path = All challenges
challenges-numbered = { $number }. { $title }
# A stop on the path, for a screen reader.
challenges-stop =
    { $status ->
        [locked] { challenges-numbered }, locked
       *[open] { challenges-numbered }, next to play
        [won] { challenges-numbered }, won, { challenges-stars }
    }
challenges-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    } of { $most }
challenges-rival =
    { $level ->
        [easy] { $name } (easy)
       *[normal] { $name } (normal)
        [expert] { $name } (expert)
    }
challenges-against = Against { $rivals } · about { $minutes } min
challenges-stake =
    { $rivals ->
        [1] Win or lose { $stake } chips.
       *[other] { $stake } chips with each rival: win or lose up to { $total }.
    }
challenges-no-stake =
    { $why ->
        [rules] Played for no chips, because of the head start.
        [won] Won already, so it is played for no chips.
       *[short] You are short of chips, so it is played for none.
    }
challenges-how-stars = A win earns a star. Win with an accuracy of { $second } for two, or { $third } for three. A move that was hinted earns no accuracy.
challenges-best = Best accuracy { $accuracy }.
challenges-locked = Win challenge { $before } to open this one.
challenges-play = Play challenge { $number }
challenges-play-again = Play it again
challenges-continue = Continue challenge { $number }
challenges-show-next = Show challenge { $number }

## On the home page

challenges-tile-next = Next: { $number } of { $count }
challenges-tile-playing = Continue no. { $number }
challenges-tile-all-won = { $stars } of { $most } stars

## After a challenge's game

challenges-counting = Counting your stars…
challenges-earned =
    { $needed ->
        [0] Accuracy { $accuracy }. Every star!
       *[other] Accuracy { $accuracy }. The next star takes { $needed }.
    }
# $stars is 2 or more.
challenges-kept = Accuracy { $accuracy }. You keep your { $stars } stars.
challenges-another =
    { $rivals ->
        [1] Another try is for { $total } chips.
       *[other] Another try is for up to { $total } chips.
    }
challenges-another-no-stake =
    { $why ->
        [short] You are short of chips, so another try is for none.
       *[other] Another try is for no chips.
    }
challenges-won = Challenge { $number } won.
challenges-next = Next challenge
challenges-try-again = Try again
