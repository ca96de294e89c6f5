"""Many sprites that stay put, made into one picture that is quick to redraw."""

from collections.abc import Callable

import pygame
from pygame import Surface

from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.compositor import Compositor
from lcr_game.ui.render.painter import Painter


class Still:
    """Drawn again only when the window, the theme or a photo changes. `dimming` darkens it."""

    def __init__(self, dimming: tuple[int, int, int] | None = None) -> None:
        self._dimming = dimming
        self._made: tuple[object, Surface] | None = None

    def of(self, like: Painter, draw: Callable[[Painter], None]) -> Surface:
        if self._made is None or self._made[0] != like.setting:
            painter, compositor = like.fresh(), Compositor(opaque_surface(like.stage.size))
            draw(painter)
            compositor.draw(painter.sprites)
            if self._dimming:
                compositor.canvas.fill(self._dimming, special_flags=pygame.BLEND_RGB_MULT)
            self._made = (like.setting, compositor.canvas)
        return self._made[1]


class Kept:
    """Sprites that are costly to make, and that others must pass behind."""

    def __init__(self) -> None:
        self._made: Painter | None = None

    def repeat(self, painter: Painter, draw: Callable[[Painter], None]) -> None:
        made = self._made
        if made is None or made.setting != painter.setting:
            made = self._made = painter.fresh()
            draw(made)
        painter.sprites += made.sprites
