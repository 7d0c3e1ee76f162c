"""The phase finder: how far a hand is from a phase, and the best way to lay it."""
