"""The win: the pot erupts into a heap, and everyone leaps up to cheer the winner on it."""
