"""Everything that knows uvicorn: its settings, and limits on what a connection may send."""
