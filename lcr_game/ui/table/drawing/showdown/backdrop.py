"""The showdown's set: the room with its lights down, the table, and a burst behind each side."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from lcr_game.base.chore import Steps
from lcr_game.ui.render.art import scenery, shapes
from lcr_game.ui.render.art.svg import clear_surface, opaque_surface
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import MIDDLE_X, Stage, box_at
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.table.world import duel

_BURSTS = ("#ff8a2a", "#2f9dff")  # warm for the roller
_BURST_WIDTH, _RAYS = 1500, 18
_ROOM_LIGHT, _FELT_LIGHT = (140, 132, 156), (176, 180, 190)
_SLAB, _SLAB_SIDE = (800, 600), 39
_RIM = FRect(duel.GALLERY.x - 130, duel.TABLE_TOP.y - 4, duel.GALLERY.w + 260, 280)
_BANDS = 4  # a large surface is worked on in so many pieces


class Backdrop:
    """One opaque picture, painted a piece at a time, and its far rim to hide waists behind."""

    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        self._stage = Stage(size)
        self._theme = theme
        self._picture = opaque_surface(size)
        self._rim = clear_surface(1, 1)
        self._painting = self._paint()

    def prepare(self) -> Steps[None]:
        for _ in self._painting:  # `yield from` would end the painting if this were dropped
            yield

    def draw(self, painter: Painter, gap: float) -> None:
        """As two doors, each `gap` from the middle."""
        for _ in self._painting:
            pass
        if not gap:
            painter.cover(self._picture)
            return
        (width, height), half = self._picture.size, self._picture.width // 2
        slid = painter.pixels(gap)
        for door, x in (
            (Rect(0, 0, half, height), -slid),
            (Rect(half, 0, width - half, height), slid),
        ):
            part = self._picture.subsurface(door)
            painter.sprites.append((part, door.x + x, 0, 255, Role.SCENERY, None))
        for side in (-1, 1):
            edge = FRect(MIDDLE_X + side * gap - 7, self._stage.bounds.y, 14, self._stage.bounds.h)
            painter.card(edge, painter.colours.accent, 0)

    def draw_rim(self, painter: Painter) -> None:
        painter.sprites.append((self._rim, *self._pixels(_RIM).topleft, 255, Role.SCENERY, None))

    def _pixels(self, box: FRect) -> Rect:
        scale, corner = self._stage.scale, Vector2(box.topleft) - self._stage.bounds.topleft
        return Rect(corner * scale, (max(1, box.w * scale), max(1, box.h * scale)))

    def _paint(self) -> Steps[None]:
        picture, theme = self._picture, self._theme
        picture.blit(scenery.soft_backdrop(theme, picture.size))
        yield
        yield from _tinted(picture, _ROOM_LIGHT)
        for centre, colour in () if theme.is_plain else zip(duel.LIGHTS, _BURSTS, strict=True):
            yield from self._burst(self._pixels(box_at(centre, _BURST_WIDTH, _BURST_WIDTH)), colour)
        slab = scenery.table_in_motion(theme, _SLAB, _SLAB_SIDE)
        yield
        top = self._pixels(duel.TABLE_TOP)
        table = yield from _enlarged(slab, (top.w, top.h * slab.height // _SLAB[1]))
        if not theme.is_plain:
            yield from _tinted(table, _FELT_LIGHT)
        picture.blit(table, top)
        yield
        if not theme.is_plain:
            yield from self._light()
        rim = self._pixels(_RIM)
        self._rim = clear_surface(*rim.size)
        self._rim.blit(table, Vector2(top.topleft) - rim.topleft)
        self._rim.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        self._rim.blit(picture, (0, 0), rim, pygame.BLEND_RGB_MULT)

    def _light(self) -> Steps[None]:
        """Each burst spills on the felt, and a pool waits for the dice."""
        spills = zip(duel.LIGHTS, _BURSTS, strict=True)
        pools = [(box_at((at.x, 640), 1000, 440), colour + "58") for at, colour in spills]
        for box, colour in (*pools, (box_at((MIDDLE_X, 660), 1100, 400), "#fff0b060")):
            pool = self._pixels(box)
            light = pygame.transform.smoothscale(shapes.glow(160, colour, 0.15), pool.size)
            self._picture.blit(light, pool)
            yield

    def _burst(self, box: Rect, colour: str) -> Steps[None]:
        burst = yield from _enlarged(shapes.glow(160, colour + "d8", 0.3), box.size)
        rays, middle = clear_surface(*box.size), Vector2(box.size) / 2
        for band in _bands(rays):
            rays.fill((200, 190, 200, 130), band)
            yield
        for ray in range(_RAYS):
            tips = (middle + Vector2(box.w, 0).rotate(360 * (ray + n) / _RAYS) for n in (0.2, 0.7))
            pygame.draw.aalines(rays, "white", True, corners := [middle, *tips])
            pygame.draw.polygon(rays, "white", corners)
            yield
        for band in _bands(burst):
            burst.blit(rays, band, band, pygame.BLEND_RGBA_MULT)
            self._picture.blit(burst, band.move(box.topleft), band)
            yield


@lru_cache(maxsize=1)  # outside the cache of art, which a long game would empty of it
def backdrop_for(size: tuple[int, int], theme: Theme) -> Backdrop:
    return Backdrop(size, theme)


def _bands(surface: Surface) -> list[Rect]:
    whole, depth = surface.get_rect(), surface.height // _BANDS + 1
    return [Rect(0, top, surface.width, depth).clip(whole) for top in range(0, whole.h, depth)]


def _enlarged(small: Surface, size: tuple[int, int]) -> Steps[Surface]:
    """Across and then down, since strips that are stretched along their length leave no seams."""
    wide, large = clear_surface(size[0], small.height), clear_surface(*size)
    for band in _bands(small):
        strip = wide.subsurface(0, band.y, wide.width, band.h)
        pygame.transform.smoothscale(small.subsurface(band), strip.size, strip)
        yield
    step = wide.width // _BANDS + 1
    for left in range(0, wide.width, step):
        width = min(step, wide.width - left)
        strip = large.subsurface(left, 0, width, large.height)
        pygame.transform.smoothscale(
            wide.subsurface(left, 0, width, wide.height), strip.size, strip
        )
        yield
    return large


def _tinted(surface: Surface, light: tuple[int, int, int]) -> Steps[None]:
    for band in _bands(surface):
        surface.fill(light, band, pygame.BLEND_RGB_MULT)
        yield
