## Controls that many screens share

site-name = Ten Steps
sheet-back = Back
sheet-close = Close
screen-details = Details
copy-share = Share
copy-copy = Copy
copy-copied = Copied

## Links to the pages that teach the game

links-label = About the game
links-rules = Rules
links-card = Phases
links-faq = FAQ
links-strategy = Strategy
links-history = History

## Chips

chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
stake-label = Stake: { chips }
stake-explained = Each player pays { chips } to each who places higher.
winnings =
    { $sign ->
        [-1] −{ chips }
        [1] +{ chips }
       *[0] { chips }
    }

## The staircase of phases, as a screen reader says it

ladder-label = The ladder. { $climbers }
ladder-climber = { $name }: { $done } of { $steps } done
