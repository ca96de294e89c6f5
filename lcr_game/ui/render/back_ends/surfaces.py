"""Draws with no GPU: onto the window's own pixels, and only where something changed."""

import time

import pygame
from pygame import Rect, Surface

from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.back_ends.art_cache import ArtCache
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.sprites import Composition, Sprite, View
from lcr_game.ui.render.stage import Stage

_BUDGET_BYTES = 42_000_000
_SECONDS_COPYING = 0.012


class SurfaceBackEnd:
    name = "surfaces"

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.art = ArtCache[Surface](_BUDGET_BYTES, lambda surface: surface)
        self.renew()

    def renew(self) -> None:
        """Call it when the window's size has changed, or its pixels have been lost."""
        self._pixels = self._window.get_surface()
        self.stage = Stage(self._pixels.size).coarse
        is_own = self.stage.size == self._pixels.size and self._pixels.get_bytesize() == 4
        canvas = self._pixels if is_own else opaque_surface(self.stage.size)
        self._compositor = Compositor(canvas, self.art.get)
        self._compositor.forget()
        self._lens: Compositor | None = None
        self._old_picture: Surface | None = None

    def snapshot(self) -> Surface:
        return self._compositor.canvas

    def keep_picture(self) -> None:
        """The picture on show is kept, for the next ones to fade in over."""
        self._old_picture = self._compositor.canvas.copy()
        self._compositor.let_go()

    def prepare(self, sprites: list[Sprite]) -> bool:
        """True once they are ready. A crowd's parts need more copies than one frame can make."""
        deadline, place = time.perf_counter() + _SECONDS_COPYING, self._compositor.place
        return self.art.order(sprites) and all(
            place(sprite) and time.perf_counter() < deadline for sprite in sprites if sprite.cell
        )

    def draw(self, picture: Composition, fading: float = 0) -> list[Rect]:
        """`fading` is how much of the kept picture still shows. It returns what has changed."""
        compositor, (sprites, view) = self._compositor, picture
        if view:
            self._magnify(sprites, view)
            sprites = sprites[view.sprites :]
        else:
            self._lens = None
        changed = compositor.draw(sprites)
        if fading and self._old_picture:
            self._old_picture.set_alpha(round(255 * fading))
            changed = [compositor.canvas.blit(self._old_picture)]
        else:
            self._old_picture = None
        if view or self._old_picture:
            compositor.forget()
        if changed and compositor.canvas is not self._pixels:
            return [self._pixels.blit(pygame.transform.scale(compositor.canvas, self._pixels.size))]
        return changed

    def close(self) -> None:
        self.art.close()

    def _magnify(self, sprites: list[Sprite], view: View) -> None:
        """Magnifying the finished picture is far quicker than scaling each sprite."""
        self._lens = self._lens or Compositor(opaque_surface(self.stage.size), self.art.get)
        self._lens.copies = self._compositor.copies
        self._lens.draw(sprites[: view.sprites])
        world, canvas = self._lens.canvas, self._compositor.canvas
        part = world.subsurface(Rect(view.part).clamp(world.get_rect()))
        pygame.transform.scale(part, canvas.size, canvas)
        self._compositor.forget()
