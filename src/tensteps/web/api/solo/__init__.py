"""Routes for one who plays alone: the lesson, reviews, the daily deal, challenges and progress."""
