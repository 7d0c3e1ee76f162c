"""The daily deal: its dates, each day's game and par, and what a player is told of them."""
