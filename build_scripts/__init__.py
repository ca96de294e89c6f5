"""Scripts that make assets and releases. None of them ships with the game."""
