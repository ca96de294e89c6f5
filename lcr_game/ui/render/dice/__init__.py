"""Dice in three dimensions: their faces, how they are drawn, and how they tumble."""

from lcr_game.ui.render.dice.drawing import draw_die
from lcr_game.ui.render.dice.model import Die, Orientation, resting, top_side
from lcr_game.ui.render.dice.tumbling import Pose, Throw, Tumble, rattling

__all__ = [
    "Die",
    "Orientation",
    "Pose",
    "Throw",
    "Tumble",
    "draw_die",
    "rattling",
    "resting",
    "top_side",
]
