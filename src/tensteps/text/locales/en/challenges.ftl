### Each challenge of site/challenges/definitions.py has a title, and a twist that tells its rules.
### A twist gets $rival, the first rival's name; $phases, how many there are; and $hands, if limited.

challenge-kitchen-table-title = Kitchen table
challenge-kitchen-table-twist = { $phases } gentle phases by family rules: add cards the turn after you lay, and go out to finish.
challenge-true-colours-title = True colours
challenge-true-colours-twist = { $phases } phases in which every group is of one colour.
challenge-take-your-pick-title = Take your pick
challenge-take-your-pick-twist = { $phases } phases in any order. Look at your cards, then choose.
challenge-small-change-title = Small change
challenge-small-change-twist = { $phases } phases. A number card left in your hand costs its number, and the fewest points wins.
challenge-fair-swap-title = Fair swap
challenge-fair-swap-twist = { $phases } gentle phases. Swap a laid wild for the card it stands for, before { $rival } does.
challenge-ready-or-not-title = Ready or not
challenge-ready-or-not-twist = { $phases } gentle phases. Everyone moves on after each hand, so the fewest points wins.
challenge-odds-and-evens-title = Odds and evens
challenge-odds-and-evens-twist = { $phases } quick phases, each with a group that is all odd or all even.
challenge-wild-chase-title = Wild chase
challenge-wild-chase-twist = { $phases } gentle phases, and anyone may swap a laid wild for the card it stands for.
challenge-catch-me-title = Catch me
challenge-catch-me-twist = { $phases } phases with groups of one colour, and { $rival } starts a phase ahead.
challenge-paint-box-title = Paint box
challenge-paint-box-twist = { $phases } phases with groups of one colour. Everyone moves on after each hand, so the fewest points wins.
challenge-on-the-run-title = On the run
challenge-on-the-run-twist = { $phases } phases of nothing but runs.
challenge-keep-off-title = Keep off
challenge-keep-off-twist = { $phases } gentle phases, but you may add cards only to your own groups.
challenge-wait-for-it-title = Wait for it
challenge-wait-for-it-twist = { $phases } phases. Lay just your phase, and add cards from the turn after.
challenge-master-class-title = Master class
challenge-master-class-twist = { $phases } phases from the Masters list, starting with four pairs.
challenge-travel-light-title = Travel light
challenge-travel-light-twist = { $phases } phases with groups of one colour. The fewest points wins, no matter who finishes first.
challenge-short-and-sweet-title = Short and sweet
challenge-short-and-sweet-twist = Only { $hands } hands, and { $phases } phases in any order. Whoever does most wins.
challenge-finders-keepers-title = Finders keepers
challenge-finders-keepers-twist = { $phases } phases. No laid wild is safe: anyone may swap it for the card it stands for.
challenge-small-steps-title = Small steps
challenge-small-steps-twist = { $phases } short phases that mix sets, runs and more.
challenge-next-in-line-title = Next in line
challenge-next-in-line-twist = { $phases } phases, and a Skip always stops the next player. For you, that is { $rival }.
challenge-deep-end-title = The deep end
challenge-deep-end-twist = { $phases } very hard phases, against your first expert.
challenge-two-at-a-time-title = Two at a time
challenge-two-at-a-time-twist = { $phases } phases: every second one of the usual ten.
challenge-masters-choice-title = Master’s choice
challenge-masters-choice-twist = { $phases } phases from the Masters list, in any order.
challenge-crowded-climb-title = Crowded climb
challenge-crowded-climb-twist = { $phases } short phases that mix sets, runs and more, at a table of three.
challenge-marathon-title = Marathon
challenge-marathon-twist = { $phases } phases of nothing but runs. The last takes ten cards in a row.
challenge-flying-colours-title = Flying colours
challenge-flying-colours-twist = { $phases } phases with groups of one colour. Everyone moves on after each hand, so the fewest points wins.
challenge-between-two-fires-title = Between two fires
challenge-between-two-fires-twist = { $phases } phases, each with a group that is all odd or all even, and an expert on each side of you.
challenge-clean-finish-title = Clean finish
challenge-clean-finish-twist = { $phases } phases. Laying the last is not enough: go out to finish.
challenge-on-your-own-title = On your own
challenge-on-your-own-twist = { $phases } phases, and you may add cards only to your own groups.
challenge-sleight-of-hand-title = Sleight of hand
challenge-sleight-of-hand-twist = { $phases } phases. Lay a wild, and { $rival } may swap it for the card it stands for. So may you.
challenge-summit-title = The summit
challenge-summit-twist = The last { $phases } phases of the usual ten, in any order. It is just you and { $rival }.

## Refusals

refused-challenge-locked = Win challenge { $before } first.
refused-stake-changed =
    { $stake ->
        [0] The stake has changed: this challenge is now played for no chips.
       *[other] The stake has changed: this challenge is now played for { $stake } chips.
    }
refused-challenge-tried-elsewhere = Its player has since begun or won this challenge at another table.
