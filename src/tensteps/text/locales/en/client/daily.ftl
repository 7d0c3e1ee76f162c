## The daily deal. $sign is `ahead`, `behind` or `level`, and $points is never negative.

daily-title = Today’s deal
daily-rival = You against { $name }, an AI player
daily-phases = The phases
daily-explained = How it works
daily-explained-same = <b>Everyone gets the same cards</b>, and the same rival.
daily-explained-hands =
    { $hands ->
        [one] <b>One hand, about 5 minutes.</b> The fewest points wins.
       *[other] <b>{ $hands } hands, about 5 minutes.</b> The fewest points wins.
    }
daily-explained-par = <b>Can you beat par?</b> That is how our expert does with your cards.

## Starting

daily-one-try = <b>One try, and no hints.</b> Leaving for good uses it up.
daily-counts-until = It counts if you finish before { $time }.
daily-counts-for-nothing = This day is over, so a game now is only practice.
daily-play =
    { $today ->
        [true] Play today’s deal
       *[false] Play this deal
    }
daily-learn = New to the game? Learn it first
daily-continue = Continue
daily-practise = Practise
daily-see-game = See the game
daily-next = There is a new deal at midnight.

## On the home page, where there is room for about 18 letters

daily-tile-unplayed =
    { $next ->
        [1] About 5 minutes
       *[other] Make it { $next } in a row
    }
daily-tile-playing = Finish your game
daily-tile-left = New deal tomorrow

## Results

daily-margin =
    { $sign ->
        [ahead] Won by { $points }
        [behind] Lost by { $points }
       *[level] A tie
    }
daily-against-par =
    { $sign ->
        [ahead] { $points } better than par
        [behind] { $points } short of par
       *[level] Level with par
    }
daily-par = Par
daily-par-note = Our expert, with your cards
daily-par-unknown = Not known yet
daily-left = You left this game
daily-left-note = That used up your try, and gave no result.
daily-late-note = You finished after the day was over everywhere, so this does not count.
daily-was-practice = This was practice, so it does not count.
daily-others-none =
    { $over ->
        [true] Nobody else finished this deal in time.
       *[false] Nobody else has finished this deal yet.
    }
daily-others-one =
    { $sign ->
        [ahead] You did better than the one other player who finished.
        [behind] One other player finished, and did better.
       *[level] You are level with the one other player who finished.
    }
# There are two others or more.
daily-others =
    { $all ->
        [true] You did better than all { $others } others who finished.
       *[false]
            { $worse ->
                [0] { $others } others finished, and none did worse.
               *[other] You did better than { $worse } of the { $others } others who finished.
            }
    }
daily-others-level =
    { $count ->
        [one] One is level with you.
       *[other] { $count } are level with you.
    }
daily-club-mates = In your clubs
daily-streak =
    { $days ->
        [0] No streak just now
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-streak-best =
    { $days ->
        [one] Your best is 1 day
       *[other] Your best is { $days } days
    }

## Sharing

daily-share = Share result
daily-share-note = It gives no cards away.
daily-share-line =
    { $sign ->
        [ahead] { site-name } daily deal, { $date }: { $points } better than par!
        [behind] { site-name } daily deal, { $date }: { $points } short of par.
        [level] { site-name } daily deal, { $date }: level with par!
       *[unknown] I played the { site-name } daily deal for { $date }.
    } { $streak ->
        [0] { $link }
        [one] { $link }
       *[other] { $streak } days in a row. { $link }
    }

## Earlier days

daily-earlier = Earlier days
daily-day-unplayed =
    { $over ->
        [true] Play it for practice
       *[false] Not played, and it still counts
    }
# Only a practice has the status `finished` here.
daily-day-status =
    { $status ->
        [playing] Unfinished
        [left] Left early
        [late] Finished too late to count
       *[finished] Practised
    }
