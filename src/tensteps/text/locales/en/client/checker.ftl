## The page at /check. It is one offline file, with only this file, cards.ftl and formats.ftl.

check-page-title = Check a game’s deals · Ten Steps
check-description = Check that the cards of a game of Ten Steps were dealt fairly, from its record. It works offline.
check-title = Check a game’s deals
check-intro = This page deals a game of Ten Steps again from its record, and compares every card. It sends nothing anywhere. You get a record from the game’s replay, under “Fair deal”.
check-home = Ten Steps
check-no-script = The checker needs JavaScript.
check-paste = Paste a record, or a whole email that has one in it
check-button = Check the deals
check-choose-file = Or choose a file
check-keep-title = Keep a copy
check-keep = This page is one file. A saved copy works with no connection, on any site’s records.
check-download = Download the checker
check-pasted = What you pasted
check-nothing = There is nothing to check yet.
check-nothing-detail = Paste a record, or choose a file.
check-unreadable = This file cannot be read.
check-unreadable-detail = Choose it again, or paste its text.
check-source = The source code is at { $url }

## The deals and the numbers that they follow from

check-deals = The cards that were dealt
check-deal = Hand { $hand }: { $name }
check-numbers = The fingerprint and the numbers
check-commitment = Fingerprint of the secret (commitment)
check-secret = The server’s secret
check-nonce = Random number (nonce): { $name }

## Findings. Each is a headline and its detail.

check-passed = The deals check out.
check-passed-detail = Table { $code }, game { $game }, ended { $ended }.
check-secret-matches = The secret matches its fingerprint.
check-secret-matches-detail = A table shows that before the game starts.
check-secret-matches-detail-matched = A table shows that from the first deal on.
check-shuffles = Every shuffle follows from the secret.
check-shuffles-detail =
    { $count ->
        [one] { $count } player added a random number to it. The first dealer follows too.
       *[other] { $count } players added a random number to it. The first dealer follows too.
    }
check-no-nonces = Nobody added a random number.
check-no-nonces-detail = The first dealer and every shuffle follow from the secret, but the server alone chose it.
check-matched = The players drew from opposite ends of the deck.
check-matched-detail = So every game like this that passes with the same fingerprint gives each seat the same deals, and the same draws unless the deck runs out.
check-latecomers =
    { $count ->
        [one] { $names } came late, and added no random number.
       *[other] { $names } came late, and added no random numbers.
    }
check-latecomers-detail = The shuffles were fixed before the first deal, and a latecomer relies on those who were there.
check-cards = Every card came from those shuffles.
# $followed is a list of the three counts below.
check-cards-detail = We followed { $followed }. Nobody played a card that they did not hold, and the points add up.
check-count-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
check-count-draws =
    { $count ->
        [one] { $count } draw from the deck
       *[other] { $count } draws from the deck
    }
check-count-reshuffles =
    { $count ->
        [one] { $count } reshuffle
       *[other] { $count } reshuffles
    }
check-not-rules = Not checked: the rules of play.
check-not-rules-detail = That is whose turn it was, whether phases were laid correctly, and who won.
check-not-hand = Not checked: what you saw in your hand.
check-not-hand-detail = Compare the cards below with those that you remember.
check-not-signed = Not checked: that this is the game you played.
check-not-signed-detail = Anyone could make up a game that passes. Compare the fingerprint below with the one that your browser noted before the game, which its replay shows, and look for your own random number.
check-not-signed-detail-matched = Anyone could make up a game that passes. Compare the fingerprint below with the one that your browser noted, which the game’s replay shows, and with those of the day’s other players.

## A failed check, and its possible details

check-failed = The check did not pass.
check-other-game = The record that the server sent is not of the game on this page.
check-against-note = The record agrees with itself, but not with what this browser noted.
check-too-large = Too large: a record has at most { $bytes } bytes, and this has more.
# $fault is any of the entries below.
check-fault-at = Line { $line }: { $fault }.

## Faults of the file. A record is in English, so $title and $text are too.

