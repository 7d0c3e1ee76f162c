### The lesson, in order. The cards are always the same: see table/lesson/script.py.
### $rival is the AI player's name. A text has room for about 120 letters.

lesson-goal-title = Your goal
lesson-goal = Collect the pattern shown at the top: three cards of one number, twice. Such a goal is called a phase.

lesson-near-title = Your cards
lesson-near = Your hand is at the bottom. Ticks mark the cards that come nearest to your goal, and your seat shows the gaps.

lesson-draw-title = Draw
lesson-draw = Every turn starts with one new card. Tap the deck, which lies face down.

lesson-set-title = A set
lesson-set = Three 11s! Cards of one number are a set, in any colours. Your phase needs one more set.

lesson-discard-title = Discard
lesson-discard = Every turn ends by throwing one card away. Tap the green 6, then Discard.

lesson-rival-title = { $rival }’s turn
lesson-rival = { $rival } does the same: draws one card, and discards one.

lesson-take-title = Take a discard
lesson-take = { $rival } threw a 1, and you have a 1 too. You may take it instead of drawing: tap it, beside the deck.

lesson-discard-again-title = Two 1s
lesson-discard-again = One more 1 makes your second set. End your turn: tap the blue 7, then Discard.

lesson-rival-again-title = { $rival }’s turn
lesson-rival-again = A rival’s seat shows what they took and threw.

lesson-draw-again-title = Your turn
lesson-draw-again = The green 9 does not help your phase, so draw from the deck.

lesson-wild-title = A wild
lesson-wild = Lucky! A wild stands for any number in any colour. It can be your third 1.

lesson-lay-title = Lay your phase
lesson-lay = You have both sets, so put them on the table. Tap Lay phase, then Lay these cards.

lesson-down-title = Your phase is down
lesson-down = Now race to get rid of your other cards. End your turn: discard the yellow 8.

lesson-rival-lays-title = { $rival }’s turn
lesson-rival-lays = { $rival } has a different phase to make, and your 8 completes it!

lesson-draw-when-down-title = Your turn
lesson-draw-when-down = You still start each turn with a new card. Draw from the deck.

lesson-add-title = Add a card
lesson-add = Once your phase is down, you can add cards to any group. Tap the yellow 11, then your set of 11s.

lesson-run-title = A run
lesson-run = 5, 6, 7, 8 is a run: numbers in a row, in any colours. It grows at either end. Tap your 4, then { $rival }’s run.

lesson-skip-title = A Skip
lesson-skip = { $rival } has only three cards left. Discard your Skip, and { $rival } misses a turn.

lesson-skipped-title = Your turn again
lesson-skipped = { $rival } was skipped. Draw from the deck.

lesson-add-all-title = A quicker way
lesson-add-all = Your 9 fits the run, and then so does your 10. Tap Add all that fit.

lesson-out-title = Go out
lesson-out = The hand ends as soon as someone has no cards. Discard your last one!

lesson-points-title = Points are bad
lesson-points = You went out! Cards left in a hand cost points, so { $rival } gets { $points }, and you get none.

lesson-climb-title = Climb the steps
lesson-climb = Whoever laid their phase climbs a step, and has a new phase in the next hand. Anyone else tries theirs again. The first to the top wins, and the fewest points settle a tie.
