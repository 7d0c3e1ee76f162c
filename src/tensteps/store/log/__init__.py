"""The tables' logs: what is appended to them, and how it is committed."""
