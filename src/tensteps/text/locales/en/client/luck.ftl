## The luck of a finished game, under its replay

luck-title = Was it luck?
luck-loading = Counting the cards…
luck-nothing-unusual = Nobody’s cards were unusual.
luck-unusual =
    { $you ->
        [true] You were unusually { luck-unusual-how } with the { luck-unusual-what }.
       *[false] { $name } was unusually { luck-unusual-how } with the { luck-unusual-what }.
    }
luck-unusual-how =
    { $verdict ->
        [lucky] lucky
       *[unlucky] unlucky
    }
luck-unusual-what =
    { $what ->
        [wilds] wilds
       *[deals] deals
    }
luck-method = We count each player’s wilds, and how near their deals were to their phase. That makes { $count } counts, and even with fair cards about 1 in 20 is unusual.

## A latecomer

luck-last-holders = Where a seat was taken over, we count only its last player.
luck-from-hand = Came late, so this counts from hand { $hand }.
luck-no-hands = Came after the last hand, so there is nothing to count.

## A player's wilds

luck-wilds = Wilds
luck-got = Got
luck-expected = Expected
luck-in-all = In all
luck-in-deals =
    { $count ->
        [one] In { $count } deal
       *[other] In { $count } deals
    }
luck-in-draws =
    { $count ->
        [one] In { $count } draw from the deck
       *[other] In { $count } draws from the deck
    }

## How many cards a player's deals lacked for the phase

luck-short = Cards short of the phase
luck-short-of-nearest = Cards short of the nearest phase
luck-short-dealt = { $mean } a deal
luck-short-usual = usually { $mean }
luck-short-in-hand = Hand { $hand }: { $short } short, usually { $usual }

## The verdict on either count

luck-gauge-low = unlucky
luck-gauge-high = lucky
luck-verdict-usual = Nothing unusual.
luck-verdict-lucky = Unusually lucky.
luck-verdict-unlucky = Unusually unlucky.
luck-average = About average.
luck-wilds-better = More wilds than in { luck-percent } of fair games.
luck-wilds-worse = Fewer wilds than in { luck-percent } of fair games.
luck-deals-better = Nearer than in { luck-percent } of fair games.
luck-deals-worse = Further off than in { luck-percent } of fair games.
luck-percent =
    { $percent ->
        [100] over 99%
       *[other] { $percent }%
    }

## The charts

luck-chart-axis = Hand
luck-chart-phases = The climb: phases done
luck-chart-laid = Phases laid
luck-chart-points = Points: fewer is better
luck-legend = Places
luck-legend-hint = Picks this line out in the charts
luck-legend-place = { place-ordinal } · { luck-legend-score }
luck-legend-score =
    { $done ->
        [one] { $done } phase · { NUMBER($score, useGrouping: 0) } pts
       *[other] { $done } phases · { NUMBER($score, useGrouping: 0) } pts
    }

## The charts for screen readers. $lines is one luck-chart-line for each player.

luck-chart-phases-summary = Phases done after each hand. { $lines }
luck-chart-laid-summary = Phases laid after each hand. { $lines }
luck-chart-points-summary = Points in all after each hand. { $lines }
luck-chart-line = { $name }: { $values }.
luck-chart-line-from = { $name }, from hand { $hand }: { $values }.
