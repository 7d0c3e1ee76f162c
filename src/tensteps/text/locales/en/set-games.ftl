# The daily deal and the challenges, at their tables.

refused-set-game-too-few-chips = You could lose { $needed } chips in this game, and have fewer free.
refused-set-game-terms = The terms of a daily deal or a challenge are set by the site.
refused-set-game-nonce = A daily deal or a challenge takes no nonce, since it is dealt as it opens.
refused-set-game-stop = A daily deal or a challenge is played to its end, and cannot be stopped early.
refused-set-game-rematch = A daily deal or a challenge has no rematch.
refused-set-game-others = A daily deal or a challenge is for one player, and nobody else can take a seat in it.
refused-set-game-club = A daily deal or a challenge cannot become a club.
refused-sealed-table = This is a daily deal. Until that day is over everywhere, only its player can see it.
refused-sealed-cards = Others can still play this deal, so its cards stay hidden until that day is over everywhere.
