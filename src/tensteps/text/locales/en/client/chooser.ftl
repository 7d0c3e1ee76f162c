## The rule chooser. The words for presets, options and lists of phases come from the server.

chooser-presets = Rules
chooser-undo = Undo
chooser-dropped-own-phases = your own phases
chooser-dropped-surprise = the surprise phases
chooser-dropped-list = the list “{ $list }”
chooser-dropped-rule = “{ $rule }”
# $rules is a list of the four entries above.
chooser-dropped = { $preset } switched off { $rules }.
chooser-preset-changed = { $preset }, but with the house rules below.
# $reason is the server's.
chooser-unplayable = Those rules cannot be played, so these are the standard ones ({ $reason }).

## House rules

chooser-house-rules = House rules
chooser-no-house-rules = None
chooser-clear = Clear the house rules
chooser-clash = Cannot go with “{ $rule }”.
chooser-clash-head-start = Cannot go with a head start.
# A value that came in a link, and that the chooser does not offer.
chooser-other-value = { $option }: { $value }

## Head starts, which the host gives at the seats. $count is how many players have one.

chooser-head-starts =
    { $count ->
        [one] One player has a head start.
       *[other] { $count } players have a head start.
    }
chooser-remove-head-starts =
    { $count ->
        [one] Remove it
       *[other] Remove them
    }
# Here $count is the longest head start, and $fewest is one more.
chooser-head-start-too-long = A head start of { $count } needs at least { $fewest } phases. Choose more, or remove it.
chooser-head-start-all-move-on = Nobody can have a head start when everyone moves on after each hand.
chooser-head-start-staked = Nobody can have a head start in a game with a stake.

## Phases

chooser-phase-rows = The phases
chooser-phases = Phases
chooser-which-phases = Which phases
chooser-list = List, easiest first
# While the phases are drawn or typed. It is about the buttons below it.
chooser-list-note = “All ten” and the shorter games go back to the standard list.
chooser-surprise = Surprise
chooser-own = Your own
chooser-surprise-me = Surprise me
chooser-surprise-count = How many phases
chooser-draw-again = Draw again
chooser-surprise-list =
    { $count ->
        [one] A surprise phase
       *[other] { $count } surprise phases
    }
chooser-write-own = Write my own
chooser-own-phases = Your phases
chooser-own-phases-help = One phase on each line, such as “2 sets of 3”, “run of 4 + set of 4”, “7 cards of one colour” or “8 even or odd”.
chooser-minutes = about { $minutes } min
# The standard $list goes without saying.
chooser-first-phases =
    { $list ->
        [standard] The first { $count }
       *[other] { $title }, the first { $count }
    }
chooser-timed-list = { $list } · { chooser-minutes }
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
