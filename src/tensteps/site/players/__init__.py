"""Players: their accounts, names, passwords and tokens."""
