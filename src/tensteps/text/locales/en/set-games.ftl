# The daily deal and the challenges, at their tables.

refused-set-game-too-few-chips = You could lose { $needed } chips in this game, and have fewer free.
