"""Figures about games: the odds of a deal, luck, and how long a game lasts."""
