"""Draws on a GPU, at the display's own size. It is the only module that uses SDL's renderer."""

import time
from collections.abc import Callable

import pygame
from pygame import Surface, Vector2
from pygame._sdl2.video import Renderer, Texture

from lcr_game.ui.render.back_ends.art_cache import ArtCache
from lcr_game.ui.render.sprites import FULL_SIZE, UNTINTED, Composition, Sprite
from lcr_game.ui.render.stage import HEIGHT, WIDTH, Stage

_BUDGET_BYTES, _BUDGET_AT_4K = 76_000_000, 140_000_000
_TRIAL_LAYERS, _TRIAL_SECONDS = 6, 0.012  # An old laptop's GPU takes about a third of that.


class TextureBackEnd:
    name = "textures"

    def __init__(self, renderer: Renderer, present: Callable[[], object]) -> None:
        self._renderer, self.present = renderer, present
        self.art = ArtCache[Texture](_BUDGET_BYTES, self._upload)
        self.renew()

    def renew(self) -> None:
        """Call it when the window's size has changed, or the device has been lost."""
        self.stage = Stage(self._renderer.get_viewport().size)
        self.art.clear()
        self.art.budget = _BUDGET_BYTES if self.stage.scale <= 1 else _BUDGET_AT_4K
        self._picture = Composition([])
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

    def draw(self, picture: Composition, fading: float = 0) -> bool:
        """`fading` is how much of the kept picture still shows. It is always drawn afresh."""
        self._picture = picture
        self._submit(picture)
        if fading and self._old_picture:
            self._old_picture.alpha = round(255 * fading)
            self._old_picture.draw()
        else:
            self._old_picture = None
        return True

    def close(self) -> None:
        """Textures must go before their renderer, and that before its window."""
        self.art.close()
        del self._old_picture, self._renderer

    def _upload(self, surface: Surface) -> Texture:
        texture = Texture.from_surface(self._renderer, surface)
        texture.blend_mode = pygame.BLENDMODE_BLEND
        return texture

    def _submit(self, picture: Composition) -> None:
        self._renderer.draw_color = "black"
        self._renderer.clear()
        sprites, view = picture
        if view:
            left, top, width, _height = view.part
            zoom = self.stage.size[0] / width
            seen = (
                each.moved(-left, -top).scaled((zoom, zoom), (0, 0))
                for each in sprites[: view.sprites]
            )
            sprites = [*seen, *sprites[view.sprites :]]
        for sprite in sprites:
            _draw(self.art.get(sprite.art), sprite)


def _draw(texture: Texture, sprite: Sprite) -> None:
    _art, x, y, (across, down), scale, angle, tint, opacity, _role, _about, span = sprite
    if is_altered := opacity != 1 or tint != UNTINTED:
        texture.alpha, texture.color = round(255 * opacity), tint
    width: float = texture.width
    height: float = texture.height
    if scale == FULL_SIZE and not angle and span == (0, 1):  # Whole pixels keep text crisp.
        texture.draw(
            None, (round(x) - int(across * width), round(y) - int(down * height), width, height)
        )
    else:  # `draw` would round its corners to whole pixels.
        uvs = ((span[0], 0), (span[1], 0), (span[1], 1), (span[0], 1))
        width, height = width * scale[0], height * scale[1]
        a, b, c, d = (
            Vector2((u - across) * width, (v - down) * height).rotate(angle) + (x, y)
            for u, v in uvs
        )
        texture.draw_quad(a, b, c, d, *uvs)
    if is_altered:
        texture.alpha, texture.color = 255, UNTINTED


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
