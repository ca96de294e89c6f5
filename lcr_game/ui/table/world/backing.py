"""Where backers stand, behind their pick."""

from pygame import Vector2

from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.stage import WIDTH

_MARGIN = 96
# Outward from the pick's side in backers' widths, and upward in backers' heights.
_SPOTS = (
    (0.1, 0.15),
    (-0.1, 0.8),
    (0.85, 0.1),
    (0.65, 0.75),
    (1.6, 0.05),
    (1.4, 0.7),
    (2.35, 0),
    (2.15, 0.65),
)


def backing_places(
    foot: Vector2, pick_height: float, height: float, count: int, headroom: int
) -> list[Vector2]:
    """To either side in turn, but never off the screen."""
    width, shoulder = height * FIGURE_WIDTH, pick_height * FIGURE_WIDTH / 2
    spots = (
        foot + (side * (shoulder + out * width), -up * height)
        for out, up in _SPOTS
        for side in (-1, 1)
    )
    on_screen = [
        spot for spot in spots if _MARGIN + width / 2 <= spot.x <= WIDTH - _MARGIN - width / 2
    ]
    return [Vector2(spot.x, max(spot.y, headroom + height)) for spot in on_screen[:count]]
