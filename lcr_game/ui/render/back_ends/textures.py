"""Draws on a GPU, at the display's own size. It is the only module that uses SDL's renderer."""

import time
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import TypeAlias

import pygame
from pygame import FRect, Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from lcr_game.ui.render.back_ends.art_cache import ArtCache
from lcr_game.ui.render.sprites import FULL_SIZE, UNTINTED, Composition, Pair, Sprite, Tint
from lcr_game.ui.render.stage import HEIGHT, WIDTH, Stage

_BUDGET_BYTES, _BUDGET_AT_4K = 76_000_000, 140_000_000
_TRIAL_LAYERS, _TRIAL_SECONDS = 6, 0.012  # An old laptop's GPU takes about a third of that.
_PLAIN = (255, UNTINTED)
_Shade: TypeAlias = tuple[int, Tint]  # It holds an alpha and a colour.


@dataclass(slots=True)
class _Held:
    """Asking SDL for a texture's size or shade takes longer than drawing it."""

    texture: Texture
    size: tuple[int, int]
    shade: _Shade = _PLAIN


# These draw one sprite: its cell, its box, its angle and the point that it turns about.
_Call: TypeAlias = tuple[_Held, _Shade, Rect | None, FRect, float, Pair | None]


class TextureBackEnd:
    name = "textures"

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.art = ArtCache[_Held](_BUDGET_BYTES, self._upload)
        self.renew()

    def renew(self) -> None:
        """Call it when the window's size has changed, or the device has been lost."""
        self.stage = Stage(self._renderer.get_viewport().size)
        self.art.clear()
        self.art.budget = _BUDGET_BYTES if self.stage.scale <= 1 else _BUDGET_AT_4K
        self._picture = Composition([])
        self._submitted: list[Sprite] = []  # While it holds them, no other sprite has their `id`.
        self._calls: list[_Call] = []
        self._old_picture: Texture | None = None

    def snapshot(self) -> Surface:
        self._submit(self._picture)
        return self._renderer.to_surface()

    def keep_picture(self) -> None:
        """The picture on show is kept, for the next ones to fade in over."""
        self._old_picture = Texture(self._renderer, self.stage.size, target=True)
        self._old_picture.blend_mode = pygame.BLENDMODE_BLEND
        self._renderer.target = self._old_picture
        self._submit(self._picture)
        self._renderer.target = None

    def prepare(self, sprites: list[Sprite]) -> bool:
        """True once they are ready."""
        return self.art.order(sprites)

    def draw(self, picture: Composition, fading: float = 0) -> list[Rect]:
        """`fading` is how much of the kept picture still shows. It is always drawn afresh."""
        self._picture = picture
        self._submit(picture)
        if fading and self._old_picture:
            self._old_picture.alpha = round(255 * fading)
            self._old_picture.draw()
        else:
            self._old_picture = None
        return [Rect((0, 0), self.stage.size)]

    def close(self) -> None:
        """Textures must go before their renderer, and that before its window."""
        self.art.close()
        del self._calls, self._old_picture, self._renderer

    def _upload(self, surface: Surface) -> _Held:
        texture = Texture.from_surface(self._renderer, surface)
        texture.blend_mode = pygame.BLENDMODE_BLEND
        return _Held(texture, surface.size)

    def _submit(self, picture: Composition) -> None:
        sprites, view = picture
        calls = self._calls = self._calls_for(sprites)
        self._submitted = [*sprites]
        self._renderer.draw_color = "black"
        self._renderer.clear()
        if view:
            left, top, width, _height = view.part
            self._renderer.scale = (self.stage.size[0] / width,) * 2
            _draw(calls[: view.sprites], (-left, -top))
            self._renderer.scale, calls = (1, 1), calls[view.sprites :]
        _draw(calls)

    def _calls_for(self, sprites: list[Sprite]) -> list[_Call]:
        """Most sprites are the very ones of the frame before, and often in the same order."""
        before, calls = self._submitted, self._calls
        differences = compress(count(), map(is_not, sprites, before))
        same = next(differences, min(len(sprites), len(before)))
        known = dict(zip(map(id, before[same:]), calls[same:], strict=True)).get
        return calls[:same] + [known(id(each)) or self._call_for(each) for each in sprites[same:]]

    def _call_for(self, sprite: Sprite) -> _Call:
        art, x, y, (across, down), scale, angle, tint, opacity, _role, _about, cell = sprite
        held = self.art.get(art)
        width: float
        height: float
        width, height = cell[2:] if cell else held.size
        if scale == FULL_SIZE and not angle:  # Whole pixels keep text crisp.
            x, y, across, down = round(x), round(y), int(across * width), int(down * height)
        else:
            width, height = width * scale[0], height * scale[1]
            across, down = across * width, down * height
        shade = _PLAIN if opacity == 1 and tint == UNTINTED else (round(255 * opacity), tint)
        box, joint = FRect(x - across, y - down, width, height), (across, down) if angle else None
        return held, shade, Rect(cell) if cell else None, box, angle, joint


def _draw(calls: list[_Call], shift: Pair | None = None) -> None:
    for held, shade, cell, box, angle, joint in calls:
        if shade is not held.shade and shade != held.shade:
            held.texture.alpha, held.texture.color = held.shade = shade
        # The stubs say whole numbers, but it takes floats.
        held.texture.draw(cell, box.move(shift) if shift else box, angle, joint)  # type: ignore[arg-type]


def open_renderer(window: pygame.Window, *, takes_any: bool) -> Renderer | None:
    """None unless there is a real GPU. SDL also offers emulated ones, as in a virtual machine."""
    try:
        renderer = Renderer(window, accelerated=-1 if takes_any else 1, vsync=True)
    except RuntimeError:
        return None
    return renderer if takes_any or _is_quick(renderer) else None


def _is_quick(renderer: Renderer) -> bool:
    layer = Texture.from_surface(renderer, Surface((64, 64), pygame.SRCALPHA, 32))
    renderer.target = Texture(renderer, (WIDTH, HEIGHT), target=True)

    def seconds_for(layers: int, size: tuple[int, int]) -> float:
        began = time.perf_counter()
        for _layer in range(layers):
            layer.draw(None, (0, 0, *size))
        renderer.to_surface(area=(0, 0, 1, 1))  # Reading a pixel waits for the drawing.
        return time.perf_counter() - began

    seconds_for(1, (8, 8))  # The first drawing may have to compile shaders.
    is_quick = any(seconds_for(_TRIAL_LAYERS, (WIDTH, HEIGHT)) < _TRIAL_SECONDS for _ in range(2))
    renderer.target = None
    return is_quick
