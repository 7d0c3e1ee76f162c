reaction-well-played = Bien joué
reaction-good-luck = Bonne chance
reaction-thanks = Merci
reaction-ouch = Aïe
reaction-so-close = Presque
reaction-good-game = Belle partie
