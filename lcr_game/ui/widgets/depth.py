"""Cards and plinths that stand out from the screen, or lie flat in a plain theme."""

from pygame import FRect

from lcr_game.ui.render.art import shapes, staging
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point

_PLINTH_DEPTH = 56


def slab(painter: Painter, box: FRect, fill: str | None = None, lip: float = 5) -> None:
    fill = fill or painter.colours.raised
    if painter.theme.is_plain:
        painter.card(box, fill, min(24, box.h / 3))
    else:
        painter.key_cap(box, fill, lip)


def paper(painter: Painter, box: FRect) -> None:
    """A cream card that is only to be read."""
    slab(painter, box, painter.colours.paper, 7)


def board(painter: Painter, box: FRect) -> None:
    """A panel with a thick lower edge, lit from above."""
    colours, px = painter.colours, painter.pixels
    if painter.theme.is_plain:
        painter.panel(box)
        return
    lower = FRect(box.x, box.bottom - 80, box.w, 80)
    painter.card(lower.move(0, 24).inflate(12, 0), "#000000", 40, opacity=0.35)
    painter.card(lower.move(0, 13), shapes.blend(colours.edge, "#000000", 0.5), 32)
    painter.panel(box)
    painter.put(staging.sheen(px(box.w), px(130), px(32), colours.edge), (box.centerx, box.y + 65))


def shadow(
    painter: Painter, centre: Point, width: float, opacity: float = 1, squash: float = 0.22
) -> None:
    if not painter.theme.is_plain:
        size = (painter.pixels(width), painter.pixels(width * squash))
        painter.put(shapes.shadow(*size), centre, opacity)


def plinth(painter: Painter, front: FRect, colour: str) -> None:
    """A figure stands on it at `front.midtop`."""
    if painter.theme.is_plain:
        painter.card(front, colour, 12)
        return
    px, whole = painter.pixels, front.inflate(0, _PLINTH_DEPTH / 2).move(0, -_PLINTH_DEPTH / 4)
    shadow(painter, (front.centerx, front.bottom - 16), front.w * 1.35)
    painter.put(staging.plinth(px(whole.w), px(whole.h), px(_PLINTH_DEPTH), colour), whole.center)


def spotlight(painter: Painter, foot: Point, width: float, height: float, opacity: float) -> None:
    if not painter.theme.is_plain:
        cone = staging.beam(painter.pixels(width), painter.pixels(height))
        painter.put(cone, (foot[0], foot[1] - height / 2), opacity)
