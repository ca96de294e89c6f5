"""Where things are in the showdown. The roller is on the left."""

from pygame import FRect, Vector2

from lcr_game.ui.render.stage import MIDDLE_X
from lcr_game.ui.theatre.camera import Camera

CAMERA = Camera(18, 1.35, MIDDLE_X, 690)  # for the dice, about the middle of their pitch
PITCH_RADIUS = 330
HAND = Vector2(-300, 0)
CUE = FRect(680, 716, 560, 90)
KEYS = FRect(570, 610, 780, 170)
