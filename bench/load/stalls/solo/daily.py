"""Cases for the routes of daily."""
