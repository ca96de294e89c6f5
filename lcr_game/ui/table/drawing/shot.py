"""One frame's view of the world."""

import pygame
from pygame import Rect, Surface, Vector2

from lcr_game.ui.render.art import scenery
from lcr_game.ui.render.art.cache import cached
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point
from lcr_game.ui.table.world.camera import TABLE_DEPTH, TABLE_RADIUS, Camera


@cached
def _held(surface: Surface, zoom: float) -> Surface:
    return pygame.transform.smoothscale_by(surface, zoom)


class Shot:
    """Art is drawn for the `resting` camera. Any other scales it: roughly, while it is moving."""

    def __init__(
        self,
        painter: Painter,
        resting: Camera,
        camera: Camera | None = None,
        is_moving: bool = False,
    ) -> None:
        self.painter = painter
        self.resting = resting
        self.camera = camera or resting
        self.is_at_rest = self.camera == resting
        self.zoom = self.camera.zoom / resting.zoom
        self.squash = round(resting.squash, 2)
        if self.camera.elevation != resting.elevation:
            self.squash = round(self.camera.squash, 1)  # in steps, so that each is drawn once
        self._is_moving = is_moving

    def at(self, point: Point) -> Vector2:
        """Where the ground that the resting camera shows at `point` is now."""
        return Vector2(point) if self.is_at_rest else self.camera.project(self.resting.pick(point))

    def seat_at(self, foot: Vector2, height: float) -> Vector2:
        """The same for a figure. Seen from above, it sits right on the rim."""
        raised = 1 - self.camera.rise / self.resting.rise
        if raised <= 0:
            return self.at(foot)
        ground = self.resting.pick(foot)
        ground = ground.lerp(ground.normalize() * TABLE_RADIUS, raised)
        return self.camera.project(ground) + (0, raised * self.zoom * height / 2)

    def magnify(self, surface: Surface, zoom: float) -> Surface:
        if self._is_moving:
            return pygame.transform.scale_by(surface, zoom)
        return (
            _held(surface, zoom)
            if zoom == self.zoom
            else pygame.transform.smoothscale_by(surface, zoom)
        )

    def draw_room(self, spotlight: float = 0) -> None:
        painter = self.painter
        if self.camera.elevation != self.resting.elevation:
            draw = scenery.room_in_motion if self._is_moving else scenery.room
            painter.cover(draw(painter.theme, painter.stage.size, *self._table(self.camera)))
            return
        view = (painter.theme, painter.stage.size, *self._table(self.resting))
        spotlight *= not painter.theme.is_plain
        if not self.is_at_rest:
            self._draw_part((scenery.spotlit_room if spotlight else scenery.room)(*view))
            return
        if spotlight < 1:
            painter.cover(scenery.room(*view))
        if spotlight > 0:
            painter.cover(scenery.spotlit_room(*view), spotlight)

    def _table(self, camera: Camera) -> tuple[scenery.Box, int]:
        painter, top = self.painter, camera.table_top
        box = (*painter.pixel_at(top.topleft), painter.pixels(top.w), painter.pixels(top.h))
        return box, painter.pixels(TABLE_DEPTH * camera.rise * camera.zoom)

    def _draw_part(self, room: Surface) -> None:
        painter = self.painter
        corner = self.resting.project(self.camera.pick(painter.stage.bounds.topleft))
        part = Rect(painter.pixel_at(corner), Vector2(room.size) / self.zoom).clamp(room.get_rect())
        if self._is_moving:
            painter.cover(pygame.transform.scale(room.subsurface(part), room.size))
        else:
            painter.cover(scenery.held_close_up(room, (part.x, part.y, part.w, part.h)))
