## Every page

site-name = Ten Steps
# Any whole number, so that its digits are grouped as this language groups them.
page-number = { $number }
preview-picture = Ten cards climbing ten steps on a green table

## What a chat app or a search engine shows for a link to a screen

screen-headline =
    { $screen ->
        [table] Come and play { site-name }
        [replay] A game of { site-name }, move by move
        [club] Join our club on { site-name }
       *[other] { site-name }
    }
screen-description =
    { $screen ->
        [table] Open this link to take a seat or to watch. Free, with no sign-up and no ads.
        [replay] Watch the replay, see who had the luck, and check the deals.
        [club] Open this link to join: one place for our games, our standings and our chat. Free, with no sign-up and no ads.
       *[other] A free rummy game of ten phases. Play with friends or AI players, with no sign-up and no ads.
    }

## For a browser that cannot run the game

no-script = { site-name } needs JavaScript to deal the cards. These pages work without it:
old-browser = This browser is too old for { site-name }
old-browser-ios = On an iPhone or iPad, update to iOS 16.2 or later: open Settings, then General, then Software Update.
old-browser-others = Elsewhere, use Chrome or Edge 111, Firefox 121, Safari 16.2, or anything newer.
old-browser-rules = Read how to play

## The home page. The client takes it over, so its catalogue must have the same words.

home-profile = Profile
home-sign-in = Sign in
home-links = About the game
home-pitch = Collect sets and runs. Climb the phases. Be first to the top.
home-play = Play now
# Under “Play now”.
home-game = 2 normal AI rivals, about 10 minutes
home-learn = Learn in 3 minutes
home-friends = Play with friends
home-free = Free, with no sign-up and no ads.
# The name of the row of small links.
home-more = More
home-code = Table code
home-pad = Score pad
home-new-club = Start a club
home-lobby = Public tables
home-lesson = Lesson
home-no-script = Turn on JavaScript to play.

## The pages that teach the game: each one's link, heading and subheading. Their prose is in pages/.

page-rules-label = Rules
page-rules-title = How to play
page-rules-summary = From the first deal to the top step.
page-card-label = Phases
page-card-title = Phase card
page-card-summary = One sheet to print for the table.
page-faq-label = FAQ
page-faq-title = Questions
page-faq-summary = Quick answers, and quarrels settled.
page-strategy-label = Strategy
page-strategy-title = How to win
page-strategy-summary = Five good habits, and the odds.
page-history-label = History
page-history-title = History
page-history-summary = Where the game comes from.

## The frame around those pages

frame-title = { $page } · { site-name }
frame-title-with-rules = { $page } · { $rules } · { site-name }
frame-description = { site-name }, a free rummy game of ten phases. { $title }: { $summary }
frame-to-table = To the table
frame-play = Play
frame-trademark = { site-name } is a free, independent game of the Phase 10 family. Phase 10 is a trademark of Mattel, which has no part in it.

## Which rules a page describes

shown-choice = Which rules
shown-table = Table { $code }
shown-preset = { $preset } rules
shown-house-rules = House rules

## Around an article

article-table = At this table
article-changes = What is different
article-stake =
    { $chips ->
        [0] No chips are at stake.
        [one] The stake is { $chips } chip.
       *[other] The stake is { $chips } chips.
    }
article-slow-clock =
    This is a game over days. You have { $unit ->
        [day]
            { $count ->
                [one] a day
               *[other] { $count } days
            }
        [hour]
            { $count ->
                [one] an hour
               *[other] { $count } hours
            }
       *[minute] { $count } minutes
    } for each turn.
article-clock = With two or more people playing, an AI player makes your turn after { $seconds } seconds.
article-pause = Anyone who is playing can pause the game, or resume it.
article-hints-for =
    { $count ->
        [one] One player may ask for hints.
       *[other] { $count } players may ask for hints.
    }
