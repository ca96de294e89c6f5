"""The showdown: another view of the table's script, for a roll that can end the game."""
