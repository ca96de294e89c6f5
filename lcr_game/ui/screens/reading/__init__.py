"""What there is to read: the rules, how fair the dice have been, and who made the game."""
