"""Adding up a player's finished games, for their profile."""
