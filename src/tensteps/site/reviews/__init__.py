"""Making, queueing and serving the coach's reviews of finished games."""
