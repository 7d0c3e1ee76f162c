"""A player's finished games, and what they add up to."""
