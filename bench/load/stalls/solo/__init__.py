"""Cases for the routes of one who plays alone. Importing a module adds its cases."""

from bench.load.stalls.solo import challenges, daily, progress, reviews

__all__ = ["challenges", "daily", "progress", "reviews"]
