"""One frame's view of the world."""

from pygame import FRect, Vector2

from lcr_game.ui.render.art import scenery
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.theatre import life
from lcr_game.ui.theatre.camera import TABLE_DEPTH, Camera


def draw_bare_room(painter: Painter, spotlight: float) -> None:
    """For a scene with no table. Its fire and candles stand still."""
    spotlight *= not painter.theme.is_plain
    # Off, half and full are one picture each. Anything else fades from one to the next.
    halves, over = divmod(2 * spotlight, 1)
    for level, opacity in ((halves / 2, 1), ((halves + 1) / 2, over)):
        if opacity:
            backdrop = scenery.soft_backdrop(painter.theme, painter.stage.coarse.size, level)
            painter.scenery(backdrop, opacity=opacity)
    life.draw(painter, 0, spotlight)


class Shot:
    """Art is drawn for the `resting` camera. Any other magnifies the `part_seen`."""

    def __init__(self, painter: Painter, resting: Camera, camera: Camera | None = None) -> None:
        self.painter = painter
        self.resting = resting
        self.camera = camera or resting
        self.zoom = self.camera.zoom / resting.zoom
        self.squash = round(resting.squash, 2)

    def draw_room(self, spotlight: float = 0, tick: int = 0) -> None:
        """`tick` is from `life.tick`."""
        self.painter.reuse(_draw_room, self.resting, spotlight, tick)

    def draw_far_rim(self, spotlight: float = 0) -> None:
        """Again, in front of whoever sits behind it."""
        self.painter.reuse(_draw_far_rim, self.resting, spotlight)

    def part_seen(self) -> FRect:
        """Of the resting camera's picture, by a camera that has moved straight in."""
        bounds = self.painter.stage.bounds
        corner = self.resting.project(self.camera.pick(bounds.topleft))
        return FRect(corner, Vector2(bounds.size) / self.zoom).clamp(bounds)


def _draw_room(painter: Painter, camera: Camera, spotlight: float, tick: int) -> None:
    stage, top = painter.stage.coarse, _table_top(painter, camera)
    depth = max(1, round(TABLE_DEPTH * camera.rise * camera.zoom * stage.scale))
    painter.scenery(scenery.room(painter.theme, stage.size, top, depth))
    life.draw(painter, tick, table=top)
    if spotlight > 0 and not painter.theme.is_plain:
        painter.scenery(scenery.spotlight_on(top, stage.size), opacity=spotlight)


def _draw_far_rim(painter: Painter, camera: Camera, spotlight: float) -> None:
    size, top = painter.stage.coarse.size, _table_top(painter, camera)
    spotlight *= not painter.theme.is_plain
    for is_spotlit, opacity in ((False, float(spotlight < 1)), (True, spotlight)):
        if opacity:
            rim = scenery.far_rim(painter.theme, size, top, is_spotlit)
            painter.scenery(rim, scenery.far_part(top, size).topleft, opacity)


def _table_top(painter: Painter, camera: Camera) -> scenery.Box:
    left, top, width, height = painter.stage.coarse.pixels_of(camera.table_top)
    return left, top, width, height
