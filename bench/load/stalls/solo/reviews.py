"""Cases for the routes of reviews."""
