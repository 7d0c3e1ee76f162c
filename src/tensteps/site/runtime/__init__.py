"""Live tables in memory, their timers and AI moves, and keeping up with other nodes."""
