### What a player can say to the table with one tap.

reaction-well-played = Well played
reaction-good-luck = Good luck
reaction-thanks = Thanks
reaction-ouch = Ouch
reaction-so-close = So close
reaction-good-game = Good game
