"""Cases for the routes of challenges."""
