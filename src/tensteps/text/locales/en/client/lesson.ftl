### Around the lesson. Its steps are worded by the server, in ../lesson.ftl.

lesson-label = Lesson
lesson-progress = How much of the lesson is done
lesson-loading = Setting up the lesson…
lesson-next = Next
lesson-restart = Start the lesson again
lesson-leave = Leave the lesson
# In place of a step's heading, after some other move.
lesson-not-that = Not that one just now

## Under four cards: what each costs by the standard rules

lesson-cost-low = 1 to 9 <b>5 points</b>
lesson-cost-high = 10 to 12 <b>10 points</b>
lesson-cost-skip = Skip <b>15 points</b>
lesson-cost-wild = Wild <b>25 points</b>

## The last step. $need is such as "set of 3", and $pattern such as "three of any number".

lesson-next-phase = Phase { $number } looks like this
lesson-need = A { $need }: { $pattern }
# $steps is 2 or more.
lesson-play-note = A short game has { $steps } steps, and starts at phase 1.
lesson-play = Play a short game