check-not-a-record = this is not a record, which begins “{ $title }”
check-newer = this record is of version { $version }, and this checker reads up to version { $newest }: get a newer one from the site
check-empty = the file is empty, so it is not a record, or it was cut short
check-cut-after = the record was cut short after this line
check-cut-within = the record was cut short, or altered, in this line
check-second-record = a second record begins here: check one at a time
check-added-after = this line was added after the end of the record
check-added-before = this line was added or moved above the record’s title

## Why a line fails its check value

check-damage-altered = this line was altered, or lines before it were removed or moved
check-damage-altered-name = { check-damage-altered }. If the name had accents or emoji, an encoding may have dropped them
check-damage-restyled = a mail program or an editor restyled the punctuation here, such as straight quotes to curly quotes. { check-damage-advice }
check-damage-invisible = a mail program or an editor put invisible characters here. { check-damage-advice }
check-damage-encoding = characters here seem to have been lost to an encoding other than UTF-8. { check-damage-advice }
check-damage-advice = Ask for the record as an attached file
check-damage-raw-mail = this is a mail’s raw source, in the quoted-printable encoding. Copy the mail’s text

## A line that is not of the kind that should come next

check-expected-code = expected the table’s code
check-expected-game = expected the game’s number
check-expected-ended = expected the time at which the game ended
check-expected-dealing = expected “dealing: matched”
check-expected-commitment = expected the fingerprint
check-expected-secret = expected the secret, as 64 hex digits
check-expected-phase = expected a phase
check-expected-rule = expected an option and its value
check-expected-deal = expected the next deal
check-expected-result = expected the result
check-expected-end = expected “end of record”
check-expected-move = expected a move
check-expected-stop = expected “stop”
check-expected-head-start = expected a head start for each seat, such as [0, 2]
check-expected-latecomer = expected a seat, and the person who came late to it
check-expected-seat = expected seat { $seat }
check-expected-nonce = expected the random number of seat { $seat }
check-expected-cards = expected the cards of seat { $seat }
check-expected-score = expected the score of seat { $seat }
check-expected-total = expected seat { $seat } to end with { NUMBER($total, useGrouping: 0) } points

## A line that disagrees with the game as it was dealt again

check-against-shuffle = by the shuffle, this line should be “{ $text }”
check-card-not-held = by the shuffle, this player had no { $card }
check-against-moves = by the moves, this line should be “{ $text }”
check-wrong-points = by the moves, the cards left in this hand are worth { $points } points
check-wrong-total = by the moves, this total should be { $total }
check-wrong-secret = the secret does not match its fingerprint
check-rule-repeated = this rule has been given already
check-ai-nonce = an AI player has a random number, so the server could pick the deals
check-wrong-phase = by the rules and the moves, this should say “{ $text }”
check-wrong-dealer = the deal should pass to the next player on the left
check-wrong-turn = a turn starts with one draw, and ends with one discard
check-no-card = there was no card there to draw
check-no-swaps = this game’s rules have no swaps
check-no-wild-to-swap = there was no wild there to take

## What cannot have happened

check-not-in-version-1 =
    { $what ->
       *[rule] a record of version 1 cannot have this rule
        [seats] a record of version 1 cannot have more than 6 seats
        [stop] a record of version 1 cannot have a stop
        [latecomer] a record of version 1 cannot have a latecomer
        [matched] a record of version 1 cannot have a matched deal
    }
check-too-many-seats = a game has at most { $most } seats
check-matched-seats = a matched deal has only { $most } seats
check-matched-nonce = a matched deal has no random numbers
check-head-start-no-seat = there is no seat { $seat } to have a head start
check-join-in-hand = a seat can be added only between hands
check-join-wrong-seat = the new seat should be seat { $seat }
check-takeover-not-in-play = seat { $seat } is not in play, so nobody can take it over
check-takeover-of-person = a person still has seat { $seat }, so nobody can take it over
check-latecomer-nonce = a latecomer adds no random number
check-not-a-seats-move = “{ $text }” is not a seat’s move
check-stopped-already = the game has been stopped already
check-stop-too-late = the last hand is over, so there is nothing to stop
check-not-over = nothing has ended the game: no finish, no stop and no limit of hands
check-in-playoff = a playoff cannot be stopped or joined
