"""What the figures sit in."""

from lcr_game.ui.render.art import svg
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point

# As shares of the figure's height. Every theme's chair is drawn to them.
_WIDTH = 0.9
_MIDDLE_ABOVE_FOOT = 0.13
_THRONE_WIDTH = 1.04
_THRONE_MIDDLE_ABOVE_FOOT = 0.5  # it reaches 1.22 above the foot, and 0.22 below


def draw_chair(
    painter: Painter,
    foot: Point,
    height: float,
    zoom: float = 1,
    opacity: float = 1,
    is_behind_table: bool = False,
) -> None:
    """Call it just before drawing the figure, with the same `foot`, `height` and `zoom`."""
    name = painter.theme.art("chair-back" if is_behind_table else "chair")
    centre = (foot[0], foot[1] - _MIDDLE_ABOVE_FOOT * height * zoom)
    painter.put(svg.picture(name, painter.pixels(_WIDTH * height)), centre, opacity, zoom)


def draw_throne(
    painter: Painter,
    foot: Point,
    height: float,
    zoom: float = 1,
    opacity: float = 1,
    is_behind_table: bool = False,
) -> None:
    """In place of `draw_chair`, for one of the evening's leaders."""
    name = "art/throne-back" if is_behind_table else "art/throne"
    centre = (foot[0], foot[1] - _THRONE_MIDDLE_ABOVE_FOOT * height * zoom)
    painter.picture(name, centre, _THRONE_WIDTH * height, opacity, zoom)
