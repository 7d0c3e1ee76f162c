"""The challenges that each player has played."""
