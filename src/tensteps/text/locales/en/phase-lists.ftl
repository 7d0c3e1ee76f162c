### What is wrong with a line of a typed phase list. Each is shown after the line's number, so it
### has no capital and no full stop. Write the examples in your language, in words that
### phase-words.toml has: a test reads back each one that is in quotation marks.

# Only other entries refer to this.
typed-examples = “2 sets of 3”, “run of 7” or “7 cards of one colour”

## The list as a whole

typed-empty = write one phase on each line, such as { typed-examples }
typed-only-comments = a line that begins with # is a comment. Write phases without it
typed-too-many-phases = a game has at most { $most } phases
typed-too-long = a list has at most { $lines } lines and { $words } words and signs

## Where a phase begins and ends

typed-one-phase-a-line = put each phase on a line of its own, and + between its groups
typed-too-much = this is too much for one phase. Put each phase on a line of its own
typed-new-or-continued = this may be a new phase or part of the one above. Begin it as the other phases begin, or join the two with +
typed-new-or-same-paragraph = this may be a new phase or part of the one above. Put a blank line between the two, or join them with +
typed-comment-or-phase = this may be a comment or a phase. Take the # away, or put // in its place
typed-label-alone = this number has no phase. Write one, or delete the line
typed-label-or-count = the { $number } may number the line or count groups. Write “{ $number }.” to number the line, or “{ $number } x” to count
# $fault is another entry of this file.
typed-may-be-a-note = { $fault }. If this line is a title or a note, put # before it

## Groups and their numbers

typed-not-understood = “{ $word }” is not understood. Try { typed-examples }
# For a typo, or a word of a language that is not read. $languages is a list of typed-language.
typed-unknown-word = “{ $word }” is not understood. Try { typed-examples }. Phases can be written in { $languages }
typed-language = { LANGUAGE($tag) }
# For a word that players use for both, such as the French série.
typed-set-or-run = “{ $word }” may mean a set or a run. Write “set of 4” or “run of 4”
typed-what-kind = say what kind of group this is, as in { typed-examples }
typed-how-many = say how many groups of how many cards, as in “2 sets of 3”
typed-group-missing = a group is missing at the end. Add it, or end the line sooner
typed-count-first = put each count before its group, as in “2 sets of 3”
typed-count-each-group = give each group its own count, as in “2 sets of 3 + 2 runs of 2”
# For an “any” that could be about colours or numbers.
typed-any-what = say what may be any, as in “run of 4 in any colour”
typed-any-colour-run = write “run of 4” for any colours, or “run of 4 in one colour”

## Remarks on a group

typed-numbers-differ = “{ $first }” and “{ $second }” differ. Keep one of them
typed-card-count = that makes { NUMBER($cards, useGrouping: 0) } cards, not { $typed }. Correct one of the numbers
typed-said-twice = this may say the same thing twice. Put + between groups, or keep one
typed-two-parts = this has two parts that may be two groups or one. Put + between groups, or keep one
# For “all one colour” after several groups.
typed-say-of-each = say it of each group that is meant, as in “run of 3 in one colour + …”
typed-example = leave the example out

## What no phase can ask for

typed-no-such-group = no group is all of that. Put + between groups, as in “set 3 + run 4”
typed-named-parity = the player chooses even or odd, so write it as in “8 even or odd”
typed-named-colour = the player chooses the colour, so write it as in “7 cards of one colour”
typed-mixed-colours = a group is in one colour or in any, so write “run of 4 in one colour” or “run of 4”
# For “two-colour run of 4”.
typed-counted-colours = a group is in one colour or in any. For two, write “2 colour runs of 4”
typed-wilds = a phase cannot ask for wilds or Skips, or forbid them, so leave that out
typed-choice = a phase cannot offer a choice, so keep one side of the “or”
