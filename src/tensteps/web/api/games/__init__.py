"""Routes for a game at a table: choosing rules, getting a seat, playing, and looking back."""
