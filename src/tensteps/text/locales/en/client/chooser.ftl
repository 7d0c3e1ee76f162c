## The rule chooser. The words for presets, options and lists of phases come from the server.

chooser-presets = Rules
chooser-undo = Undo
chooser-dropped-own-phases = your own phases
chooser-dropped-list = the { $list } phases
chooser-dropped-rule = “{ $rule }”
# $rules is a list of the three entries above.
chooser-dropped = { $preset } switched off { $rules }.
chooser-preset-changed = { $preset }, but with the house rules below.
# $reason is the server's.
chooser-unplayable = Those rules cannot be played, so these are the standard ones ({ $reason }).

## House rules

chooser-house-rules = House rules
chooser-no-house-rules = None
chooser-clear = Clear the house rules
chooser-clash = Cannot go with “{ $rule }”.
chooser-play-list = Play the { $list } list of phases.
# A value that came in a link, and that the chooser does not offer.
chooser-other-value = { $option }: { $value }

## Phases

chooser-phase-rows = The phases
chooser-phases = Phases
chooser-which-phases = Which phases
chooser-write-own = Write my own
chooser-own-phases = Your phases
chooser-own-phases-help = One phase on each line, such as “2 sets of 3”, “run of 4 + set of 4”, “7 cards of one colour” or “8 even or odd”.
chooser-minutes = about { $minutes } min
chooser-first-phases = The first { $count }
chooser-named-list = { $list } · { chooser-minutes }
chooser-own-list =
    { $count ->
        [one] Your own list of { $count } phase
       *[other] Your own list of { $count } phases
    }

## A typed $line that cannot be read. $fault is the server's reason.

chooser-own-list-faulty = Line { $line } of your list needs a look
chooser-line-unreadable = Line { $line } cannot be read
chooser-line-fault = Line { $line }: { $fault }.
chooser-cannot-play-line = Line { $line } of your phases: { $fault }.
chooser-cannot-link-line = Put line { $line } of your phases right first. A link would not have your list in it.

## Sharing

chooser-cannot-link-yet = Your phases are still being read.
chooser-share = Share these rules
chooser-share-summary = As a link, or on paper
chooser-link = Link to these rules
chooser-read-rules = Read them in full
chooser-print-card = Print the phase card
