"""Left Right Center, the dice party game."""

__version__ = "2.0.0"
