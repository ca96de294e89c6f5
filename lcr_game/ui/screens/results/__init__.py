"""After a game, and after the evening."""
