"""Dice in three dimensions: their faces, and how they are drawn."""

from lcr_game.ui.render.dice.drawing import draw_die, draw_mark
from lcr_game.ui.render.dice.model import UP, Die, Orientation, resting, turned

__all__ = ["UP", "Die", "Orientation", "draw_die", "draw_mark", "resting", "turned"]
