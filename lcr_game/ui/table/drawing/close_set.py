"""The close shots' set: a blurred room, the table's far side, and where each shot puts things."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from lcr_game.ui.render.art import scenery, svg
from lcr_game.ui.render.art.recipes import Soft, art
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, Point, Stage
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.table.show.cues import Angle

TABLE = FRect(MIDDLE_X - 1500, 590, 3000, 1200)  # A shot may lower it, but never raises it.
_BLURRED_AT, _ROOM_LIGHT = 4, (196, 186, 196)
_SVG_SIZE, _DRAWN_AT = 1000, 0.6  # The rim runs across the picture, so it is crisp though widened.


class Staging(NamedTuple):
    """Each guest has an x and a height. It is mirrored to put a hopeful guest on their own side."""

    guests: tuple[tuple[int, int], ...]  # They run from the left, with the roller in the middle.
    lowered: int  # The table sinks as the camera does.
    dice: Point
    pot: Point
    lit: int | None = None  # A spotlight is on this guest.
    pot_width: int = 230
    bounce: float = 1.2  # Dice that lie in front of a name must keep low.


STAGINGS = {
    Angle.BETWEEN: Staging(((370, 336), (960, 500), (1550, 336)), 64, (680, 852), (1260, 1016)),
    Angle.LEADER: Staging(((290, 260), (960, 500), (1630, 260)), 96, (610, 856), (1330, 1024), 1),
    Angle.DROUGHT: Staging(((280, 240), (750, 450), (1420, 336)), 36, (1050, 846), (510, 1016), 2),
    Angle.POT: Staging(
        ((420, 290), (960, 450), (1500, 290)), 0, (680, 840), (1250, 1040), None, 380
    ),
    Angle.EASY: Staging(
        ((310, 336), (960, 450), (1610, 336)), 86, (960, 850), (1660, 1024), bounce=0.3
    ),
}


def far_edge(x: float) -> float:
    aside = 2 * (x - TABLE.centerx) / TABLE.w
    return float(TABLE.centery - TABLE.h / 2 * (1 - aside**2) ** 0.5)


def draw_room(painter: Painter) -> None:
    size = painter.stage.coarse.size
    small = (size[0] // _BLURRED_AT + 1, size[1] // _BLURRED_AT + 1)
    painter.scenery(Soft(_room(painter.theme, small), small, size))


def draw_table(painter: Painter) -> None:
    stage = painter.stage.coarse
    painter.scenery(_table(painter.theme, stage), stage.pixels_of(TABLE.clip(stage.bounds)).topleft)


@art
def _room(theme: Theme, size: scenery.Size) -> Surface:
    width, height = size
    room = scenery.soft_backdrop(theme, (width * 3 // 2, height * 3 // 2)).draw()
    room.fill(_ROOM_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.gaussian_blur(room.subsurface((width // 4, height // 8), size), 2)


@art
def _table(theme: Theme, stage: Stage) -> Surface:
    """Only the part that shows is drawn."""
    seen = TABLE.clip(stage.bounds)
    unit = Vector2(_SVG_SIZE / TABLE.w, _SVG_SIZE / TABLE.h).elementwise()
    (left, top), (wide, tall) = (
        unit * (Vector2(seen.topleft) - TABLE.topleft),
        unit * Vector2(seen.size),
    )
    size = Vector2(stage.pixels_of(seen.inflate(1, 1)).size)
    head = f'<svg width="{wide}" height="{tall}" viewBox="{left} {top} {wide} {tall}">'
    source = head.encode() + svg.read(theme.art("table")).split(b">", 1)[1]
    drawn = svg.rasterise(source, round(_DRAWN_AT * size.x) + 1, round(8 * size.y))
    return pygame.transform.smoothscale(drawn.subsurface(drawn.get_rect().inflate(-1, -1)), size)
