"""Routes for one who plays alone: reviews, the daily deal, challenges and progress."""
