"""Left Right Center, the dice party game."""

__version__ = "1.2.0"
