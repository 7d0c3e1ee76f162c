"""Who has a socket open, here and on other nodes, and what they are told."""
