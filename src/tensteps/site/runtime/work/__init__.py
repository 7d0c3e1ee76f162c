"""Ways to do long work without holding up the event loop."""
