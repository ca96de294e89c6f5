"""Turns each frame's list of sprites into pixels, redrawing only what changed."""

from collections.abc import Callable
from typing import TypeAlias

import pygame
from pygame import Rect, Surface, Vector2

from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.back_ends.copies import Copies
from lcr_game.ui.render.sprites import DARKNESS, FULL_SIZE, UNTINTED, Sprite

_MAX_PATCHES = 128
_SMALL = 64  # A whole picture so small turns in coarse steps, so that confetti needs few copies.
_HUGE = 500  # At this size, a usual step would be a jump.
_FINE_DEGREES, _COARSE_DEGREES = 3.0, 20.0


# A sprite, its pixels, their place, and its look. Two with the same look have the same pixels.
_Placed: TypeAlias = tuple[Sprite, Surface, Rect, tuple[object, ...]]


class Compositor:
    def __init__(self, canvas: Surface, surface_of: Callable[[Art], Surface] = Art.draw) -> None:
        self.canvas = canvas
        self._surface_of = surface_of
        self._shown: dict[int, _Placed] = {}  # It is by each sprite's `id`.
        self._looks: dict[tuple[object, ...], Rect] = {}
        self.copies = Copies()
        self._is_overdrawn = False

    def forget(self) -> None:
        """Something else has drawn on the canvas."""
        self._is_overdrawn = True

    def let_go(self) -> None:
        """The art that is on show will not be wanted again."""
        self._shown, self._looks, self._is_overdrawn = {}, {}, True

    def draw(self, sprites: list[Sprite]) -> list[Rect]:
        """Draw these sprites, first to last, and return the areas that changed."""
        canvas, known, before = self.canvas, self._shown.get, self._looks
        placed = [known(id(sprite)) or self._placed(sprite) for sprite in sprites]
        self._shown = dict(zip(map(id, sprites), placed, strict=True))
        self._looks = looks = {look: area for _, _, area, look in placed}
        changed = [canvas.get_rect()] * self._is_overdrawn
        changed += [looks.get(look) or before.get(look) or Rect() for look in looks.keys() ^ before]
        patches, self._is_overdrawn = _merged(changed, canvas.get_rect()), False
        areas = [area for _, _, area, _ in placed] if patches else []
        for patch in patches:
            canvas.set_clip(patch)
            for index in patch.collidelistall(areas):
                sprite, surface, area, _look = placed[index]
                if sprite.opacity == 1 and sprite.art is not DARKNESS:
                    canvas.blit(surface, area)
                else:
                    _blend(canvas, sprite, surface, area)
        canvas.set_clip(None)
        return patches

    def _placed(self, sprite: Sprite) -> _Placed:
        surface, area = self.place(sprite)
        return sprite, surface, area, (surface, *area, sprite.opacity)

    def place(self, sprite: Sprite) -> tuple[Surface, Rect]:
        """The sprite's pixels, and where on the canvas they go."""
        art, x, y, (across, down), scale, angle, tint, _opacity, _role, _about, cell = sprite
        surface = self._surface_of(art)
        width, height = size = cell[2:] if cell else surface.size
        if scale != FULL_SIZE:
            width, height = max(1, round(width * scale[0])), max(1, round(height * scale[1]))
        if angle:
            longest = max(width, height)
            step = _FINE_DEGREES if cell or longest > _SMALL else _COARSE_DEGREES
            step /= 1 if cell or longest < _HUGE else 10
            angle = step * round(angle / step) % 360
        if art is not DARKNESS and (cell or (width, height) != size or angle or tint != UNTINTED):
            surface = self.copies.of(sprite, surface, (width, height), angle)
        if angle:
            # pygame turns a picture about the middle of a pixel, which is half a pixel out.
            offset = Vector2((0.5 - across) * width + 0.5, (0.5 - down) * height + 0.5).rotate(
                angle
            )
            width, height = surface.size
            left, top = (
                round(x + offset.x - (width + 1) / 2),
                round(y + offset.y - (height + 1) / 2),
            )
            return surface, Rect(left, top, width, height)
        if scale != FULL_SIZE:
            return surface, Rect(round(x - across * width), round(y - down * height), width, height)
        left, top = round(x) - int(across * width), round(y) - int(down * height)
        return surface, Rect(left, top, width, height)


def _blend(canvas: Surface, sprite: Sprite, surface: Surface, area: Rect) -> None:
    if sprite.art is DARKNESS:
        light = round(255 * (1 - sprite.opacity))
        canvas.fill((light,) * 3, area.clip(canvas.get_clip()), pygame.BLEND_RGB_MULT)
    else:
        surface.set_alpha(round(255 * sprite.opacity))
        canvas.blit(surface, area)
        surface.set_alpha(255 if surface.get_masks()[3] else None)


def _merged(areas: list[Rect], whole: Rect) -> list[Rect]:
    """Areas that don't overlap and cover these; or the whole, if that is less trouble."""
    patches: list[Rect] = []
    for area in areas:
        patch = whole.clip(area)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
        if len(patches) > _MAX_PATCHES or patch == whole:
            return [whole]
    return patches
