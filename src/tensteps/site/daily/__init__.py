"""Each day's deal, and the tries at it."""
