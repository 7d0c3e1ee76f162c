"""The thirty challenges: what they are, how they stand for a player, and starting one."""
