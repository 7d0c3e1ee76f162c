### Why the coach prefers one move to another. Anyone may read these about any seat, and beside a
### mistake, a good find or a second try, so none says "you" or which move was played.
### $card and $other are as in "red 5", and $group as in "the set of 9s".

## A move that is tried again

coach-best = That is the coach’s choice too.
coach-as-good = That is about as good as the coach’s choice.
coach-not-judged = The coach has no preference here.
coach-lay-is-fine = Laying a finished phase is never a mistake.
coach-prefers-another = The coach expects another move to turn out better.

## Taking the discard

coach-take-completes = The { $card } on the discard pile completes the phase.
coach-take-wild = The card on the discard pile is a wild, which can stand for any card.
# $before is 2 or more.
coach-take-nearer = The { $card } on the discard pile takes the phase from { $before } cards short to { $after }.
coach-take-fits = The { $card } on the discard pile can go straight onto { $group }.
coach-take-fits-later = The phase is ready, and the { $card } on the discard pile fits { $group }.
coach-take-to-swap = The { $card } on the discard pile can be swapped for a wild in { $group }.
coach-take-longer = The phase is ready, and the { $card } on the discard pile can be laid as part of it.

## Drawing from the deck. $unseen counts cards in the deck or hidden in other hands.

coach-deck-may-help = The { $card } brings the phase no nearer. The deck might: { $unseen } of the unseen cards would.
coach-deck-may-fit = The { $card } fits no group that this player may add to. The deck might do better: { $unseen } of the unseen cards could be played.

## Which card to throw. It is better to keep $card, and to throw $other.

coach-keep-wild = A wild can stand for any card, so it is worth more than the { $other }.
coach-keep-phase = Throwing the { $card } breaks up a finished phase, which can spare the { $other }.
# $short is 2 or more.
coach-keep-needed = Without the { $card } the phase is { $short } cards short. Without the { $other } it is only { $least } short.
coach-keep-to-swap = The { $card } can be swapped for a wild in { $group }, and the { $other } cannot.
coach-keep-fits = The { $card } fits { $group }, while the { $other } fits no group that this player may add to.
coach-keep-fits-later = Once the phase is down, the { $card } can go onto { $group }. The { $other } has no such place.
coach-keep-chances = Throwing the { $other } leaves { $more } unseen cards that help the phase. Throwing the { $card } leaves { $fewer }.
coach-keep-near-run = The { $card } is just one card away from fitting { $group }. The { $other } is not that close to a run that this player may add to.
coach-feeds-hit = The next player can pick up the { $card } and add it to { $group }, but has no place for the { $other }.
coach-feeds-set = The next player needs a set, and has picked up the same number as the { $card }. The { $other } is safer.
coach-feeds-colour = The next player needs cards of one colour, and has picked up the same colour as the { $card }. The { $other } is safer.
# $more is 2 or more.
coach-shed-points = Another player’s phase is down. Left in the hand, the { $other } costs { $more } points and the { $card } only { $points }.

## Skips

coach-play-skip = A Skip is no use in a phase, and throwing it makes another player miss a turn.
coach-aim-fewer-cards =
    { $left ->
        [one] The better player to skip has only { $left } card left, while the other has { $more }.
       *[other] The better player to skip has only { $left } cards left, while the other has { $more }.
    }
coach-aim-not-down = The better player to skip is not down yet, so a lost turn may keep them from laying. The other has laid already, and no Skip can undo that.
coach-aim-ahead =
    { $done ->
        [one] The better player to skip is further ahead, with { $done } phase done against { $fewer }.
       *[other] The better player to skip is further ahead, with { $done } phases done against { $fewer }.
    }

## Laying, adding and swapping

coach-go-out = There is a way to play every card and go out in this turn.
# $laid is 2 or more.
coach-lay = The phase is ready to lay, which takes { $laid } cards out of the hand at once.
coach-lay-not-break = The phase is ready to lay, and throwing the { $card } breaks it up.
coach-use-wild = A wild can stand for any card, so it is too good to throw away.
coach-add =
    { $count ->
        [1] The { $card } can be added to { $group } before the discard, which leaves one card fewer to get rid of.
       *[other] The { $card } can be added to { $group } before the discard, and { $count } cards in all can go on the table.
    }
# $points is 2 or more.
coach-add-wild = The wild can be added to { $group }. Left in the hand, it costs { $points } points.
coach-swap = Swapping the { $card } into { $group } wins a wild, which can stand for any card.
coach-opens-the-way = With the { $card } on { $group }, the { $follower } can follow it.
coach-shed-more =
    { $more ->
        [one] The better move puts { $more } more card on the table in this turn.
       *[other] The better move puts { $more } more cards on the table in this turn.
    }
coach-wait = The phase can wait for a later turn. While it stays in the hand, nobody else can add cards to it.
