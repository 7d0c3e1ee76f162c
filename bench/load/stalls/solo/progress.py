"""Cases for the routes of progress."""
