### Why a beginner's hint suggests its move. Each follows the move itself, such as "Take the red 5."
### $group is as in "the run 4 to 7", and $short counts the cards that the phase would still lack.

simple-choose =
    { $short ->
        [0] You already have its cards.
        [one] You need only { $short } more card for it.
       *[other] You need { $short } more cards for it, and no other phase is nearer.
    }

simple-take-helps =
    { $short ->
        [0] It completes your phase!
        [one] It helps your phase. After that you need only { $short } more card.
       *[other] It helps your phase. After that you need { $short } more cards.
    }
simple-take-wild = A wild can stand for any number, so it is worth having.
simple-take-fits = You can add it to { $group }.

simple-draw-then-lay = A turn starts with a draw. Then you can lay your phase.
simple-draw-skip = Nobody may take a Skip from the discards.
simple-draw-no-discard = There is no discard to take.
simple-draw-no-help = The { $card } does not help your phase.
simple-draw-no-fit = You could not add the { $card } to a group.

simple-lay = You have all its cards. Put them down before someone goes out.
simple-hit =
    { $left ->
        [0] It fits { $group }, and it is your last card!
       *[other] It fits { $group }, so that is one card less to get rid of.
    }

simple-swap-helps =
    { $short ->
        [0] The wild completes your phase!
        [one] The wild helps your phase. After that you need only { $short } more card.
       *[other] The wild helps your phase. After that you need { $short } more cards.
    }
simple-swap-to-add = Then you can add the wild to a group, and get rid of more cards.

simple-skip = A Skip makes a rival miss a turn.
simple-discard-not-needed = Your phase does not need it.
simple-discard-no-fit = You cannot add it to any group.
simple-discard = A turn ends with a discard.
