"""The showdown: another view of the table's script, for a roll that can end the game."""

from lcr_game.ui.table.drawing.showdown.rehearsal import rehearse
from lcr_game.ui.table.drawing.showdown.scene import DOORS_SHUT, draw_showdown

__all__ = ["DOORS_SHUT", "draw_showdown", "rehearse"]
