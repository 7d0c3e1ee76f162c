### Why the site will not do something. The rules' own refusals of a move are elsewhere.

## The table

refused-player-gone = A player who was to have a seat has deleted their account.
refused-not-seated = You have no seat at this table.
refused-not-host = Only the host can do that.
refused-bad-seat = There is no guest in that seat.
refused-bad-stake = A stake needs at least { $fewest } phases.
refused-stake-few-hands = A stake needs at least { $fewest } hands.
refused-stake-head-start = Nobody can have a head start in a game with a stake.
refused-hints-for-no-seat = hints_for: the seats are 0 to { $last }.
refused-seats-too-few-humans = seats: at least { $humans } must be for humans.
refused-seats-need-host = seats: one must be for a human, since the host takes it.
refused-removed = The host removed you from this table.
refused-table-full = Every seat at this table is taken.
refused-terms-changed = The host has just changed the rules. Have another look.
refused-stale-commitment = That commitment is not the one for the coming game.
refused-seats-free = A seat is still free. Wait, or give it to an AI player.
refused-not-agreed = Waiting for { $names } to agree to play.
refused-stale-move = The game has moved on since you sent that.
refused-not-your-turn = It is not your turn.
refused-costs-more = Leaving now costs { $chips } chips.
refused-host-is-here = The host is still here.
refused-nobody-awaited = The game is not waiting for anyone else.
refused-clock-is-running = They have until the clock runs out.
refused-too-soon-to-cover = Give them two minutes first.
refused-moved-too-often = A seat can move { $most } times in a game.
refused-bad-link = That link has been used or replaced. Ask the host for another.
refused-not-asked = Nobody is asking for your seat any more.
refused-seated = You have already had a seat in this game.
refused-not-friendly = A seat can be handed on only at a private, unstaked table.
refused-stop-staked-with-ai = A game with a stake can be stopped only if every seat has a person to agree.
refused-stop-staked-too-soon = A game with a stake can be stopped only from hand { $hand } on.
refused-stop-asked-too-often = You have asked often enough in this hand. Ask again after the next deal.
refused-no-pause = Only a private table with a clock and no stake can be paused.
refused-paused = The game is paused. Anyone who is playing can resume it.
refused-no-latecomers = A latecomer can be let in only at a private table with no stake.
refused-too-many-asking = { $most } people are already asking to play. Try again once the host has answered.
refused-asked-too-often = You can ask to play { $most } times in a game.
refused-no-more-deals = This is the last hand, so no seat can be added.
refused-not-asking = They are not asking to play any more.
refused-not-an-ai-seat = A latecomer can take only the seat of an AI player who is still playing.
refused-no-hints = Hints are off for you at this table.
refused-hint-out-of-turn = Ask for a hint on your own turn.
refused-table-busy = Too much is happening at this table at once. Try again.
refused-no-such-table = There is no table with that code.
refused-halted = The server cannot continue this table. It holds no chips any more.
refused-not-started = The game has not started yet.
refused-started = The game has already started.
refused-over = The game is over.
refused-too-new = This table needs a newer Ten Steps than this server runs. Nothing is lost.
refused-bad-reaction = A reaction is one of: { $reactions }.
refused-deal-by-hand = The next hand is dealt when everyone is ready.
refused-arrange-when-down = Your phase is already down.
refused-arrange-no-phase = You have no phase to lay just now.
refused-arrange-not-in-hand = Not all of those cards are in your hand.
refused-too-many-tables = You have { $most } unfinished tables, which is the limit. Leave one first.
refused-too-few-chips = You could lose { $needed } chips at this table, and have { $free } free.
refused-guest-has-too-few-chips = { $name } needs { $needed } free chips for this game. Lower the stake, or play with fewer.

## Players

