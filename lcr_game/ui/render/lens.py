"""Magnifies part of a picture that is drawn at its usual size, which is far quicker than
drawing each thing larger."""

import pygame
from pygame import Rect

from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.compositor import Compositor
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role


class Lens:
    def __init__(self) -> None:
        self._compositor = Compositor(opaque_surface((1, 1)))
        self._picture = opaque_surface((1, 1))
        self._view: tuple[Rect, bool] | None = None
        self._pictures = 0

    def prepare(self, size: tuple[int, int]) -> None:
        if self._picture.size != size:
            self._compositor, self._picture = Compositor(opaque_surface(size)), opaque_surface(size)
            self._view = None

    def magnify(self, painter: Painter, part: Rect, *, is_moving: bool) -> None:
        """Replaces all that the painter holds by that part of it: roughly, while it moves."""
        self.prepare(painter.stage.size)
        has_changed = self._compositor.draw(painter.sprites)
        if has_changed or self._view != (part, is_moving):
            scale = pygame.transform.scale if is_moving else pygame.transform.smoothscale
            canvas = self._compositor.canvas
            scale(canvas.subsurface(part.clamp(canvas.get_rect())), canvas.size, self._picture)
            self._view, self._pictures = (part, is_moving), self._pictures + 1
        # The surface is used again, so its number tells the next compositor that it is new.
        painter.sprites = [(self._picture, 0, 0, 255, Role.SCENERY, self._pictures)]
