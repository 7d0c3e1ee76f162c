### Why a hint suggests its move. $card is as in "red 5", and $group is one of the first entries.

## A group on the table. $label is as in "4 to 7".

hint-the-run = the run { $label }
hint-the-set = the set of { $number }s
hint-the-colour-group = the group of { $colour } cards
hint-the-parity-group = the group of { parity } cards
hint-the-colour-parity-group = the group of { parity } { $colour } cards

## Counts that only the sentences below refer to. A language may word them in place instead.

# The cards that the player lacks for the phase.
hint-cards-short =
    { $short ->
        [one] { $short } card
       *[other] { $short } cards
    }
# The cards left in a hand.
hint-cards-left =
    { $left ->
        [one] { $left } card
       *[other] { $left } cards
    }
hint-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# The cards in the deck or hidden in rivals' hands that would be of use.
hint-unseen-help =
    { $unseen ->
        [0] none of the unseen cards helps
        [one] { $unseen } of the unseen cards helps
       *[other] { $unseen } of the unseen cards help
    }

## Dealing, and choosing a phase

hint-deal = This hand is over, so the next one can be dealt.
hint-choose-held = You already hold phase { $number }, { $phase }.
hint-choose-short = You are { hint-cards-short } short of phase { $number }, { $phase }.

## Taking the discard

hint-take-completes = The { $card } completes your phase.
hint-take-nearer =
    { $before ->
        [one] The { $card } takes you from { $before } card short of your phase to { $after }.
       *[other] The { $card } takes you from { $before } cards short of your phase to { $after }.
    }
hint-take-wild = A wild can stand for any card.
hint-take-fits = The { $card } fits { $group }.
hint-take-fits-on-laying = The { $card } fits { $group }, once your phase is down.
hint-take-fits-after-laying = The { $card } fits { $group }, from the turn after you lay.
hint-take-to-swap = You can swap it for a wild in { $group }.
hint-take-before-a-swap = The { $card } brings your phase nearer, once you swap another card for a wild.
hint-take-empty-deck = The deck is empty, so this is the only card to draw.
hint-take-links = Your other cards can link the { $card } to a run.
hint-take-more-on-laying = With the { $card }, more of your cards can go on the table when you lay.
hint-take-more-after-laying = With the { $card }, you have more to add to groups on the turn after you lay.
hint-take-more-help = With the { $card } in your hand, { hint-unseen-help } instead of { $before }.
hint-take-preferred = The { $card } brings your phase no nearer, but the expert prefers it to an unknown card.

## Drawing from the deck. $wanted is a list, as in "a 6, an 11 or a wild".

# The last item of $wanted.
hint-a-wild = a wild
hint-draw-phase-held = You already hold your phase, and a turn starts with a draw.
hint-draw-then-swap = After the draw, you can swap your { $card } for a wild.
hint-draw-nothing-fits = No group that you may add to takes another card, so try the deck.
hint-draw-can-add = You can add { $wanted }: { hint-unseen-help }.
hint-draw-can-shed = You can get rid of { $wanted }: { hint-unseen-help }.
hint-draw-to-shed = You have { hint-cards-left } to shed: { hint-unseen-help }.
hint-draw-short = You are { hint-cards-short } short: { hint-unseen-help }.
hint-draw-can-use =
    { $short ->
        [1] You need { $wanted }: { hint-unseen-help }.
       *[other] You are { hint-cards-short } short, and can use { $wanted }: { hint-unseen-help }.
    }

## Laying, and adding to a group

hint-lay-out = This lays your phase and ends the hand.
# $laid is 2 or more.
hint-lay = This lays your phase with { $laid } cards, and leaves { $left } in your hand.
hint-hit-out = The { $card } fits { $group }, and you go out.
hint-hit-points = The { $card } fits { $group }, and takes { hint-points } out of your hand.
hint-hit = The { $card } fits { $group }, and leaves you { hint-cards-left }.

## Swapping $card for a laid wild

hint-swap-completes = The wild that you get for the { $card } completes your phase.
# $before is 2 or more.
hint-swap-nearer = The wild that you get for the { $card } takes you from { $before } cards short of your phase to { $after }.
hint-swap-to-add = The { $card } cannot be added to a group, but the wild that you get for it can.
hint-swap-any-card = The wild that you get for the { $card } can stand for any card.

## Discarding. $points is 0 in a playoff. $gap is "same" if the card was of no use to the phase.

hint-discard-out = It is your last card, so you go out.
hint-discard-calls-off =
    { $points ->
        [0] The hand is called off after this discard.
       *[other] The hand is called off after this discard, and the { $card } would cost you { hint-points }.
    }
hint-discard-safe =
    { $gap ->
        [same] Without the { $card } you are still { hint-cards-short } short, and the next player has thrown that number away.
       *[wider] Without the { $card } you are { hint-cards-short } short, and the next player has thrown that number away.
    }
hint-discard-short =
    { $gap ->
        [same] Without the { $card } you are still { hint-cards-short } short, and { hint-unseen-help }.
       *[wider] Without the { $card } you are { hint-cards-short } short, and { hint-unseen-help }.
    }
hint-discard-fits-nothing =
    { $points ->
        [0] The { $card } fits no group that you may add to.
       *[other] The { $card } fits no group that you may add to, and would cost you { hint-points }.
    }
hint-discard-costly = The { $card } would cost you { hint-points } if the hand ended now.
hint-discard-ends-turn = A turn ends with a discard, and this leaves you { hint-cards-left }.

## Discarding instead of laying a phase that is in the hand

hint-wait = Your phase does not need the { $card }, and can still be laid on a later turn.
hint-wait-unhittable = Your phase does not need the { $card }, and no rival can add to it until you lay it.

## Discarding a Skip

hint-skip-down = The Skip takes a turn from a player who has { hint-cards-left } left.
hint-skip-not-down =
    { $done ->
        [0] The Skip takes a turn from a player who has done no phases and is not yet down.
        [one] The Skip takes a turn from a player who has done { $done } phase and is not yet down.
       *[other] The Skip takes a turn from a player who has done { $done } phases and is not yet down.
    }

# When the table’s rules do not allow the move that the expert would make.
hint-any-legal = This move is allowed by the rules of this table.
