"""One frame's view of the world."""

from pygame import FRect, Vector2

from lcr_game.ui.render.art import scenery
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.theatre import life
from lcr_game.ui.theatre.camera import TABLE_DEPTH, Camera


def draw_bare_room(painter: Painter, spotlight: float = 0, tick: int = 0) -> None:
    """For a scene with no table. `tick` is from `life.tick`."""
    spotlight *= not painter.theme.is_plain
    if spotlight < 1:
        painter.soft_backdrop()
    if spotlight > 0:
        dimmed = scenery.soft_backdrop(painter.theme, painter.stage.coarse.size, is_spotlit=True)
        painter.scenery(dimmed, opacity=spotlight)
    life.draw(painter, tick, spotlight)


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
        painter, size = self.painter, self.painter.stage.coarse.size
        box, depth = self._table()
        painter.scenery(scenery.room(painter.theme, size, box, depth))
        life.draw(painter, tick, table=box)
        if spotlight > 0 and not painter.theme.is_plain:
            painter.scenery(scenery.spotlight_on(box, size), opacity=spotlight)

    def draw_far_rim(self, spotlight: float = 0) -> None:
        """Again, in front of whoever sits behind it."""
        painter, size = self.painter, self.painter.stage.coarse.size
        box, _depth = self._table()
        spotlight *= not painter.theme.is_plain
        corner = scenery.far_part(box, size).topleft
        for is_spotlit, opacity in ((False, float(spotlight < 1)), (True, spotlight)):
            if opacity:
                rim = scenery.far_rim(painter.theme, size, box, is_spotlit)
                painter.scenery(rim, corner, opacity)

    def part_seen(self) -> FRect:
        """Of the resting camera's picture, by a camera that has moved straight in."""
        bounds = self.painter.stage.bounds
        corner = self.resting.project(self.camera.pick(bounds.topleft))
        return FRect(corner, Vector2(bounds.size) / self.zoom).clamp(bounds)

    def _table(self) -> tuple[scenery.Box, int]:
        stage, camera = self.painter.stage.coarse, self.resting
        left, top, width, height = stage.pixels_of(camera.table_top)
        depth = max(1, round(TABLE_DEPTH * camera.rise * camera.zoom * stage.scale))
        return (left, top, width, height), depth
