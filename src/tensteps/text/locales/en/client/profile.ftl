## Signing in

profile-sign-in = Sign in
profile-login = Sign-in name
profile-password = Password
profile-sign-in-subtitle = Bring your name, chips and games from another device.
profile-no-account = New here? You need no account to play. Add a sign-in name later, if you want one.
profile-use-code = Use a code from another device
profile-back-to-table = Back to the table
profile-play-as-guest = Play as a guest
## The profile

profile-signed-in = Signed in as { $login }
profile-guest = Remembered by this browser
profile-keep-chips = Keep my chips on any device
# In these three, the number is drawn large, on a line of its own.
profile-games =
    { $count ->
        [one] <b>{ $count }</b> game
       *[other] <b>{ $count }</b> games
    }
profile-wins =
    { $count ->
        [one] <b>{ $count }</b> win
       *[other] <b>{ $count }</b> wins
    }
profile-chips =
    { $count ->
        [one] <b>{ $count }</b> chip
       *[other] <b>{ $count }</b> chips
    }
profile-reserved = { $count } reserved at tables
profile-top-up = Top up to { $chips } chips
profile-next-top-up = Your next free top-up: { $time }.

## Past games, and chips in and out

profile-past-games = Past games
profile-left-early = Left early
profile-against = Against { $names }
profile-against-more =
    { $count ->
        [one] Against { $names } and { $count } other
       *[other] Against { $names } and { $count } others
    }
profile-daily = Daily deal
profile-daily-practice = Daily deal, for practice
profile-challenge = Challenge { $number }
# A link to a game's review. The number is drawn above the word.
profile-accuracy = <b>{ $accuracy }</b> accuracy
profile-accuracy-label = { $accuracy } accuracy: review the game of { $time }
profile-show-more = Show more
profile-ledger = Chips in and out
profile-ledger-grant = Welcome gift
profile-ledger-top-up = Daily top-up
profile-ledger-place = Paid by place
profile-ledger-leave = A player left early
profile-ledger-close = Account deleted
profile-place = { place-ordinal } of { $seats }
profile-place-took-over = { place-ordinal } of { $seats }, no win: took over a seat
profile-place-stopped-alone = { place-ordinal } of { $seats }, no win: stopped alone
profile-time-and-table = { $time } · table { $code }

## The account

profile-account = Account
profile-save = Save
profile-add-login = Add a sign-in name
profile-add-login-note = Only you see this name. We ask for no email, so note the password somewhere safe.
profile-change-password = Change your password
profile-change-password-note = Your other devices will be signed out.
profile-old-password = Present password
profile-new-password = New password, of { $count } characters or more
profile-first-password = Password, of { $count } characters or more
profile-change-name = Change your name
profile-name = The name that others see
profile-other-account = Sign in to another account
profile-guest-warning = You have no sign-in name, so you could never get back to the chips and games that you have here.
profile-guest-warning-paired = You have no sign-in name. Only a code from another device that is still signed in could bring you back to the chips and games that you have here.
profile-guest-keep = Keep them: add a sign-in name
profile-sign-out = Sign out
profile-sign-out-confirm = Sign out of this device
profile-sign-out-confirm-guest = Sign out and lose them
profile-sign-out-note = Your chips and games will wait for you. Sign in again as { $login }.
profile-pair = Add another device
profile-pair-note = With a code, and no password
profile-sign-out-others = Sign your other devices out
profile-other-devices =
    { $count ->
        [0] No other device is signed in
        [one] One other is signed in
       *[other] { $count } others are signed in
    }
profile-sign-out-others-note = Only this device will stay signed in. Any code or seat link that has not been used stops working.
profile-sign-out-others-password = Someone who knows your password can sign in again, until you change it.
profile-sign-out-others-confirm = Sign them out
profile-delete = Delete your account
profile-delete-warning = You will leave every table, and your chips and past games will be erased. This cannot be undone.
profile-delete-confirm = Delete for good
