"""Reviews of finished games, and the decisions that were hinted."""
