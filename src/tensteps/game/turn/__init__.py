"""Moves: their notation, which are legal, and what each does."""
