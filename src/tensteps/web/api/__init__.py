"""The routes under /api, and the socket."""
