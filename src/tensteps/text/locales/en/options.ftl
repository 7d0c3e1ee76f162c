### Each option of `Rules` in game/rules.py has these messages:
###
###   option-NAME-title       its heading in the chooser
###   option-NAME-label       the button for one $value
###   option-NAME-sentence    what that $value means, in the chooser, the guide and the lobby
###   option-NAME-house-rule  its switch in the chooser, if it declares a `house_rule`
###
### All but the title get $value, and these, since one option can change what another means:
###
###   $phases   how many phases the game has
###   $advance  `lay` or `always`
###   $ending   `finish` with no limit on hands, `hands` if the limit is too low for anyone to finish,
###             and `either` if both can happen

# An option's title and the label of its value, in a list of what has been chosen.
choice-summary = { $title }: { LOWER($label) }

option-order-title = Order of phases
option-order-label =
    { $value ->
       *[fixed] In order
        [free] Any order
    }
option-order-sentence =
    { $value ->
       *[fixed]
            { $phases ->
                [1] Everyone plays the same phase.
               *[other] Phases are played in order.
            }
        [free]
            { $phases ->
                [1] There is only one phase to choose.
               *[other] In each hand you choose any phase that you have not done.
            }
    }
option-order-house-rule = Free phases

option-points-title = Number cards cost
option-points-label =
    { $value ->
       *[standard] 5 or 10
        [face] Their number
    }
option-points-sentence =
    { $value ->
       *[standard] Cards 1 to 9 cost 5 points, 10 to 12 cost 10, a Skip 15 and a wild 25.
        [face] A number card costs its number in points, a Skip 15 and a wild 25.
    }

option-skip-title = A Skip stops
option-skip-label =
    { $value ->
       *[chosen] Anyone you pick
        [next] The next player
    }
option-skip-sentence =
    { $value ->
       *[chosen] Whoever throws a Skip chooses who misses a turn.
        [next] A Skip makes the next player miss a turn.
    }

option-hit-title = Add cards after laying
option-hit-label =
    { $value ->
       *[same-turn] At once
        [next-turn] Next turn
    }
option-hit-sentence =
    { $value ->
       *[same-turn] You may add cards to groups as soon as your phase is down.
        [next-turn] You lay just the phase, and add cards from your next turn on.
    }

option-hit_from-title = Add to others’ groups
# $count is how many phases must be done first.
option-hit_from-label =
    { $count ->
        [0] From the start
       *[other] After { phase-count }
    }
# $allowed is when a player may add to the others' groups.
option-hit_from-sentence =
    { $allowed ->
       *[always] You may add to anyone’s groups.
        [later] Until you have done { phase-count }, you may add only to your own groups.
        [playoff] You may add only to your own groups, except in a playoff after you have finished.
        [never] You may add only to your own groups, all game long.
    }
# In free $order a player's fifth phase need not be phase 5.
option-hit_from-house-rule =
    { $order ->
       *[fixed] No hitting until phase 5
        [free] No hitting until your fifth phase
    }

option-finish-title = To finish
option-finish-label =
    { $value ->
       *[lay] Lay the last phase
        [go-out] Also go out
    }
option-finish-sentence =
    { $value ->
       *[lay]
            { $advance ->
                [always] You need not lay a phase to get past it.
               *[lay]
                    { $phases ->
                        [1] Laying the phase is enough to finish.
                       *[other] Laying your last phase is enough to finish.
                    }
            }
        [go-out]
            { $phases ->
                [1] Laying the phase counts only if someone goes out.
               *[other] Your last phase counts only if you go out, or a rival on their last phase does.
            }
    }

option-winner-title = The winner
option-winner-label =
    { $value ->
       *[first] Finishes first
        [lowest-score] Scores least
    }
option-winner-sentence =
    { $advance ->
        [always] The fewest points wins.
       *[lay]
            { $value ->
               *[first]
                    { $ending ->
                       *[finish] The first to finish wins. If several finish in one hand, fewest points decides.
                        [either] The first to finish wins, or else whoever has done most phases. Between equals, fewest points decides.
                        [hands] Whoever has done most phases wins. Between equals, fewest points decides.
                    }
                [lowest-score] When the game ends, the fewest points wins. If equal, most phases done decides.
            }
    }

option-places-title = Play until
option-places-label =
    { $value ->
       *[1] One finishes
        [3] Three finish
    }
option-places-sentence =
    { $ending ->
        [hands] The hands run out before anyone can finish.
        [either]
            { $value ->
               *[1] The game ends when someone has finished, or when the hands run out.
                [3] Play goes on until three have finished, fewer than two are left, or the hands run out.
            }
       *[finish]
            { $advance ->
                [always] There is one hand for each phase, and everyone finishes together.
               *[lay]
                    { $value ->
                       *[1] The game ends after the hand in which someone finishes.
                        [3] Play goes on until three have finished, or fewer than two are left.
                    }
            }
    }
option-places-house-rule = Play on until three have finished

option-tie-title = A tie for first
option-tie-label =
    { $value ->
       *[share] Is shared
        [playoff] Is played off
    }
option-tie-sentence =
    { $value ->
       *[share] Players who tie share the place.
        [playoff] A tie for first is played off in one more hand.
    }

option-hands-title = Number of hands
option-hands-label =
    { $value ->
        [null] No limit
       *[other] { $value }
    }
option-hands-sentence =
    { $value ->
        [null] There are as many hands as it takes to finish.
        [1]
            { $tie ->
               *[share] The game is one hand long.
                [playoff] The game is one hand long, not counting a playoff.
            }
       *[other]
            { $tie ->
               *[share] The game has at most { $value } hands.
                [playoff] The game has at most { $value } hands, not counting a playoff.
            }
    }

option-advance-title = Who moves on
option-advance-label =
    { $value ->
       *[lay] Whoever laid
        [always] Everyone
    }
option-advance-sentence =
    { $value ->
       *[lay] You move on only when you have laid your phase.
        [always] Everyone moves on after each hand, laid or not, so points decide.
    }
option-advance-house-rule = Everyone moves on

option-swap-title = A laid wild
option-swap-label =
    { $value ->
       *[false] Stays
        [true] Can be swapped
    }
# $allowed and $count are as for `hit_from`, which limits swaps too.
option-swap-sentence =
    { $value ->
       *[false] A wild stays where it was laid.
        [true]
            { $allowed ->
               *[always] After drawing, you may take a laid wild by putting the card it stands for in its place.
                [later] After drawing, you may take a laid wild by putting the card it stands for in its place. Until you have done { phase-count }, it must be one in your own groups.
                [playoff] After drawing, you may take a wild from your own groups by putting the card it stands for in its place. In a playoff after you have finished, any group will do.
                [never] After drawing, you may take a wild from your own groups by putting the card it stands for in its place.
            }
    }
option-swap-house-rule = Swap a laid wild

# $count is how many players have one.
head-start-sentence =
    { $count ->
        [one] One player has a head start, and begins with phases already done.
       *[other] { $count } players have a head start, and begin with phases already done.
    }
