### The coach's review of a game. Its reasons are worded by the server, in ../coach.ftl.

review-title = The coach’s review
review-loading = The coach is going through the game…
review-slow = This is taking a while. The review will open by itself.
review-failed = This game cannot be reviewed

## On the results

review-summary = Your accuracy: { $accuracy }
review-summary-waiting = Going through your moves…
review-summary-all = See how well everyone played
review-summary-mistakes =
    { $count ->
        [0] No mistakes to show you
        [one] One move to learn from
       *[other] { $count } moves to learn from
    }

## The overview

review-accuracy =
    { $you ->
        [true] Your accuracy: { $accuracy } of 100
       *[false] { $name }’s accuracy: { $accuracy } of 100
    }
review-no-accuracy =
    { $you ->
        [true] You have no accuracy
       *[false] { $name } has no accuracy
    }
review-nothing-decided = There were no choices to judge.
# $high is whether the accuracy deserves praise. Hints and small slips lower it with no mistake shown.
review-mistakes =
    { $count ->
        [0]
            { $high ->
                [true] No mistakes worth a mention. Well played!
               *[false] No move was a clear mistake.
            }
        [one] One move is worth another look.
       *[other] { $count } moves are worth another look.
    }
review-hinted =
    { $count ->
        [one] One decision was hinted, and earned no accuracy.
       *[other] { $count } decisions were hinted, and earned no accuracy.
    }
review-sealed = These moves stay hidden until the day is over everywhere.
review-everyone = Accuracy
# In the place of an accuracy.
review-none = –
review-list-mistakes = Moves to learn from
review-list-finds = Good finds
review-list-tips = A tip
review-hand = Hand { $hand }
review-how = The coach judges each choice only by what its player could see.
review-replay = Watch the replay
review-leave = Back
review-begin = Show me

## At the table. $kind is mistakes, finds or tips.

review-setting-up = Setting up the table…
review-progress = How much of the review has been seen
review-heading =
    { $kind ->
        [finds] Hand { $hand }: a good find
        [tips] Hand { $hand }: a tip
       *[mistakes] Hand { $hand }: there was a better move
    }
# The reader is shown the table from another's seat.
review-heading-of =
    { $kind ->
        [finds] Hand { $hand }, as { $name } saw it: a good find
        [tips] Hand { $hand }, as { $name } saw it: a tip
       *[mistakes] Hand { $hand }, as { $name } saw it
    }
review-played = Played
review-tried = Tried
review-other =
    { $kind ->
        [finds] Tempting
        [tips] Idea
       *[mistakes] Better
    }
review-try = Try it again
review-next = Next
review-done = Done
review-show = Show the coach’s move
review-close = Back to the review
review-your-move = What would you play?
review-what-now =
    { $step ->
        [draw] Tap the pile that you would draw from.
        [choose] Pick a phase.
       *[other] Make one move, just as in a game.
    }
review-refused = That did not work
review-grade =
    { $grade ->
        [best] That’s it!
        [as-good] That works too
       *[worse] There is a better move
    }
