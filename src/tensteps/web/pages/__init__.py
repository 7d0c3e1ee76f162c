"""The HTML that the server draws: the client's shell, the pages that teach the game, and errors."""
