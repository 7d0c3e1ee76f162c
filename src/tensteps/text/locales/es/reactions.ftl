reaction-well-played = Bien jugado
reaction-good-luck = Suerte
reaction-thanks = Gracias
reaction-ouch = ¡Ay!
reaction-so-close = Por poco
reaction-good-game = Buena partida
