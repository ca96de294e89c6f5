"""What the figures sit in."""

from lcr_game.ui.render.art import svg
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point

# As shares of the figure's height. Every theme's chair is drawn to them.
_WIDTH = 0.9
_MIDDLE_ABOVE_FOOT = 0.13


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
