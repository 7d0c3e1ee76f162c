"""What each finished game adds to a player's progress."""