refused-login-taken = Someone has that sign-in name. Try another.
refused-wrong-old-password = That is not your present password.
refused-wrong-password = That sign-in name and password do not match.
refused-no-top-up = A top-up is for balances under { $chips }, once a day.
refused-just-seated = You have just taken a seat at a table. Try again.
refused-signed-out = You have just been signed out.
refused-no-such-login = Nobody has the sign-in name { $login }.
refused-nothing-to-change = Give a name, a face or a language.
refused-name-too-long = A name has at most { $most } characters.
refused-bad-token = That token is unknown, or has been signed out.
refused-no-player = Give a name or sign in first.
refused-bad-origin = That request came from another site's page.
refused-name-controls = A name cannot hold line breaks or other control characters.
refused-name-invisible = A name needs at least one character that can be seen.
refused-login-length = A sign-in name has { $fewest } to { $most } characters.
refused-login-controls = A sign-in name cannot hold line breaks or other control characters.
refused-login-invisible = A sign-in name needs at least one character that can be seen.
refused-password-length = A password has { $fewest } to { $most } characters.

## Past games

refused-no-such-hand = That game had no hand with that number.
refused-no-such-game = No game with that number was played at this table.
refused-not-over = This game is not over yet, so its cards are still secret.
refused-bad-game-number = There is no game with that number.
refused-bad-hand-number = There is no hand with that number.

## Requests

refused-bad-json = That is not JSON in UTF-8 ({ $cause }).
refused-json-too-deep = That JSON is nested too deeply.
refused-body-too-large = A request's body has at most { NUMBER($most, useGrouping: 0) } bytes.
refused-too-slow = The body did not arrive within { $seconds } s.
refused-bad-host = A Host header is a name or an address and a port, in at most { $most } characters.
refused-bad-frame = A frame has a seq and a move, or is a ready or a ping.
refused-seats-in-all = humans and ai: { $fewest } to { $most } in all.
refused-ai-busy = The AI players are busy. Ask again in a moment.
refused-server-busy = The server is busy. Ask again in a moment.
# $cause is one of the field-* messages of notation.ftl.
refused-bad-field = { $field }: { $cause }.
refused-bad-request = { $cause }.
refused-not-found = There is nothing at this address.
refused-wrong-method = This address does not take that method.
refused-head-too-large = Address and headers have at most { NUMBER($most, useGrouping: 0) } bytes.
refused-path-too-long = An address has at most { NUMBER($most, useGrouping: 0) } bytes before its query.
refused-too-many-headers = A request has at most { NUMBER($most, useGrouping: 0) } headers, list items and parameters in all.
refused-unavailable = The server cannot use its database just now. Nothing is lost: try again shortly.
refused-stopping = The server is stopping. Try again.
refused-server-error = The server had a problem. Try again.
refused-rate =
    { $rate ->
        [moves] Too many moves.
        [reactions] Too many reactions.
        [hints] Too many hints.
        [previews] Too many previews of rules.
        [replays] Too many records and replays.
        [luck] Too many counts of luck.
        [reviews] Too many reviews.
        [progress] Too many looks at results.
        [tables] Too many new tables.
        [sign-ups] Too many new players.
        [passwords] Too many tries at a password.
        [sign-ins] Too many tries at this sign-in name.
        [account-changes] Too many changes to an account.
        [guesses] Too many wrong codes.
        [pages] Too many pages.
        [clubs] Too many new clubs.
        [club-changes] Too many changes to clubs.
        [messages] Too many messages.
        [messages-of-address] Too many messages from this address.
        [pads] Too many new score pads.
        [pad-entries] Too many entries on score pads.
        [subscriptions] Too many changes to notifications.
        [pairings] Too many codes for another device.
        [pairing-codes] Too many tries at a code from another device.
        [at-once] Too many requests that need not queue.
       *[calls] Too many requests.
    } Try again in { $seconds } s.
refused-quota =
    { $quota ->
        [sockets-of-address] The limit is { $most } sockets from one address.
        [sockets-of-player] The limit is { $most } sockets for one player.
        [hashes] The limit is { $most } passwords being checked at once.
        [watchers] The limit is { $most } watchers at one table.
        [followers] The limit is { $most } open pages of one club or score pad.
       *[connections] The limit is { $most } HTTP connections from one address.
    }

## For the operator

refused-deserted = All its players have deleted their accounts.
refused-resumed-already = Someone else has just resumed it.
refused-no-halted-table = No halted table has that code.
refused-damaged = What it stored is damaged: { $cause }.
refused-seat-has-too-few-chips = Seat { $seat } needs { $needed } free chips for its stakes.
