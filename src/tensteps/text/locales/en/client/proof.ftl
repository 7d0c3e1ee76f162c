## Checking the deals, under a replay. What the check finds is in checker.ftl.

proof-title = Was it a fair deal?
proof-intro = Your browser can shuffle and deal the whole game again, and compare every card.
proof-noted-commitment = The fingerprint that this browser noted
proof-noted-nonce = The random number that it sent
proof-proves-title = What that proves
proof-proves = If it passes, with the fingerprint that was noted before the game and your own random number, then the server could not pick the deals, and no card was moved during the game.
proof-limits-title = What it does not
proof-limits = The server knew the cards during play, and no check can show whom it told. It could pick the deals by working with another player. And this page comes from the server too.
proof-offline-title = Check without this site
proof-source = Read this site’s source code.
proof-download = Download the record
proof-offline = <link>The checker</link> is one small file. It reads any record, with no connection.
proof-record-failed = The record did not arrive. Check your connection and try again.

## What this browser noted before the game, against what the server says now.
## Each finding is a headline and its detail.

proof-no-note = This browser has no note of the game’s start.
proof-no-note-detail = So it cannot vouch for the record. Open this page on the device that you played on.
proof-came-late = You came after the game had started.
proof-came-late-detail = The deals were already fixed, so you rely on those who were there from the start.
proof-same-commitment = The fingerprint is the one that this browser was given.
proof-same-commitment-detail = It was noted before the game.
proof-other-commitment = The fingerprint is not the one that this browser was given.
proof-other-commitment-detail = Do not trust these deals.
proof-nonce-found = Your random number is in the record.
proof-nonce-found-detail = This browser made it after seeing the fingerprint.
proof-no-nonce = This browser added no random number.
proof-no-nonce-detail = Yours came from another device, or you gave up your seat before the start.
proof-nonce-missing = Your random number is not in the record.
proof-nonce-missing-detail = Either it came too late, or the server left it out. You rely on the other players’ numbers.

## The same for a daily deal, to which no player adds a random number

proof-matched-proves = If it passes, with the fingerprint that your browser noted, then no card was moved after that. Anyone whose daily deal passes with the same fingerprint had the same deals, so compare it with a friend’s.
proof-matched-limits = The server alone chose the secret, and could have picked one for its cards. It knew the cards during play, and so did anyone who had played this deal before. And this page comes from the server too.
proof-matched-no-note = This browser has no note of the game’s fingerprint.
proof-matched-same-commitment-detail = It was noted when this browser first showed the game.