article-no-changes = The rules are the standard ones.
article-contents = On this page
article-to-table = Back to the table
article-play-these = Play by these rules
article-play = Play a game
article-print = Print the phases

## Sentences that more than one page has

# How those who have not finished are placed, in a game of so many $phases.
places-of-the-rest =
    { $phases ->
        [1] The rest are placed by fewest points.
       *[other] The rest are placed by most phases done, then by fewest points.
    }
# How players are placed in a game that is stopped. $by is what counts first.
places-when-stopped =
    { $by ->
       *[phases] Whoever has done most phases is then ahead, and fewest points separates equals.
        [points] Whoever has the fewest points is then ahead.
    }
stop-asks-finishers = Anyone who has finished is asked too, but with no stake is waited for only { $minutes } minutes or, in a game over days, one turn’s time.
stopped-after-finishing = Anyone who has already finished keeps their place.
stopped-before-a-playoff = No playoff follows a stop, and a playoff can’t be stopped.
leaving-a-playoff = During a playoff, only those who are in it have anything left to pay.

## The phase card, which is printed

paper-print = Print
paper-no-script = To print it, choose Print in your browser’s menu.
paper-players = { $fewest } to { $most } players, with { $cards } cards each.
paper-turn = Draw a card, lay your whole phase when you can, then discard.
paper-groups = A set is cards of one number. A run is numbers in a row.
paper-stop = To stop early, agree on a last hand.
paper-latecomer = A latecomer takes the fewest phases done and the highest score still in play.
paper-wilds = A wild stands for any card but a Skip. No group is all wilds.

## Pictures of cards

# These two are printed on a card, so they must be short.
picture-wild = W
picture-skip = Skip
# A row of cards as a screen reader says it: $most is all that come before the $next.
picture-row = { $most }, { $next }
picture-allowed = Allowed.
picture-not-allowed = Not allowed.
# This one is HTML.
picture-points = Caught with these five cards, you add <b>{ $points }</b> points.
picture-place =
    { $place ->
        [1] First
        [2] Second
        [3] Third
       *[4] Fourth
    }
picture-payouts = Four players, at a stake of { $stake }.

## The figures on the strategy page

trial-caption = Put to the test
# The habit that bench/bots/tips.py tries for each $tip.
trial-question =
    { $tip ->
        [discards] What if an AI player throws cards without looking at what its rival collects?
        [wilds] What if an AI player keeps a wild back until its rival is down?
        [shedding] What if an AI player adds cards only to its own groups?
       *[skips] What if an AI player throws a Skip as soon as it has one?
    }
trial-verdict =
    { $verdict ->
        [costly] It loses far more often.
        [harmful] It loses more often.
        [slight] It loses a little more often.
       *[unclear] It makes no clear difference.
        [helpful] Surprise: it does better.
    }
trial-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
trial-result = It won { $share } of { $games } games against a twin without that habit.
trial-interval = The line marks an even match. Allowing for luck, the true figure is likely between { $low } and { $high }.
odds-phase = Phase
odds-chance = Chance
odds-percent = { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
odds-one-in = 1 in { $deals }

## The page for a request that went wrong

error-page-title =
    { $code ->
        [not-found] Page not found
        [no-such-table] Table not found
        [bad-rules] We can’t use those rules
        [too-many] One moment, please
       *[other] That didn’t work
    }
error-page-summary = Sorry, this turn is skipped.
error-page-advice = If a friend sent you this link, ask them for it again. If you were in a game, the home page will take you back to it.
error-page-home = Go to the home page
error-page-rules = Read the rules

## What is wrong with the rules in a page's address

address-parameter = “{ $name }”
address-several-parameters = This address gives { $parameters }. Give only one.
address-unknown-preset = There are no rules called “{ $name }”. Try { $presets }.
address-too-long = The rules in an address have at most { NUMBER($bytes, useGrouping: 0) } bytes.
address-unreadable = This link was cut short or changed, so its rules can’t be read.
address-unplayable = No table can play by them ({ $reason }).
